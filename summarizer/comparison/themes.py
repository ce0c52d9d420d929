"""Themes: clusters of sentences that one side has more of, or that both share (the paper's Tables 6 and 7)."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from indexer.periods import Period, Precision
from summarizer.arrays import best_first
from summarizer.comparison.clusters import FEWEST_DOCUMENTS, Clusters, cluster, membership
from summarizer.comparison.flaws import flaws
from summarizer.comparison.labels import Label, label_of
from summarizer.comparison.layers import Layer, Term
from summarizer.comparison.sides import Sentence
from summarizer.comparison.significance import leanings
from summarizer.languages import commonest
from summarizer.results.comparison import THEME_BY_CHANCE, Theme
from summarizer.results.timeline import Quote

_MOST_DISTINCTIVE, _MOST_SHARED = 6, 5
_SIDES_BY_CHANCE = 0.01  # How often two halves of one collection may seem to differ at all.
_TENTATIVE_UP_TO, _MOST_TENTATIVE = 0.25, 2
_DISTINCTIVE_FROM, _SHARED_UP_TO = 2, 1.5  # Times as common on one side as on the other.
_SAME_SUBJECT = 0.6  # The cosine between the two sides' parts of a cluster. Below it, they only share a word.
_WORDS, _MOST_REPEATED_WORDS = 8, 3
_EXAMPLES, _EXAMPLE_POOL = 2, 30
_READ_FOR_LABEL = 80
_DAYS_SHOWN_UP_TO, _MONTHS_SHOWN_UP_TO = 60, 4 * 365


@dataclass(frozen=True)
class Themes:
    distinctive: list[list[Theme]]
    shared: list[Theme]


def find_themes(layers: Sequence[Layer], terms: Sequence[Term], are_known_to_differ: bool = False) -> Themes:
    """Unless the sides are known to differ, the themes together must first show that they do."""
    clusters = cluster(layers, terms)
    if not clusters.count:
        return Themes([[], []], [])
    table = _ClusterTable(layers, clusters, terms)
    differ = are_known_to_differ or table.leanings.p_overall <= _SIDES_BY_CHANCE
    return Themes([table.distinctive(side) if differ else [] for side in (0, 1)], table.shared())


def quartiles(periods: Sequence[Period]) -> list[Period]:
    """At a precision that suits their spread, and never finer than the dates themselves."""
    ordered = sorted(periods, key=lambda period: period.first + period.last)
    found = [ordered[len(ordered) * quarter // 4] for quarter in (1, 2, 3)]
    spread = found[-1].last - found[0].first
    precision = Precision((spread > _DAYS_SHOWN_UP_TO) + (spread > _MONTHS_SHOWN_UP_TO))
    return [period if period.precision >= precision else Period.around(period.first, precision) for period in found]


class _ClusterTable:
    """Facts about the clusters. Each array is indexed by side, and then by cluster."""

    def __init__(self, layers: Sequence[Layer], clusters: Clusters, terms: Sequence[Term]) -> None:
        self._layers, self._labels = layers, clusters.labels
        self._terms = [terms[column] for column in clusters.terms]
        self._background = np.mean([layer.centroid[clusters.terms] for layer in layers], axis=0)
        self._vectors = [layer.vectors[:, clusters.terms] for layer in layers]
        members = [membership(labels, clusters.count) for labels in clusters.labels]
        counts = [(membership(layer.documents) @ rows.T).toarray() for layer, rows in zip(layers, members, strict=True)]
        sizes = np.array([count.sum(axis=0) for count in counts])
        sums = np.array([(rows @ vectors).toarray() for rows, vectors in zip(members, self._vectors, strict=True)])
        self._centres = sums / np.maximum(sizes, 1)[:, :, None]
        self._shares = sizes / [[len(layer)] for layer in layers]
        self._is_spread = np.array([np.count_nonzero(count, axis=0) >= FEWEST_DOCUMENTS for count in counts])
        lengths = [np.bincount(layer.documents) for layer in layers]
        self.leanings = leanings(counts, lengths, [layer.article_ids for layer in layers])

    def distinctive(self, side: int) -> list[Theme]:
        """Those that pass the test, or else the few that come nearest to it."""
        own, other, (lean, p_values, _) = self._shares[side], self._shares[1 - side], self.leanings
        leans = ((lean > 0) == (side == 0)) & self._is_spread[side] & (own >= _DISTINCTIVE_FROM * other)
        passed = self._themes(leans & (p_values <= THEME_BY_CHANCE), own - other, [side], _MOST_DISTINCTIVE)
        return passed or self._themes(leans & (p_values <= _TENTATIVE_UP_TO), -p_values, [side], _MOST_TENTATIVE)

    def shared(self) -> list[Theme]:
        least, most = self._shares.min(axis=0), self._shares.max(axis=0)
        overlap, lengths = self._centres.prod(axis=0).sum(axis=1), np.linalg.norm(self._centres, axis=2).prod(axis=0)
        is_shown = self._is_spread.all(axis=0) & (most <= _SHARED_UP_TO * least) & (overlap >= _SAME_SUBJECT * lengths)
        return self._themes(is_shown, least, [0, 1], _MOST_SHARED)

    def _themes(self, is_shown: np.ndarray, strength: np.ndarray, sides: list[int], most: int) -> list[Theme]:
        themes: list[Theme] = []
        for label in best_first(strength):
            if is_shown[label] and len(themes) < most:
                theme = self._theme(label, sides)
                if all(len(set(theme.words) & set(shown.words)) <= _MOST_REPEATED_WORDS for shown in themes):
                    themes.append(theme)
        return themes

    def _theme(self, label: int, sides: list[int]) -> Theme:
        centre = self._centres[sides, label].min(axis=0)  # So a shared theme has only words that both sides use.
        excess = centre - self._background
        weights = {self._terms[column]: excess[column] for column in best_first(excess)[:_WORDS] if excess[column] > 0}
        members = [self._most_typical_first(side, label, centre) for side in sides]
        read = [sentence for own in members for sentence in own[: _READ_FOR_LABEL // len(sides)]]
        language, words = commonest(sentence.language for sentence in read), [term.word for term in weights]
        by_stem = {term.stem: weight for term, weight in weights.items()}
        name = label_of([sentence.text for sentence in read], by_stem, language)
        examples = [quote for own in members for quote in _bearing_out(name, own)[: _EXAMPLES // len(sides)]]
        sentences = sorted(itertools.chain(*members), key=lambda sentence: sentence.dating.period)
        start, date, end = (period.iso for period in quartiles([sentence.dating.period for sentence in sentences]))
        return Theme(
            *(words, date, start, end, self._shares[:, label].round(4).tolist(), examples),
            label=name.text or ", ".join(words[:_MOST_REPEATED_WORDS]),
            p_value=round(float(self.leanings.p_values[label]), 4) if len(sides) == 1 else None,
            article_ids=list(dict.fromkeys(sentence.source.article.id for sentence in sentences)),
        )

    def _most_typical_first(self, side: int, label: int, centre: np.ndarray) -> list[Sentence]:
        rows = np.flatnonzero(self._labels[side] == label)
        return [self._layers[side].sentences[row] for row in rows[best_first(self._vectors[side][rows] @ centre)]]


def _bearing_out(label: Label, typical: Sequence[Sentence]) -> list[Quote]:
    """One from each article: first those that hold the label's words, and among them those without flaws."""
    by_article: dict[str, Quote] = {}
    for sentence in sorted(typical[:_EXAMPLE_POOL], key=lambda one: (label.parts_missing(one.text), flaws(one))):
        by_article.setdefault(sentence.source.article.id, sentence.quote)
    return list(by_article.values())
