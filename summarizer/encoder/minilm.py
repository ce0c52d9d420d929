"""all-MiniLM-L6-v2 as an encoder."""

import functools
import itertools
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from safetensors import safe_open

from indexer.words import fold
from summarizer.arrays import Array, sparse, unit_vectors
from summarizer.encoder.files import MINILM
from summarizer.encoder.pretrained import TOKEN_TABLE, Pretrained
from summarizer.encoder.protocol import Words

_FIRST_WORD = 1990  # The tokens before it are marks and single letters.


class MiniLm(Pretrained):
    model, layers, marks = MINILM, 6, ("[CLS]", "[SEP]")

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        with safe_open(self._weights, "np") as weights:
            self.token_vectors: Array = weights.get_tensor(TOKEN_TABLE)
        self._pieces = functools.lru_cache(1 << 17)(self._split)

    def tokens(self, texts: Sequence[str], length: int) -> Array:
        """Rows of `token_vectors`, cut or padded with 0 to one length."""
        ids = np.zeros((len(texts), length), np.int64)
        for row, found in zip(ids, self._token_ids(texts, length), strict=True):
            row[: len(found)] = found
        return ids

    def words(self, words: Sequence[str]) -> Words:
        pieces = list(map(self._pieces, words))
        sizes, ids = np.fromiter(map(len, pieces), int), np.fromiter(itertools.chain.from_iterable(pieces), int)
        vectors = self._word_vectors[ids[np.cumsum(sizes) - sizes]]
        word, is_whole = np.repeat(np.arange(len(words)), sizes), sizes == 1
        of_pieces = sparse(word, ids, (len(words), len(self.token_vectors)))[~is_whole]
        vectors[~is_whole] = unit_vectors(of_pieces @ self._word_vectors)
        # The tokenizer lists whole words from the commonest down.
        rank = np.where(is_whole, ids[np.cumsum(sizes) - 1], len(self.token_vectors)) - _FIRST_WORD
        return Words(vectors, (np.log(np.maximum(rank, 20)) - 2) / (np.log(len(self.token_vectors)) - 2), is_whole)

    def _rows(self, ids: Array) -> Array:
        return self.token_vectors[ids]

    @functools.cached_property
    def _word_vectors(self) -> Array:
        """Without the direction that all words share."""
        vectors = unit_vectors(self.token_vectors)
        return unit_vectors(vectors - vectors[_FIRST_WORD:].mean(axis=0))

    def _split(self, word: str) -> tuple[int, ...]:
        return tuple(token.id for token in self._tokenizer.model.tokenize(fold(word))) or (0,)
