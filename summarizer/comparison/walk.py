"""The affinity-preserving mutually reinforced random walk (section 2.1), with no matrix of affinities ever built.

Rows are unit vectors, so the cosines of Eq. 1 are `X Xᵀ`, and `W x` costs two sparse products.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from scipy import sparse

DAMPING = 0.9  # The paper's best (section 4.3).
_TOLERANCE = 1e-6
_MOST_STEPS = 200
_TINY = 1e-6

Operator = Callable[[torch.Tensor], torch.Tensor]


@dataclass(frozen=True)
class Vertices:
    """One layer of the graph. The rows marked `local` are normalised by their own sum, so they are never absorbed."""

    vectors: sparse.csr_array
    teleport: np.ndarray
    local: np.ndarray


class Walk:
    """Over two layers, or over one where the other side has no sentence yet."""

    def __init__(self, layers: Sequence[Vertices], device: torch.device) -> None:
        terms = np.unique(np.concatenate([layer.vectors.indices for layer in layers]))
        matrices = [_columns(layer.vectors, terms) for layer in layers]
        self._to_sentences = [_product(matrix, device) for matrix in matrices]
        self._to_terms = [_product(matrix.T.tocsr(), device) for matrix in matrices]
        self._local = [torch.as_tensor(layer.local, device=device) for layer in layers]
        self._sizes = [len(layer.teleport) for layer in layers]
        teleport = np.concatenate([layer.teleport / layer.teleport.sum() for layer in layers]) / len(layers)
        self.start = torch.as_tensor(teleport, dtype=torch.float32, device=device)
        sides = range(len(layers))
        self._transitions = {(row, column): self._transition(row, column) for row in sides for column in sides}

    def scores(self) -> list[np.ndarray]:
        """The quasi-stationary distribution: where the walkers are that have not been absorbed."""
        current = self.start
        for _ in range(_MOST_STEPS):
            previous, current = current, self.step(current)
            if _total((current - previous).abs()) < _TOLERANCE:
                break
        return [part.cpu().numpy().astype(float) for part in current.split(self._sizes)]

    def step(self, scores: torch.Tensor) -> torch.Tensor:
        """Eq. 5. Dividing by the sum gives the absorbed share back to the walkers that are left."""
        moved = torch.cat([self._reinforce(side, part) for side, part in enumerate(scores.split(self._sizes))])
        mixed = DAMPING * moved + (1 - DAMPING) * self.start
        return mixed / _total(mixed)

    def _reinforce(self, own: int, scores: torch.Tensor) -> torch.Tensor:
        """Eq. 4 and 6: `Q_A x = P_AA P_AB P_BB P_BA x`."""
        other = 1 - own
        if len(self._sizes) == 2:
            for block in ((other, own), (other, other), (own, other)):
                scores = self._transitions[block](scores)
        return self._transitions[own, own](scores)

    def _transition(self, row: int, column: int) -> Operator:
        """Eq. 3 with section 2.2's reweighting. What a row lacks of 1 goes to the absorbing vertex."""
        affinity = self._affinity(row, column)
        sums = affinity(self.start.new_ones(self._sizes[column]))
        norms = torch.where(self._local[row], sums, sums.max()).clamp(min=_TINY)
        return lambda scores: affinity(scores) / norms

    def _affinity(self, row: int, column: int) -> Operator:
        """Eq. 1 within a layer, and Eq. 2 across the two."""
        to_sentences, to_terms = self._to_sentences[row], self._to_terms[column]
        if row == column:
            return lambda scores: to_sentences(to_terms(scores))
        return lambda scores: (_total(scores) - to_sentences(to_terms(scores))).clamp(min=0)


def _columns(matrix: sparse.csr_array, kept: np.ndarray) -> sparse.csr_array:
    """Without the unused columns, so that a small time unit does not pay for the whole vocabulary."""
    shape = (matrix.shape[0], len(kept))
    return sparse.csr_array((matrix.data, np.searchsorted(kept, matrix.indices), matrix.indptr), shape=shape)


def _product(matrix: sparse.csr_array, device: torch.device) -> Operator:
    """`matrix @ x`. Unlike torch's sparse products, `embedding_bag` adds in a fixed order on a GPU too."""
    columns = torch.as_tensor(matrix.indices, dtype=torch.int64, device=device)
    starts = torch.as_tensor(matrix.indptr[:-1], dtype=torch.int64, device=device)
    weights = torch.as_tensor(matrix.data, dtype=torch.float32, device=device)
    bag = torch.nn.functional.embedding_bag
    return lambda x: bag(columns, x[:, None], starts, mode="sum", per_sample_weights=weights)[:, 0]


def _total(values: torch.Tensor) -> torch.Tensor:
    """Added in double precision, so that the number of threads does not show in the result."""
    return values.sum(dtype=torch.float64).to(values.dtype)
