"""Small tools for NumPy arrays and sparse matrices."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import csr_array

Array = NDArray[Any]

_SMALL_WHEN_DENSE = 4_000_000


class LazyColumn:
    """A value for each row, worked out when it is first asked for."""

    def __init__(self, size: int, value_of: Callable[[int], int], dtype: type) -> None:
        self._value_of = value_of
        self._values: Array = np.zeros(size, dtype)
        self._is_known = np.zeros(size, bool)

    def __getitem__(self, rows: Array) -> Array:
        missing = np.unique(rows[~self._is_known[rows]])
        self._values[missing] = list(map(self._value_of, missing.tolist()))
        self._is_known[missing] = True
        return self._values[rows]


def sparse(rows: ArrayLike, columns: ArrayLike, shape: tuple[int, int], values: ArrayLike = 1.0) -> csr_array:
    """Values that share a place are added."""
    rows, columns = np.asarray(rows, np.int32), np.asarray(columns, np.int32)
    return csr_array((np.broadcast_to(np.asarray(values, np.float32), rows.shape), (rows, columns)), shape)


def row_of_each_value(matrix: csr_array) -> Array:
    return np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))


def with_values(matrix: csr_array, values: ArrayLike) -> csr_array:
    values = np.broadcast_to(np.asarray(values, np.float32), matrix.data.shape).copy()
    return csr_array((values, matrix.indices.copy(), matrix.indptr.copy()), matrix.shape)


def scale_rows(matrix: csr_array, factors: Array) -> csr_array:
    return with_values(matrix, matrix.data * np.repeat(factors, np.diff(matrix.indptr)))


def unit_rows(matrix: csr_array) -> csr_array:
    lengths = np.sqrt(with_values(matrix, matrix.data**2).sum(axis=1))
    return scale_rows(matrix, 1 / np.maximum(lengths, 1e-9))


def unit_vectors(vectors: Array) -> Array:
    """`unit_rows` for a dense array, or for one vector."""
    return vectors / lengths_of(vectors)[..., None]


def lengths_of(vectors: Array) -> Array:
    """Never 0, so that they can be divided by."""
    return np.maximum(np.sqrt(np.einsum("...i,...i", vectors, vectors)), 1e-9)


def values_at(matrix: csr_array, rows: Array, columns: Array) -> Array:
    if not len(rows):
        return np.zeros(0, np.float32)
    if matrix.shape[0] * matrix.shape[1] < _SMALL_WHEN_DENSE:
        return matrix.toarray()[rows, columns]
    matrix.sum_duplicates()  # Sorts each row too, so that a look-up is a binary search.
    return matrix[rows, columns]


def paired_dots(left: csr_array, right: csr_array, right_rows: Array) -> Array:
    """The dot product of each row of `left` with its own row of `right`."""
    rows = row_of_each_value(left)
    products = left.data * values_at(right, right_rows[rows], left.indices)
    return np.bincount(rows, products, left.shape[0]).astype(float)


def ranks_within(groups: Array, scores: Array) -> Array:
    """0 for the highest score of each group. Scores are rounded, so that every machine breaks ties alike."""
    order = np.lexsort((-np.round(scores, 5), groups))
    ranks = np.empty(len(order), int)
    ranks[order] = np.arange(len(order)) - np.searchsorted(groups[order], groups[order])
    return ranks


def best_first(scores: Array) -> Array:
    """Rounded, so that noise in the last digits does not break ties: the earlier row wins."""
    return np.argsort(-np.round(scores, 5), kind="stable")


def largest_within(groups: Array, values: Array, size: int) -> Array:
    """For values that are not negative."""
    largest = np.zeros(size)
    np.maximum.at(largest, groups, values)
    return largest


def positions_in(ordered: Array, values: Array) -> Array:
    """The index of each value in a sorted array, or -1."""
    if not len(ordered):
        return np.full(len(values), -1)
    positions = np.minimum(np.searchsorted(ordered, values), len(ordered) - 1)
    return np.where(ordered[positions] == values, positions, -1)


def compact(matrix: csr_array) -> tuple[Array, Array]:
    """A few sparse rows as a dense array of the columns that they use, and those columns."""
    columns = np.unique(matrix.indices)
    dense = np.zeros((matrix.shape[0], len(columns)), np.float32)
    dense[row_of_each_value(matrix), np.searchsorted(columns, matrix.indices)] = matrix.data
    return dense, columns
