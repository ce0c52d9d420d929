"""A network's first layer."""

import torch
from torch import Tensor, nn


class Standardise(nn.Module):
    mean: Tensor
    spread: Tensor

    def __init__(self, size: int) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(size))
        self.register_buffer("spread", torch.ones(size))

    def fit(self, features: Tensor) -> None:
        self.load_state_dict({"mean": features.mean(0), "spread": features.std(0, correction=0) + 1e-3})

    def forward(self, features: Tensor) -> Tensor:
        """Bounded, since a user's archive can lie far outside the training topics."""
        return ((features - self.mean) / self.spread).clamp(-6, 6)
