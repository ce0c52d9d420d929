"""Grouping the sentences of both sides by subject, blind to the side that each is on."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from summarizer.comparison.layers import Layer

NO_CLUSTER = -1
_SAMPLE = 10_000
_MOST_CLUSTERS = 30
_DIMENSIONS = 60
_FEWEST_DOCUMENTS = 3
_LEAST_COSINE = 0.4
_ROUNDS = 20


@dataclass(frozen=True)
class Clusters:
    """`labels` has each sentence's cluster, a layer at a time."""

    count: int
    labels: list[np.ndarray]


def cluster(layers: Sequence[Layer]) -> Clusters | None:
    """Spherical k-means in a latent semantic space, or None where there is too little text."""
    rng = np.random.default_rng(0)
    size = min(_SAMPLE, 3 * min(map(len, layers)))
    sample = sparse.vstack([layer.vectors[np.sort(rng.permutation(len(layer))[:size])] for layer in layers])
    terms = np.flatnonzero(sum(map(_documents_per_term, layers)) >= _FEWEST_DOCUMENTS)
    count = min(_MOST_CLUSTERS, round(np.sqrt(sample.shape[0] / 4)), len(terms) // 2)
    if count < 2:
        return None
    axes = _main_axes(sample[:, terms], min(_DIMENSIONS, 2 * count), rng)
    points = _unit(sample[:, terms] @ axes)
    centres = points[rng.permutation(len(points))[:count]]
    for _ in range(_ROUNDS):
        centres = _unit(np.eye(count)[(points @ centres.T).argmax(axis=1)].T @ points)
    cosines = (_unit(layer.vectors[:, terms] @ axes) @ centres.T for layer in layers)
    return Clusters(count, [np.where(c.max(axis=1) >= _LEAST_COSINE, c.argmax(axis=1), NO_CLUSTER) for c in cosines])


def _documents_per_term(layer: Layer) -> np.ndarray:
    owners = sparse.csr_array((np.ones(len(layer)), (layer.documents, np.arange(len(layer)))))
    return np.bincount((owners @ layer.vectors).indices, minlength=layer.vectors.shape[1])


def _main_axes(matrix: sparse.csr_array, count: int, rng: np.random.Generator) -> np.ndarray:
    axes = rng.standard_normal((matrix.shape[1], count))
    for _ in range(6):
        axes, _ = np.linalg.qr(matrix.T @ (matrix @ axes))
    return axes


def _unit(points: np.ndarray) -> np.ndarray:
    return points / np.maximum(np.linalg.norm(points, axis=1, keepdims=True), 1e-12)
