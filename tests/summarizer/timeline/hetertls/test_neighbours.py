"""Clustering gives the same with FAISS as without."""

import sys
from unittest.mock import Mock

import numpy as np
import pytest
import torch

from summarizer.timeline.hetertls.clusters import candidate_clusters, find_clusters
from summarizer.timeline.hetertls.neighbours import _gpu_resources, nearest

CPU = torch.device("cpu")
needs_faiss = pytest.mark.skipif(sys.platform != "linux", reason="FAISS is used only on Linux")


def cluster(states):
    clusters = find_clusters(states, CPU)
    return clusters.tolist(), candidate_clusters(states[::7], states, clusters, CPU).tolist()


@needs_faiss
@pytest.mark.parametrize(("size", "copies"), [(1, 1), (2, 1), (1, 30), (9, 5), (40, 1), (700, 1)])
def test_numpy_finds_the_clusters_that_faiss_does(monkeypatch, size, copies):
    random = np.random.default_rng(size)
    events = random.normal(size=(12, 16))[random.integers(12, size=size)]
    states = np.tile(events + random.normal(0, 0.6, events.shape), (copies, 1))
    with_faiss = cluster(states)
    assert sys.modules["faiss"]
    monkeypatch.setitem(sys.modules, "faiss", None)
    assert cluster(states) == with_faiss


@needs_faiss
def test_a_gpus_resources_are_made_once_for_all_searches(monkeypatch, request):
    """FAISS's index for the CPU stands in for the one on a GPU."""
    import faiss

    resources, index = Mock(), Mock(side_effect=lambda _, width: faiss.IndexFlatIP(width))
    monkeypatch.setattr(faiss, "get_num_gpus", lambda: 1)
    monkeypatch.setattr(faiss, "StandardGpuResources", resources, raising=False)
    monkeypatch.setattr(faiss, "GpuIndexFlatIP", index, raising=False)
    _gpu_resources.cache_clear()
    request.addfinalizer(_gpu_resources.cache_clear)
    states = np.random.default_rng(0).normal(size=(20, 8))
    assert find_clusters(states, torch.device("cuda")).tolist() == find_clusters(states, CPU).tolist()
    assert (resources.call_count, index.call_count > 10) == (1, True)


@pytest.mark.parametrize("platform", ["darwin", "win32"])
def test_faiss_is_not_loaded_where_it_would_crash_beside_torch(monkeypatch, platform):
    monkeypatch.delitem(sys.modules, "faiss", raising=False)
    monkeypatch.setattr(sys, "platform", platform)
    products, rows = nearest(np.float32([[1, 0]]), np.float32([[0, 1], [1, 0], [0.5, 0.5]]), 2, CPU)
    assert (products.tolist(), rows.tolist()) == ([[1, 0.5]], [[1, 2]])
    assert "faiss" not in sys.modules
