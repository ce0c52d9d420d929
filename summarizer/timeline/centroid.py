"""CENTROID-OPT (Gholipour Ghalandari 2017)."""

from collections.abc import Callable, Iterator

import numpy as np

from summarizer.arrays import Array, best_first


def centroid_opt(
    vectors: Array,
    centroid: Array,
    *,
    length_exponent: float = 1.0,
    bonus: Callable[[list[int]], Array | float] = lambda chosen: 0.0,
    max_overlap: float = 0.7,
) -> Iterator[int]:
    """Rows one by one, each the one that brings the summary so far closest to the centroid.

    Closeness is the cosine, or with `length_exponent` above 1 a measure that favours short summaries. `bonus` adds to
    each row's closeness, given the rows so far. A row that is too similar to a chosen one is skipped.
    """
    chosen: list[int] = []
    unit_vectors = vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
    summary, is_open = np.zeros_like(centroid), np.ones(len(vectors), bool)
    while is_open.any():
        summaries = np.maximum(summary, vectors)
        lengths = np.maximum(np.linalg.norm(summaries, axis=1), 1e-9)
        closeness = summaries @ centroid / lengths**length_exponent
        closeness /= max(closeness[is_open].max(), 1e-9)
        best = int(best_first(np.where(is_open, closeness + bonus(chosen), -np.inf))[0])
        yield best
        chosen.append(best)
        summary = summaries[best]
        is_open &= unit_vectors @ unit_vectors[best] < max_overlap
        is_open[best] = False
