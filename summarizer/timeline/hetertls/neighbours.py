"""The nearest vectors by inner product: through FAISS on Linux, and through NumPy elsewhere.

On macOS and Windows the wheels of FAISS and torch each bring an OpenMP runtime, and a process that starts both crashes.
"""

import functools
import importlib.util
import sys
import threading
from typing import Any

import numpy as np
import torch

from summarizer.arrays import Array

_SCRATCH_BYTES = 64 << 20  # FAISS would take up to 1.5 GB of the GPU, for a few thousand short vectors.
_one_thread = threading.Lock()  # The GPU's resources cannot be shared.


def nearest(queries: Array, vectors: Array, count: int, device: torch.device) -> tuple[Array, Array]:
    """For each query, its `count` largest products with the vectors, and their rows."""
    if not _can_use_faiss():
        products = queries @ vectors.T
        rows = np.argsort(-products, axis=1, kind="stable")[:, :count]
        return np.take_along_axis(products, rows, axis=1), rows
    import faiss

    if device.type == "cuda" and faiss.get_num_gpus() > 0:  # faiss-cpu reports none, whatever torch has.
        with _one_thread:
            return _search(faiss.GpuIndexFlatIP(_gpu_resources(), vectors.shape[1]), queries, vectors, count)
    return _search(faiss.IndexFlatIP(vectors.shape[1]), queries, vectors, count)


def _can_use_faiss() -> bool:
    return sys.platform == "linux" and importlib.util.find_spec("faiss") is not None


def _search(index: Any, queries: Array, vectors: Array, count: int) -> tuple[Array, Array]:
    index.add(vectors)
    return index.search(queries, count)


@functools.cache
def _gpu_resources() -> Any:
    """Streams, a cuBLAS handle and scratch memory, which take longer to make than any search here."""
    import faiss

    resources = faiss.StandardGpuResources()
    resources.setTempMemory(_SCRATCH_BYTES)
    return resources
