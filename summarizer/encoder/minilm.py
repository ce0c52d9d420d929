"""all-MiniLM-L6-v2 as an encoder."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open
from tokenizers import Tokenizer

from indexer.errors import ModelError
from summarizer.arrays import Array, sparse, unit_vectors
from summarizer.encoder.files import HOW_TO_GET_IT, MODEL, TOKENIZER, WEIGHTS
from summarizer.encoder.protocol import WIDTH

_WORD_TOKENS = 6
_LETTERS_A_TOKEN = 20  # At most. Cutting a text first spares the tokenizer the rest of a huge one.
_REMEMBERED = 20_000  # Sentence vectors: 30 MB.


class MiniLm:
    def __init__(self, folder: Path) -> None:
        self._weights = folder / WEIGHTS
        try:
            with safe_open(self._weights, "np") as weights:
                self.token_vectors: Array = weights.get_tensor("embeddings.word_embeddings.weight")
        except (OSError, SafetensorError) as error:
            raise ModelError(f"Cannot read the model in {folder}: {error}. {HOW_TO_GET_IT}") from None
        if self.token_vectors.shape[1] != WIDTH:
            raise ModelError(f"The model in {folder} is not {MODEL}, which the weights need. {HOW_TO_GET_IT}")
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self.remembered: dict[tuple[int, ...], Array] = {}

    def tokens(self, texts: Sequence[str], length: int) -> Array:
        ids = np.zeros((len(texts), length), np.int64)
        for row, found in zip(ids, self._token_ids(texts, length), strict=True):
            row[: len(found)] = found
        return ids

    def word_vectors(self, words: Sequence[str]) -> Array:
        ids = self.tokens(words, _WORD_TOKENS)
        word, place = ids.nonzero()
        return unit_vectors(sparse(word, ids[word, place], (len(words), len(self.token_vectors))) @ self.token_vectors)

    def sentence_vectors(self, texts: Sequence[str], length: int, device: str) -> Array:
        """Vectors are remembered, since an edit or a zoom asks for most of the same ones again."""
        from summarizer.encoder.bert import mean_states

        first, last = map(self._tokenizer.token_to_id, ("[CLS]", "[SEP]"))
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
