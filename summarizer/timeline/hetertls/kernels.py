"""The softmax over each node's edges and the weighted sum of its neighbours (Eqs. 2 and 3), in two ways."""

import os
from collections.abc import Callable
from typing import Any

from torch import Tensor

from indexer.errors import ModelError
from summarizer.timeline.hetertls.graph import Edges

# Edges, their scores (edge, head), the neighbours' values (source, head, width) and the number of targets.
Kernel = Callable[[Edges, Tensor, Tensor, int], Tensor]


def torch_kernel(edges: Edges, scores: Tensor, values: Tensor, targets: int) -> Tensor:
    zeros = scores.new_zeros(targets, scores.shape[1])
    highest = zeros.scatter_reduce(
        0, edges.target[:, None].expand_as(scores), scores.detach(), "amax", include_self=False
    )
    weights = (scores - highest.index_select(0, edges.target)).exp()
    weights = weights / zeros.index_add(0, edges.target, weights).index_select(0, edges.target)
    messages = weights[..., None] * values.index_select(0, edges.source)
    return values.new_zeros(targets, *values.shape[1:]).index_add(0, edges.target, messages)


def dgl_kernel(edges: Edges, scores: Tensor, values: Tensor, targets: int) -> Tensor:
    dgl = _import_dgl()
    if scores.is_cuda and "+cu" not in dgl.__version__:
        raise ModelError("This build of DGL has no CUDA: use --device cpu or --kernel torch")
    graph = dgl.heterograph(
        {("source", "to", "target"): (edges.source, edges.target)}, {"source": len(values), "target": targets}
    )
    return dgl.ops.u_mul_e_sum(graph, values, dgl.ops.edge_softmax(graph, scores[..., None]))


def _import_dgl() -> Any:
    os.environ.setdefault("DGLBACKEND", "pytorch")
    try:
        import dgl
    except ImportError:
        raise ModelError("--kernel dgl needs DGL: install the `dgl` extra, on Python 3.11 and not Windows") from None
    return dgl


KERNELS: dict[str, Kernel] = {"torch": torch_kernel, "dgl": dgl_kernel}
