"""Whether a cluster leans to one side by more than chance, since clustering finds "themes" in shuffled sides too."""

from collections.abc import Sequence

import numpy as np

_SHUFFLES = 999
_SIDES_BY_CHANCE = 0.01  # How often two halves of one collection may seem to differ at all.
_CLUSTER_BY_CHANCE = 0.05  # Where the sides do differ, how often an even cluster may seem to lean.


def leanings(counts: Sequence[np.ndarray], lengths: Sequence[np.ndarray]) -> np.ndarray:
    """A permutation test: for each side and cluster, whether it leans that way.

    `counts` has each side's sentences by document and cluster, and `lengths` all the sentences of each document.
    Documents are shuffled rather than sentences, since one long document can make any subject look common.
    """
    rates = np.sqrt(np.vstack(counts) / np.concatenate(lengths)[:, None])
    rates = (rates - rates.mean(axis=0)) / np.maximum(rates.std(axis=0), 1e-9)
    first, rng = len(lengths[0]), np.random.default_rng(0)
    lean = rates[:first].sum(axis=0)
    is_first = (np.arange(len(rates)) < first).astype(float)
    by_chance = np.array([rng.permutation(is_first) @ rates for _ in range(_SHUFFLES)])
    # The fourth power notices one strong lean as well as many weak ones.
    sides_differ = _p_value(np.sum(lean**4), np.sum(by_chance**4, axis=1)) <= _SIDES_BY_CHANCE
    is_real = sides_differ & (_p_value(np.abs(lean), np.abs(by_chance)) <= _CLUSTER_BY_CHANCE)
    return np.array([is_real & (lean > 0), is_real & (lean < 0)])


def _p_value(observed: np.ndarray, by_chance: np.ndarray) -> np.ndarray:
    at_least = np.sum(by_chance >= observed * (1 - 1e-9), axis=0)
    return (1 + at_least) / (1 + len(by_chance))
