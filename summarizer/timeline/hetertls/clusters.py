"""Events as clusters of sentence states, and the clusters that belong to each date (sections 3.3.2 and 3.4)."""

from typing import Any

import numpy as np
import torch

from summarizer.arrays import Array

THRESHOLD = 0.55  # The paper's delta.
_CLUSTER_COUNTS = (2, 4, 8, 16, 24, 32, 48, 64)


def find_clusters(states: Array, device: torch.device) -> Array:
    """Each sentence's cluster, by spherical k-means with k at the elbow."""
    import faiss

    points = _unit(states)
    trials = []
    for count in (1, *(count for count in _CLUSTER_COUNTS if count < len(points))):
        means = faiss.Kmeans(
            points.shape[1], count, niter=10, seed=0, spherical=True, min_points_per_centroid=1, gpu=_on_gpu(device)
        )
        means.train(points)
        cosines, clusters = means.index.search(points, 1)
        trials.append((count, float((1 - cosines).sum()), clusters[:, 0]))
    counts, errors, clusterings = zip(*trials, strict=True)
    return np.unique(clusterings[elbow(np.array(counts), np.array(errors))], return_inverse=True)[1]


def elbow(counts: Array, errors: Array) -> int:
    """The point of a falling curve that lies farthest below the line between its ends."""
    return int((np.interp(counts, counts[[0, -1]], errors[[0, -1]]) - errors).argmax())


def candidate_clusters(date_states: Array, sentence_states: Array, clusters: Array, device: torch.device) -> Array:
    """Dates by clusters: whether the cosine of the date and the cluster's mean passes the threshold."""
    import faiss

    sums = np.zeros((clusters.max() + 1, sentence_states.shape[1]), np.float32)
    np.add.at(sums, clusters, sentence_states)
    index: Any = faiss.IndexFlatIP(sums.shape[1])
    if _on_gpu(device):
        index = faiss.index_cpu_to_all_gpus(index)
    index.add(_unit(sums))
    cosines, found = index.search(_unit(date_states), len(sums))
    is_candidate = np.zeros((len(date_states), len(sums)), bool)
    np.put_along_axis(is_candidate, found, cosines > THRESHOLD, axis=1)
    return is_candidate


def _on_gpu(device: torch.device) -> bool:
    """faiss-cpu reports no GPU, whatever torch has."""
    import faiss

    return device.type == "cuda" and faiss.get_num_gpus() > 0


def _unit(vectors: Array) -> Array:
    return np.ascontiguousarray(vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9), np.float32)
