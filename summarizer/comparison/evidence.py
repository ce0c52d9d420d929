"""Whether a cluster leans to one side by more than chance. Clustering finds "themes" in shuffled sides too."""

from collections.abc import Sequence

import numpy as np

_SHUFFLES = 999
_FALSE_ALARMS = 0.01


def leanings(counts: Sequence[np.ndarray], lengths: Sequence[np.ndarray]) -> np.ndarray:
    """For each side and cluster, whether it leans that way further than any cluster does when documents are shuffled.

    `counts` has each side's sentences by document and cluster, and `lengths` all the sentences of each document.
    Documents are shuffled rather than sentences, since one long document can make any subject look common.
    """
    rates = np.sqrt(np.vstack(counts) / np.concatenate(lengths)[:, None])
    rates = (rates - rates.mean(axis=0)) / np.maximum(rates.std(axis=0), 1e-12)
    is_first = (np.arange(len(rates)) < len(lengths[0])).astype(float)
    rng = np.random.default_rng(0)
    by_chance = [np.abs(rng.permutation(is_first) @ rates).max() for _ in range(_SHUFFLES)]
    bar = np.quantile(by_chance, 1 - _FALSE_ALARMS, method="higher") + 1e-6
    lean = is_first @ rates
    return np.array([lean > bar, -lean > bar])
