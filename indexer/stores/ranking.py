"""The score by which every store orders `Store.best`.

A server adds scores as 32-bit floats. Weights are therefore scaled to whole numbers whose sum such a float holds
exactly, and the score is rounded to a whole number too, so that all stores give the same order.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple

_SUM_BITS = 22  # Of a float's 24. Titles can double the sum, and the length factor is less than 2.
K1, B = 1.2, 0.75  # BM25's usual parameters.


class LengthFactor(NamedTuple):
    """BM25's factor for a word that occurs once is `top / (base + slope * length)`."""

    top: float
    base: float
    slope: float


def length_factor(mean_length: float) -> LengthFactor:
    return LengthFactor(K1 + 1, 1 + K1 * (1 - B), K1 * B / mean_length)


def whole_weights(weights: Mapping[str, float]) -> dict[str, int]:
    """The positive weights, times a power of two and rounded."""
    positive = {stem: weight for stem, weight in weights.items() if weight > 0}
    _, bits = math.frexp(sum(positive.values()))
    return {stem: max(1, round(math.ldexp(weight, _SUM_BITS - bits))) for stem, weight in positive.items()}
