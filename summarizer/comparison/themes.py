"""Themes: clusters of sentences that one side has more of, or that both share (the paper's Tables 6 and 7)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from indexer.periods import Period, Precision
from summarizer.comparison.clusters import FEWEST_DOCUMENTS, Clusters, cluster, membership
from summarizer.comparison.dynamics import best_first
from summarizer.comparison.evidence import leanings
from summarizer.comparison.layers import Layer
from summarizer.comparison.quoting import flaws
from summarizer.results.comparison import Theme
from summarizer.results.timeline import Quote

_MOST_DISTINCTIVE, _MOST_SHARED = 6, 5
_TIMES_AS_COMMON = 2
_SHARED_WITHIN = 1.5
_WORDS, _EXAMPLES, _EXAMPLE_POOL = 8, 2, 60
_DAYS_SHOWN_UP_TO, _MONTHS_SHOWN_UP_TO = 60, 4 * 365


@dataclass(frozen=True)
class Themes:
    distinctive: list[list[Theme]]
    shared: list[Theme]


def find_themes(layers: Sequence[Layer], terms: Sequence[str]) -> Themes:
    clusters = cluster(layers)
    if not clusters.count:
        return Themes([[], []], [])
    counts = [_counts(layer, labels, clusters.count) for layer, labels in zip(layers, clusters.labels, strict=True)]
    lengths = [np.bincount(layer.documents) for layer in layers]
    shares = np.array([count.sum(axis=0) / len(layer) for count, layer in zip(counts, layers, strict=True)])
    is_spread = np.array([np.count_nonzero(count, axis=0) >= FEWEST_DOCUMENTS for count in counts])
    leans = leanings(counts, lengths)

    def themes(is_shown: np.ndarray, strength: np.ndarray, most: int, sides: list[int]) -> list[Theme]:
        shown = [label for label in best_first(strength) if is_shown[label]][:most]
        return [_theme(layers, clusters, label, sides, shares[:, label], terms) for label in shown]

    def distinctive(own: int, other: int) -> list[Theme]:
        is_shown = leans[own] & is_spread[own] & (shares[own] >= _TIMES_AS_COMMON * shares[other])
        return themes(is_shown, shares[own] - shares[other], _MOST_DISTINCTIVE, [own])

    is_even = is_spread.all(axis=0) & (shares.max(axis=0) <= _SHARED_WITHIN * shares.min(axis=0))
    return Themes([distinctive(0, 1), distinctive(1, 0)], themes(is_even, shares.min(axis=0), _MOST_SHARED, [0, 1]))


def _counts(layer: Layer, labels: np.ndarray, clusters: int) -> np.ndarray:
    """How many sentences of each document are in each cluster."""
    return (membership(layer.documents, layer.documents.max() + 1) @ membership(labels, clusters).T).toarray()


def _theme(
    layers: Sequence[Layer], clusters: Clusters, label: int, sides: list[int], shares: np.ndarray, terms: Sequence[str]
) -> Theme:
    members = [(layers[side], np.flatnonzero(clusters.labels[side] == label)) for side in sides]
    centre = np.mean([layer.vectors[rows].mean(axis=0) for layer, rows in members], axis=0)
    background = np.mean([layer.centroid for layer in layers], axis=0)
    words = [terms[column] for column in best_first(centre - background)[:_WORDS] if centre[column] > 0]
    examples = [quote for layer, rows in members for quote in _examples(layer, rows, centre)[: _EXAMPLES // len(sides)]]
    periods = [layer.sentences[row].dating.period for layer, rows in members for row in rows]
    start, date, end = quartiles(periods)
    return Theme(words, date.iso, start.iso, end.iso, shares.round(4).tolist(), examples)


def quartiles(periods: Sequence[Period]) -> list[Period]:
    """At a precision that suits their spread, and never finer than the dates themselves."""
    ordered = sorted(periods, key=lambda period: period.first + period.last)
    found = [ordered[len(ordered) * quarter // 4] for quarter in (1, 2, 3)]
    spread = found[-1].last - found[0].first
    precision = Precision((spread > _DAYS_SHOWN_UP_TO) + (spread > _MONTHS_SHOWN_UP_TO))
    return [period if period.precision >= precision else Period.around(period.first, precision) for period in found]


def _examples(layer: Layer, rows: np.ndarray, centre: np.ndarray) -> list[Quote]:
    """The most typical sentences that can be quoted, one from each article."""
    typical = [layer.sentences[row] for row in rows[best_first(layer.vectors[rows] @ centre)[:_EXAMPLE_POOL]]]
    by_article: dict[str, Quote] = {}
    for sentence in sorted(typical, key=flaws):
        by_article.setdefault(sentence.source.article.id, sentence.quote)
    return list(by_article.values())
