"""Sentences as TF-ISF vectors: TF-IDF with sentences for documents."""

import numpy as np
from scipy.sparse import csr_array

from summarizer.arrays import Array, unit_rows, with_values


def inverse_frequencies(counts: csr_array) -> Array:
    """The ISF of each column (Eq. 16 of the HeterTLS paper)."""
    return np.log(counts.shape[0] / np.maximum(1, np.bincount(counts.indices, minlength=counts.shape[1])))


def tf_isf(counts: csr_array) -> csr_array:
    """Rows have length 1, or 0 where they have no terms."""
    return unit_rows(with_values(counts, counts.data * (1 + inverse_frequencies(counts)[counts.indices])))
