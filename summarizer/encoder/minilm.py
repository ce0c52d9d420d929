"""all-MiniLM-L6-v2 as an encoder."""

import functools
import itertools
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from safetensors import safe_open
from tokenizers import Tokenizer

from indexer.errors import ModelError
from indexer.words import fold
from summarizer.arrays import Array, sparse, unit_vectors
from summarizer.encoder.files import MINILM, TOKENIZER, WEIGHTS
from summarizer.encoder.protocol import LAYERS, WIDTH, Words

_FIRST_WORD = 1990  # The tokens before it are marks and single letters.
_LETTERS_A_TOKEN = 20  # At most. Cutting a text first spares the tokenizer the rest of a huge one.
_REMEMBERED = 20_000  # Sentence vectors: 30 MB.


class MiniLm:
    def __init__(self, folder: Path) -> None:
        self._weights = folder / WEIGHTS
        try:
            with safe_open(self._weights, "np") as weights:
                self.token_vectors: Array = weights.get_tensor("embeddings.word_embeddings.weight")
                layers = sum(name.endswith("attention.output.dense.weight") for name in list(weights.keys()))
            self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        except Exception as error:  # The tokenizer's library raises nothing narrower.
            raise ModelError(f"Cannot read the model in {folder}: {error}. {MINILM.how_to_get_it}") from None
        if self.token_vectors.shape != (self._tokenizer.get_vocab_size(), WIDTH) or layers != LAYERS:
            raise ModelError(f"The model in {folder} is not a whole copy of {MINILM.name}. {MINILM.how_to_get_it}")
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._pieces = functools.lru_cache(1 << 17)(self._split)
        self.remembered: dict[tuple[int, ...], Array] = {}

    def tokens(self, texts: Sequence[str], length: int) -> Array:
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

    def sentence_vectors(self, texts: Sequence[str], length: int, device: str) -> Array:
        """Vectors are remembered, since an edit or a zoom asks for most of the same ones again."""
        from summarizer.encoder.bert import mean_states

        (first,), (last,) = self._token_ids(("[CLS]", "[SEP]"), 1)
        sentences = [(first, *ids, last) for ids in self._token_ids(texts, length - 2)]
        if len(self.remembered) > _REMEMBERED:
            self.remembered = {}
        known = self.remembered  # Another thread may replace it meanwhile.
        if new := sorted(set(sentences) - known.keys()):
            known.update(zip(new, unit_vectors(mean_states(self._weights, new, device)), strict=True))
        return np.array([known[sentence] for sentence in sentences], np.float32).reshape(-1, WIDTH)

    def _token_ids(self, texts: Sequence[str], length: int) -> list[list[int]]:
        cut = [text[: _LETTERS_A_TOKEN * length] for text in texts]
        return [found.ids[:length] for found in self._tokenizer.encode_batch_fast(cut, add_special_tokens=False)]

    @functools.cached_property
    def _word_vectors(self) -> Array:
        """Without the direction that all words share."""
        vectors = unit_vectors(self.token_vectors)
        return unit_vectors(vectors - vectors[_FIRST_WORD:].mean(axis=0))

    def _split(self, word: str) -> tuple[int, ...]:
        return tuple(token.id for token in self._tokenizer.model.tokenize(fold(word))) or (0,)
