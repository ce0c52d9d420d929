"""Themes: clusters of sentences that one side has more of, or that both share (the paper's Tables 6 and 7)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from indexer.periods import Period, Precision
from summarizer.arrays import best_first
from summarizer.comparison.clusters import FEWEST_DOCUMENTS, Clusters, cluster, membership
from summarizer.comparison.flaws import flaws
from summarizer.comparison.layers import Layer
from summarizer.comparison.significance import leanings
from summarizer.results.comparison import Theme
from summarizer.results.timeline import Quote

_MOST_DISTINCTIVE, _MOST_SHARED = 6, 5
_DISTINCTIVE_FROM, _SHARED_UP_TO = 2, 1.5  # Times as common on one side as on the other.
_SAME_SUBJECT = 0.6  # The cosine between the two sides' parts of a cluster. Below it, they only share a word.
_WORDS, _MOST_REPEATED_WORDS = 8, 3
_EXAMPLES, _EXAMPLE_POOL = 2, 60
_DAYS_SHOWN_UP_TO, _MONTHS_SHOWN_UP_TO = 60, 4 * 365


@dataclass(frozen=True)
class Themes:
    distinctive: list[list[Theme]]
    shared: list[Theme]


def find_themes(layers: Sequence[Layer], terms: Sequence[str]) -> Themes:
    clusters = cluster(layers, terms)
    if not clusters.count:
        return Themes([[], []], [])
    table = _ClusterTable(layers, clusters, terms)
    return Themes([table.distinctive(0), table.distinctive(1)], table.shared())


def quartiles(periods: Sequence[Period]) -> list[Period]:
    """At a precision that suits their spread, and never finer than the dates themselves."""
    ordered = sorted(periods, key=lambda period: period.first + period.last)
    found = [ordered[len(ordered) * quarter // 4] for quarter in (1, 2, 3)]
    spread = found[-1].last - found[0].first
    precision = Precision((spread > _DAYS_SHOWN_UP_TO) + (spread > _MONTHS_SHOWN_UP_TO))
    return [period if period.precision >= precision else Period.around(period.first, precision) for period in found]


class _ClusterTable:
    """Facts about the clusters. Each array is indexed by side, and then by cluster."""

    def __init__(self, layers: Sequence[Layer], clusters: Clusters, terms: Sequence[str]) -> None:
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
        self._leans = leanings(counts, [np.bincount(layer.documents) for layer in layers])

    def distinctive(self, side: int) -> list[Theme]:
        own, other = self._shares[side], self._shares[1 - side]
        is_shown = self._leans[side] & self._is_spread[side] & (own >= _DISTINCTIVE_FROM * other)
        return self._themes(is_shown, own - other, [side], _MOST_DISTINCTIVE)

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
        words = [self._terms[column] for column in best_first(excess)[:_WORDS] if excess[column] > 0]
        periods, examples = [], []
        for side in sides:
            layer, rows = self._layers[side], np.flatnonzero(self._labels[side] == label)
            periods += [layer.sentences[row].dating.period for row in rows.tolist()]
            typical = rows[best_first(self._vectors[side][rows] @ centre)[:_EXAMPLE_POOL]]
            examples += _quotable(layer, typical)[: _EXAMPLES // len(sides)]
        start, date, end = quartiles(periods)
        return Theme(words, date.iso, start.iso, end.iso, self._shares[:, label].round(4).tolist(), examples)


def _quotable(layer: Layer, rows: np.ndarray) -> list[Quote]:
    """One from each article, and those without flaws first."""
    by_article: dict[str, Quote] = {}
    for sentence in sorted((layer.sentences[row] for row in rows), key=flaws):
        by_article.setdefault(sentence.source.article.id, sentence.quote)
    return list(by_article.values())
