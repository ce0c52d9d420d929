"""The network: first states, rounds of attention, and a head for dates, for sentences and for a date's words."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple, Self, cast

import torch
from safetensors.torch import load_file, save
from torch import Tensor, nn

from indexer.disk import write_whole
from summarizer.standardise import Standardise
from summarizer.timeline.hetertls.attention import AttentionLayer
from summarizer.timeline.hetertls.encoders import CnnLstmEncoder, TokenEncoder, TransformerEncoder
from summarizer.timeline.hetertls.graph import META_PATHS, Graph
from summarizer.timeline.hetertls.kernels import Kernel, torch_kernel
from summarizer.weights import FeatureNames, metadata, read_header, reading

_ENTRY_WORDS = 8  # About as many words, stop words aside, as an entry of a timeline has.


@dataclass(frozen=True)
class Design:
    """`features` is how many each kind of node has."""

    features: dict[str, int]
    encoder: str = "cnn-lstm"
    width: int = 32
    heads: int = 4
    rounds: int = 1


class Scores(NamedTuple):
    """Logits that a date is in the timeline and that a word is in its entry, and each sentence's likely overlap."""

    dates: Tensor
    pairs: Tensor
    sentences: Tensor


class Network(nn.Module):
    def __init__(self, design: Design, feature_names: FeatureNames | None) -> None:
        super().__init__()
        self.design, self.feature_names = design, feature_names
        width, features = design.width, design.features
        self.standardise = nn.ModuleDict({kind: Standardise(size) for kind, size in features.items()})
        self.tokens = TokenEncoder(width)
        self.sentences = CnnLstmEncoder(width) if design.encoder == "cnn-lstm" else TransformerEncoder(width)
        self.embed = nn.ModuleDict({kind: nn.Linear(features[kind], width) for kind in META_PATHS})
        self.rounds = nn.ModuleList(AttentionLayer(width, design.heads) for _ in range(design.rounds))
        self.dropout = nn.Dropout(0.2)
        self.pair_head = _Head(features["pair"], 2 * width, hidden=32)
        self.sentence_head = _Head(features["sentence"] + 2, width, hidden=16)
        self.date_head = _Head(features["date"] + 1, width, hidden=0)
        nn.init.zeros_(self.date_head.from_features.weight)

    def encode(self, graph: Graph, table: Tensor, kernel: Kernel = torch_kernel) -> dict[str, Tensor]:
        """The state of every node."""
        word_tokens = self.tokens(graph.word_tokens, table)
        is_transformer = self.design.encoder == "transformer"
        sentences = self.sentences(graph.sentence_input if is_transformer else self.tokens(graph.sentence_input, table))
        dates = len(graph.features["date"])
        contents = {
            "word": word_tokens.sum(dim=1) / (graph.word_tokens > 0).sum(dim=1, keepdim=True).clamp(min=1),
            "date": _reduce(sentences, graph.sentence_date, dates, "mean"),
            "sentence": sentences,
        }
        states = {
            kind: self.dropout(contents[kind]) + self.embed[kind](self.standard_features(graph, kind))
            for kind in contents
        }
        for layer in self.rounds:
            states = layer(states, graph.paths, kernel)
        # What all nodes of a kind share would make every cosine near 1.
        return {kind: state - state.mean(dim=0) for kind, state in states.items()}

    def score(self, graph: Graph, states: dict[str, Tensor] | None) -> Scores:
        """Without states, the heads judge by the nodes' own features."""
        pair_states = sentence_states = date_states = None
        if states is not None:
            word_states, date_states, sentence_states = (self.dropout(states[kind]) for kind in META_PATHS)
            ends = word_states.index_select(0, graph.pair_word), date_states.index_select(0, graph.pair_date)
            pair_states = torch.cat(ends, dim=1)
        pairs = self.pair_head(self.standard_features(graph, "pair"), pair_states) - 3

        chances = pairs.detach().sigmoid().index_select(0, graph.use_pair)
        totals = torch.stack([chances, torch.ones_like(chances)], dim=1)
        expected, length = _reduce(totals, graph.use_sentence, len(graph.sentence_date), "sum").unbind(dim=1)
        overlap = 2 * expected / (length + _ENTRY_WORDS)
        inputs = torch.column_stack([self.standard_features(graph, "sentence"), 10 * overlap - 2, expected - 2])
        sentences = overlap + self.sentence_head(inputs, sentence_states) / 10

        best = _reduce(sentences.detach()[:, None], graph.sentence_date, len(graph.features["date"]), "amax")
        inputs = torch.column_stack([self.standard_features(graph, "date"), 10 * (best - best.mean())])
        return Scores(self.date_head(inputs, date_states), pairs, sentences)

    def fit_scales(self, features: dict[str, Tensor]) -> None:
        for kind, values in features.items():
            cast(Standardise, self.standardise[kind]).fit(values)

    def standard_features(self, graph: Graph, kind: str) -> Tensor:
        return self.standardise[kind](graph.features[kind])

    def save(self, path: Path) -> None:
        tensors = {name: tensor.cpu() for name, tensor in self.state_dict().items()}
        write_whole(path, save(tensors, metadata(self.feature_names, design=asdict(self.design))))

    @classmethod
    def load(cls, path: Path) -> Self:
        """Features are named only as a graph is built, so the caller checks them with `weights.check_features`."""
        header = read_header(path)
        with reading(path):
            network = cls(Design(**header["design"]), header.get("features"))
            network.load_state_dict(load_file(path))
        return network.eval()


class _Head(nn.Module):
    """A score from a node's own features, which its state then corrects. The correction starts at nothing."""

    def __init__(self, features: int, width: int, hidden: int) -> None:
        super().__init__()
        self.from_features = nn.Linear(features, hidden or 1)
        self.from_state = nn.Linear(width, hidden or 1, bias=False)
        self.finish = nn.Sequential(nn.GELU(), nn.Linear(hidden, 1)) if hidden else nn.Identity()
        nn.init.zeros_(self.from_state.weight)

    def forward(self, features: Tensor, states: Tensor | None) -> Tensor:
        mixed = self.from_features(features)
        return self.finish(mixed if states is None else mixed + self.from_state(states))[:, 0]


def _reduce(values: Tensor, groups: Tensor, size: int, how: str) -> Tensor:
    places = groups[:, None].expand_as(values)
    return values.new_zeros(size, values.shape[1]).scatter_reduce(0, places, values, how, include_self=False)
