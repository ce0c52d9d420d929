"""Events as clusters of sentence states, and the clusters that belong to each date (sections 3.3.2 and 3.4)."""

import numpy as np
import torch

from summarizer.arrays import Array, sparse
from summarizer.timeline.hetertls.neighbours import nearest

THRESHOLD = 0.55  # The paper's delta.
_CLUSTER_COUNTS = (2, 4, 8, 16, 24, 32, 48, 64)
_ROUNDS = 10
_MOST_POINTS_A_CENTROID = 256  # A sample of that size places it as well as all would.


def find_clusters(states: Array, device: torch.device) -> Array:
    """Each sentence's cluster, by spherical k-means with k at the elbow."""
    points = _unit(states)
    trials = []
    for count in (1, *(count for count in _CLUSTER_COUNTS if count < len(points))):
        cosines, clusters = nearest(points, _centroids(points, count, device), 1, device)
        trials.append((count, float((1 - cosines).sum()), clusters[:, 0]))
    counts, errors, clusterings = zip(*trials, strict=True)
    return np.unique(clusterings[elbow(np.array(counts), np.array(errors))], return_inverse=True)[1]


def elbow(counts: Array, errors: Array) -> int:
    """The point of a falling curve that lies farthest below the line between its ends."""
    return int((np.interp(counts, counts[[0, -1]], errors[[0, -1]]) - errors).argmax())


def candidate_clusters(date_states: Array, sentence_states: Array, clusters: Array, device: torch.device) -> Array:
    """Dates by clusters: whether the cosine of the date and the cluster's mean passes the threshold."""
    sums = _sums(sentence_states, clusters, clusters.max() + 1)
    cosines, found = nearest(_unit(date_states), _unit(sums), len(sums), device)
    is_candidate = np.zeros((len(date_states), len(sums)), bool)
    np.put_along_axis(is_candidate, found, cosines > THRESHOLD, axis=1)
    return is_candidate


def _centroids(points: Array, count: int, device: torch.device) -> Array:
    """Lloyd's algorithm. It is written out, so that it takes the same steps with FAISS and without."""
    if len(points) > count * _MOST_POINTS_A_CENTROID:
        points = _sample(points, count * _MOST_POINTS_A_CENTROID, seed=0)
    centroids = _sample(points, count, seed=1)
    for _ in range(_ROUNDS):
        sums = _sums(points, nearest(points, centroids, 1, device)[1][:, 0], count)
        centroids = np.where(sums.any(axis=1, keepdims=True), _unit(sums), centroids)  # An empty cluster stays put.
    return centroids


def _sample(points: Array, size: int, seed: int) -> Array:
    """Drawn as `faiss.Kmeans` draws them: the start of a Fisher-Yates shuffle, by the Mersenne Twister."""
    rows = list(range(len(points)))
    for place, draw in enumerate(np.random.RandomState(seed).randint(2**32, size=size, dtype=np.uint32).tolist()):
        other = place + draw % (len(rows) - place)
        rows[place], rows[other] = rows[other], rows[place]
    return points[rows[:size]]


def _sums(points: Array, clusters: Array, count: int) -> Array:
    """A dense product would wake NumPy's threads, which then fight FAISS's for the cores."""
    return sparse(clusters, np.arange(len(points)), (count, len(points))) @ points


def _unit(vectors: Array) -> Array:
    return np.ascontiguousarray(vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9), np.float32)
