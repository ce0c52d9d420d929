"""Grouping the sentences of both sides by subject, blind to the side that each is on."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from summarizer.arrays import best_first, unit_vectors
from summarizer.comparison.layers import Layer, Term

NO_CLUSTER = -1
FEWEST_DOCUMENTS = 3

_MOST_SAMPLED = 5000  # A side.
_MOST_TERMS = 3000
_MOST_IMBALANCE = 3  # So that a small side has subjects of its own.
_MOST_CLUSTERS = 40
_DIMENSIONS = 60
_KEY_TERMS, _FEWEST_KEY_TERMS = 15, 2
_SAME_CENTRE = 0.55  # A cosine between centres.
_AXIS_ROUNDS, _ROUGH_ROUNDS, _SHARPENING_ROUNDS = 5, 15, 5


@dataclass(frozen=True)
class Clusters:
    """`labels` has each sentence's cluster, a layer at a time. `terms` are the columns that took part."""

    count: int
    labels: list[np.ndarray]
    terms: np.ndarray


def cluster(layers: Sequence[Layer], words: Sequence[Term]) -> Clusters:
    """K-means in a latent semantic space finds the subjects, and a few rounds on their key terms sharpen them.

    A sentence joins a cluster only if it holds two of those terms, so most sentences are in none.
    """
    rng = np.random.default_rng(0)
    spread = sum(map(_documents_per_term, layers))
    spread *= np.fromiter((not word.is_vague for word in words), bool, len(words))
    commonest = best_first(spread)[:_MOST_TERMS]
    terms = np.sort(commonest[spread[commonest] >= FEWEST_DOCUMENTS])
    vectors = [layer.vectors[:, terms] for layer in layers]
    size = min(_MOST_SAMPLED, _MOST_IMBALANCE * min(map(len, layers)))
    sample = sparse.vstack([matrix[np.sort(rng.permutation(matrix.shape[0])[:size])] for matrix in vectors])
    count = min(_MOST_CLUSTERS, round(np.sqrt(sample.shape[0] / 3)), len(terms) // _FEWEST_KEY_TERMS)
    if count < 2:
        return Clusters(0, [np.full(len(layer), NO_CLUSTER) for layer in layers], terms)
    labels = _k_means(sample @ _main_axes(sample, min(_DIMENSIONS, 2 * count), rng), count, rng)
    for _ in range(_SHARPENING_ROUNDS):
        centres = _without_duplicates(_key_terms(sample, labels, count))
        labels = _assign(sample, centres)
    return Clusters(count, [_assign(matrix, centres) for matrix in vectors], terms)


def membership(labels: np.ndarray, count: int | None = None) -> sparse.csr_array:
    """A row for each group, with ones in the columns of its members."""
    members = np.flatnonzero(labels != NO_CLUSTER)
    shape = (count or labels.max() + 1, len(labels))
    return sparse.csr_array((np.ones(len(members)), (labels[members], members)), shape=shape)


def _documents_per_term(layer: Layer) -> np.ndarray:
    by_document = membership(layer.documents) @ layer.vectors
    return np.bincount(by_document.indices, minlength=layer.vectors.shape[1])


def _main_axes(matrix: sparse.csr_array, count: int, rng: np.random.Generator) -> np.ndarray:
    """The span of the first right singular vectors, by subspace iteration."""
    axes = rng.standard_normal((matrix.shape[1], count))
    for _ in range(_AXIS_ROUNDS):
        axes, _ = np.linalg.qr(matrix.T @ (matrix @ axes))
    return axes


def _k_means(points: np.ndarray, count: int, rng: np.random.Generator) -> np.ndarray:
    """By cosine. Longer vectors weigh more, since the projection kept more of their sentences."""
    centres = points[rng.permutation(len(points))[:count]]
    for _ in range(_ROUGH_ROUNDS):
        labels = (points @ unit_vectors(centres).T).round(9).argmax(axis=1)
        centres = membership(labels, count) @ points
    return labels


def _key_terms(vectors: sparse.csr_array, labels: np.ndarray, count: int) -> np.ndarray:
    """Each cluster's centre, cut down to its most over-represented terms. The square root evens out their weights."""
    members = membership(labels, count)
    excess = (members @ vectors).toarray() - np.outer(members.sum(axis=1), vectors.mean(axis=0))
    np.put_along_axis(excess, np.argsort(-excess, axis=1, kind="stable")[:, _KEY_TERMS:], 0, axis=1)
    return unit_vectors(np.sqrt(excess.clip(min=0)))


def _without_duplicates(centres: np.ndarray) -> np.ndarray:
    """Empty each centre that is much like an earlier one, which then takes in its sentences."""
    return centres * ~np.tril(centres @ centres.T > _SAME_CENTRE, k=-1).any(axis=1, keepdims=True)


def _assign(vectors: sparse.csr_array, centres: np.ndarray) -> np.ndarray:
    key_terms = sparse.csr_array(centres.T)
    cosines = (vectors @ key_terms).multiply(vectors.sign() @ key_terms.sign() >= _FEWEST_KEY_TERMS).toarray()
    return np.where(cosines.any(axis=1), cosines.argmax(axis=1), NO_CLUSTER)
