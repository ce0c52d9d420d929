"""BERT's forward pass. Importing a library for it would take longer than making the whole timeline."""

import functools
import itertools
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors import safe_open
from torch import Tensor
from torch.nn import functional

from summarizer.arrays import Array
from summarizer.encoder.protocol import WIDTH

_HEADS = 12
_BATCH = 16  # Sentences of like length. Few enough for little padding, and for a layer's states to stay in the cache.


def mean_states(
    weights: Path, sentences: Sequence[Sequence[int]], embed: Callable[[Array], Array], device: str
) -> Array:
    """The mean of the last layer's states over each sentence's tokens. `embed` gives their first vectors."""
    bert, means = _load(weights, device), np.zeros((len(sentences), WIDTH), np.float32)
    order = np.argsort(list(map(len, sentences)), kind="stable")
    with torch.inference_mode():
        for start in range(0, len(order), _BATCH):
            rows = order[start : start + _BATCH]
            padded = np.array(list(itertools.zip_longest(*(sentences[row] for row in rows), fillvalue=-1))).T
            tokens, is_token = (torch.from_numpy(part).to(device) for part in (embed(padded.clip(0)), padded >= 0))
            states = bert.states(tokens, is_token) * is_token[..., None]
            means[rows] = (states.sum(dim=1) / is_token.sum(dim=1, keepdim=True)).cpu().numpy()
    return means


class _Bert:
    def __init__(self, weights: Mapping[str, Tensor]) -> None:
        self._weights = weights
        self._layers = sum(name.endswith("attention.output.dense.weight") for name in weights)

    def states(self, tokens: Tensor, is_token: Tensor) -> Tensor:
        places, kinds = (self._weights[f"embeddings.{name}_embeddings.weight"] for name in ("position", "token_type"))
        states = self._norm("embeddings", tokens + places[: tokens.shape[1]] + kinds[0])
        is_token = is_token[:, None, None, :]
        for number in range(self._layers):
            layer = f"encoder.layer.{number}"
            states = self._added(f"{layer}.attention.output", self._attention(layer, states, is_token), states)
            widened = functional.gelu(self._linear(f"{layer}.intermediate.dense", states))
            states = self._added(f"{layer}.output", widened, states)
        return states

    def _attention(self, layer: str, states: Tensor, is_token: Tensor) -> Tensor:
        queries, keys, values = (
            self._linear(f"{layer}.attention.self.{part}", states).unflatten(2, (_HEADS, -1)).transpose(1, 2)
            for part in ("query", "key", "value")
        )
        return functional.scaled_dot_product_attention(queries, keys, values, is_token).transpose(1, 2).flatten(2)

    def _added(self, name: str, update: Tensor, states: Tensor) -> Tensor:
        return self._norm(name, self._linear(f"{name}.dense", update).add_(states))

    def _linear(self, name: str, states: Tensor) -> Tensor:
        return functional.linear(states, self._weights[f"{name}.weight"], self._weights[f"{name}.bias"])

    def _norm(self, name: str, states: Tensor) -> Tensor:
        scale, shift = self._weights[f"{name}.LayerNorm.weight"], self._weights[f"{name}.LayerNorm.bias"]
        return functional.layer_norm(states, (WIDTH,), scale, shift, eps=1e-12)


@functools.cache
def _load(weights: Path, device: str) -> _Bert:
    with safe_open(weights, "pt", device) as file:
        return _Bert({name: file.get_tensor(name) for name in list(file.keys()) if "word_embeddings" not in name})
