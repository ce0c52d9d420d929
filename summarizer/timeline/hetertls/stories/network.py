"""The network: logits for every report, then a correction for the shortlist from its meaning and its graph."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple, Self

import torch
from safetensors.torch import load_file, save
from torch import Tensor, nn
from torch.nn import functional

from indexer.disk import write_whole
from summarizer.encoder import WIDTH
from summarizer.events.salience import Ranker
from summarizer.standardise import Standardise
from summarizer.timeline.hetertls.attention import AttentionLayer
from summarizer.timeline.hetertls.kernels import Kernel, torch_kernel
from summarizer.timeline.hetertls.stories.graph import StoryGraph
from summarizer.weights import metadata, read_header, reading

_STATE, _HEADS = 32, 4


@dataclass(frozen=True)
class Design:
    """For ablations. With no `rounds`, the graph has no say. Unless it `reads_context`, salience alone decides."""

    rounds: int = 1
    reads_context: bool = True


class Judged(NamedTuple):
    logits: Tensor
    states: Tensor


class StoryNetwork(nn.Module):
    def __init__(self, ranker: Ranker, node_features: Sequence[str], design: Design) -> None:
        super().__init__()
        self.feature_names, self.design = {"report": ranker.feature_names, "node": node_features}, design
        self.ranker, self.context = ranker, Context(len(node_features), design.rounds)

    def save(self, path: Path) -> None:
        tensors = {name: tensor.cpu() for name, tensor in self.state_dict().items()}
        write_whole(path, save(tensors, metadata(self.feature_names, design=asdict(self.design))))

    @classmethod
    def load(cls, path: Path) -> Self:
        header = read_header(path)
        with reading(path):
            network = cls(Ranker(header["features"]["report"]), header["features"]["node"], Design(**header["design"]))
            network.load_state_dict(load_file(path))
        return network.eval()


class Context(nn.Module):
    """A report's node starts from its contextual vector, and a date's or a word's from the mean of its reports'."""

    def __init__(self, features: int, rounds: int) -> None:
        super().__init__()
        self.standardise = Standardise(features)
        self.dropout = nn.Dropout(0.2)
        self.embed = nn.Linear(WIDTH + features, _STATE)
        self.rounds = nn.ModuleList(AttentionLayer(_STATE, _HEADS) for _ in range(rounds))
        self.trust = nn.Parameter(torch.tensor([0.8, 0.8]))  # In the ranker's logits.
        self.own_head = nn.Linear(WIDTH + features + _STATE, 2)
        self.graph_head = nn.Linear(2 * _STATE, 2)
        for head in (self.own_head, self.graph_head):
            nn.init.zeros_(head.weight)

    def forward(self, graph: StoryGraph, kernel: Kernel = torch_kernel) -> Judged:
        inputs = torch.cat([3 * self.dropout(graph.meanings), self.standardise(graph.features)], dim=1)
        own = functional.gelu(self.embed(inputs))
        logits = self.trust * graph.logits + self.own_head(torch.cat([inputs, own], dim=1))
        states = {"sentence": own, "date": graph.of_date @ own, "word": graph.of_word @ own}
        for layer in self.rounds:
            states = layer(states, graph.paths, kernel)
        if self.rounds:
            heard = torch.cat([states["sentence"], states["date"][graph.date]], dim=1)
            logits = logits + self.graph_head(self.dropout(heard))
        return Judged(logits, states["sentence"] - states["sentence"].mean(dim=0))
