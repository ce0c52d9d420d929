"""Choosing a side's entries for a reader, from the sentences that the walk ranks highest."""

from collections.abc import Sequence

import numpy as np

from summarizer.comparison.dynamics import Ranking, best_first
from summarizer.comparison.layers import Layer
from summarizer.comparison.quoting import flaws

_NEAR_REPEAT = 0.5


def select(layers: Sequence[Layer], rankings: Sequence[Ranking], size: int) -> list[list[int]]:
    return [_select(layer, ranking, size) for layer, ranking in zip(layers, rankings, strict=True)]


def _select(layer: Layer, ranking: Ranking, size: int) -> list[int]:
    chosen: list[int] = []
    for stretch in np.array_split(np.arange(len(layer)), min(size, len(layer))):
        pool = stretch[best_first(ranking.scores[stretch])[:200]]
        repeats = (layer.vectors[pool] @ layer.vectors[chosen].T).toarray().max(axis=1, initial=0)
        cost = np.array([flaws(layer.sentences[row]) for row in pool]) + (repeats > _NEAR_REPEAT)
        merit = (
            ranking.scores[pool]
            * (1 - repeats)
            * np.where(np.isin(layer.documents[pool], layer.documents[chosen]), 0.3, 1)
        )
        chosen.append(int(pool[np.lexsort((-merit, cost))[0]]))
    return chosen
