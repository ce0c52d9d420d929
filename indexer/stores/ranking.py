"""The score by which every store orders `Store.best`.

A server adds scores as 32-bit floats. Weights are therefore scaled to whole numbers whose sum such a float holds
exactly, so that all stores give the same order.
"""

import math
from collections.abc import Mapping

_SUM_BITS = 22  # Of a float's 24. Titles can double the sum, and the length factor is less than 2.


def whole_weights(weights: Mapping[str, float]) -> dict[str, int]:
    """The positive weights, times a power of two and rounded."""
    positive = {stem: weight for stem, weight in weights.items() if weight > 0}
    _, bits = math.frexp(sum(positive.values()))
    return {stem: max(1, round(math.ldexp(weight, _SUM_BITS - bits))) for stem, weight in positive.items()}
