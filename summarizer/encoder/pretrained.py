"""What both models share: a tokenizer, a table of token vectors, and BERT's layers over them."""

import abc
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from safetensors import safe_open
from tokenizers import Tokenizer

from indexer.errors import ModelError
from summarizer.arrays import Array, unit_vectors
from summarizer.devices import explaining_missing_torch
from summarizer.encoder.files import TOKENIZER, WEIGHTS, Model
from summarizer.encoder.protocol import WIDTH

TOKEN_TABLE = "embeddings.word_embeddings.weight"

_LETTERS_A_TOKEN = 20  # At most. Cutting a text first spares the tokenizer the rest of a huge one.
_REMEMBERED = 20_000  # Sentence vectors: 30 MB.


class Pretrained(abc.ABC):
    model: Model
    layers: int
    marks: tuple[str, str]  # The tokens that open and close a sentence.

    def __init__(self, folder: Path) -> None:
        self._weights, advice = folder / WEIGHTS, self.model.how_to_get_it
        try:
            with safe_open(self._weights, "np") as weights:
                table = weights.get_slice(TOKEN_TABLE)
                (rows, width), is_float = table.get_shape(), table.get_dtype() == "F32"
                layers = sum(name.endswith("attention.output.dense.weight") for name in list(weights.keys()))
            self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        except Exception as error:  # The tokenizer's library raises nothing narrower.
            raise ModelError(f"Cannot read the model in {folder}: {error}. {advice}") from None
        has_tokens = rows >= self._tokenizer.get_vocab_size(False) and all(map(self._has_token, self.marks))
        if not (has_tokens and is_float and (width, layers) == (WIDTH, self.layers)):
            raise ModelError(f"The model in {folder} is not a whole copy of {self.model.name}. {advice}")
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self.remembered: dict[tuple[int, ...], Array] = {}

    @abc.abstractmethod
    def _rows(self, ids: Array) -> Array:
        """Those of the token table."""

    @explaining_missing_torch()
    def sentence_vectors(self, texts: Sequence[str], length: int, device: str) -> Array:
        """Vectors are remembered, since an edit or a zoom asks for most of the same ones again."""
        from summarizer.encoder.bert import mean_states

        (first,), (last,) = self._token_ids(self.marks, 1)
        sentences = [(first, *ids, last) for ids in self._token_ids(texts, length - 2)]
        if len(self.remembered) > _REMEMBERED:
            self.remembered = {}
        known = self.remembered  # Another thread may replace it meanwhile.
        if new := sorted(set(sentences) - known.keys()):
            means = mean_states(self._weights, new, self._rows, device)
            known.update(zip(new, unit_vectors(means), strict=True))
        return np.array([known[sentence] for sentence in sentences], np.float32).reshape(-1, WIDTH)

    def _token_ids(self, texts: Sequence[str], length: int) -> list[list[int]]:
        cut = [text[: _LETTERS_A_TOKEN * length] for text in texts]
        return [found.ids[:length] for found in self._tokenizer.encode_batch_fast(cut, add_special_tokens=False)]

    def _has_token(self, token: str) -> bool:
        return self._tokenizer.token_to_id(token) is not None
