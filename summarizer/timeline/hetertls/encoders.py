"""The two ways to give sentences their first states (section 3.2)."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from summarizer.encoder import WIDTH, load_english


def token_table() -> Tensor:
    return torch.from_numpy(load_english().token_vectors)


class TokenEncoder(nn.Module):
    """Projects the frozen token table to the width of the network. Padding, which is token 0, becomes zeros."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.project = nn.Linear(WIDTH, width, bias=False)

    def forward(self, tokens: Tensor, table: Tensor) -> Tensor:
        projected = self.project(table)
        return functional.embedding(tokens, projected) * (tokens > 0)[..., None]


class CnnLstmEncoder(nn.Module):
    """Local n-gram features from a CNN, beside global ones from a Bi-LSTM."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.convolutions = nn.ModuleList(nn.Conv1d(width, width // 4, size, padding=size // 2) for size in (3, 5))
        self.lstm = nn.LSTM(width, width // 4, batch_first=True, bidirectional=True)

    def forward(self, tokens: Tensor) -> Tensor:
        """`tokens` is (sentence, position, width)."""
        local = [convolution(tokens.transpose(1, 2)).amax(dim=2) for convolution in self.convolutions]
        return torch.cat([*local, self.lstm(tokens)[0].mean(dim=1)], dim=1)


class TransformerEncoder(nn.Module):
    """Projects the frozen transformer's sentence vectors to the width of the network."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.project = nn.Linear(WIDTH, width)

    def forward(self, vectors: Tensor) -> Tensor:
        return self.project(vectors * 4)
