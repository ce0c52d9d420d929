"""The heterogeneous graph attention layer (section 3.3.1)."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from summarizer.timeline.hetertls.graph import META_PATHS, Edges
from summarizer.timeline.hetertls.kernels import Kernel


class NodeAttention(nn.Module):
    """The message that a node gets from its neighbours along one meta-path (Eqs. 1 to 3)."""

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.project_target = nn.Linear(width, width, bias=False)
        self.project_source = nn.Linear(width, width, bias=False)
        # The halves of W_a that meet the target and the source, and the part that meets the edge's own weight.
        self.attend = nn.Parameter(torch.randn(2, heads, width // heads) * 0.1)
        self.attend_edge = nn.Parameter(torch.ones(heads))

    def forward(self, targets: Tensor, sources: Tensor, edges: Edges, kernel: Kernel) -> Tensor:
        queries = self.project_target(targets).unflatten(1, (self.heads, -1))
        values = self.project_source(sources).unflatten(1, (self.heads, -1))
        scores = functional.leaky_relu(
            (queries * self.attend[0]).sum(-1).index_select(0, edges.target)
            + (values * self.attend[1]).sum(-1).index_select(0, edges.source)
            + edges.weight[:, None] * self.attend_edge,
            0.2,
        )
        return functional.elu(kernel(edges, scores, values, len(targets))).flatten(1)


class SemanticAttention(nn.Module):
    """The meta-paths' messages, fused by how much each path matters (Eqs. 4 to 6)."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.project = nn.Linear(width, width)
        self.query = nn.Linear(width, 1, bias=False)

    def forward(self, messages: Tensor) -> Tensor:
        """`messages` is (path, node, width)."""
        importance = self.query(torch.tanh(self.project(messages))).mean(dim=1, keepdim=True)
        return (importance.softmax(dim=0) * messages).sum(dim=0)


class AttentionLayer(nn.Module):
    """One round: words, then dates, then sentences, each from the newest states of the others (Eqs. 7 to 12)."""

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.node = nn.ModuleDict(
            {path: NodeAttention(width, heads) for paths in META_PATHS.values() for path in paths}
        )
        self.semantic = nn.ModuleDict({kind: SemanticAttention(width) for kind in META_PATHS})
        self.feed_forward = nn.ModuleDict({kind: _FeedForward(width) for kind in META_PATHS})

    def forward(self, states: dict[str, Tensor], paths: dict[str, Edges], kernel: Kernel) -> dict[str, Tensor]:
        states = dict(states)
        for kind, names in META_PATHS.items():
            messages = [
                self.node[name](states[kind], states[name.split("-")[-1]], paths[name], kernel) for name in names
            ]
            states[kind] = self.feed_forward[kind](self.semantic[kind](torch.stack(messages)) + states[kind])
        return states


class _FeedForward(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(nn.Linear(width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width))
        self.norm = nn.LayerNorm(width)

    def forward(self, states: Tensor) -> Tensor:
        return self.norm(states + self.layers(states))
