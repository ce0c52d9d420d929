"""paraphrase-multilingual-MiniLM-L12-v2 as an encoder, with its vectors turned into the English model's space."""

import functools
import itertools
import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from safetensors.numpy import load_file, save_file

from summarizer.arrays import Array, sparse, unit_vectors
from summarizer.encoder.files import MULTILINGUAL
from summarizer.encoder.pretrained import TOKEN_TABLE, Pretrained
from summarizer.encoder.protocol import WIDTH, Words
from summarizer.weights import SHIPPED, metadata, reading

ALIGNMENT = SHIPPED / "multilingual.safetensors"

_MOST_PIECES = 8
_RANK_POWER = 3  # A rare piece says more of its word than an ending does.
_LANGUAGES_A_RANK, _RAREST = 12, 30_000  # The tokenizer ranks all languages' pieces together, the commonest first.


class Alignment(NamedTuple):
    """Linear maps into the English space, which is all that the trained networks know. A last row is an offset."""

    words: Array
    sentences: Array

    def save(self, path: Path) -> None:
        save_file(
            {name: np.ascontiguousarray(map_, np.float16) for name, map_ in self._asdict().items()},
            path,
            metadata(None),
        )

    @classmethod
    def load(cls, path: Path) -> Self:
        with reading(path):
            return cls(**{name: map_.astype(np.float32) for name, map_ in load_file(path).items()})


def aligned(vectors: Array, linear_map: Array) -> Array:
    return unit_vectors(vectors @ linear_map[:-1] + linear_map[-1])


class Unaligned(Pretrained):
    """The model in its own space."""

    model, layers, marks = MULTILINGUAL, 12, ("<s>", "</s>")

    def words(self, words: Sequence[str]) -> Words:
        """A word's vector is the mean of its pieces'. Its case and its accents count."""
        pieces = [ids or [0] for ids in self._token_ids(words, _MOST_PIECES)]
        sizes, ids = np.fromiter(map(len, pieces), int), np.fromiter(itertools.chain.from_iterable(pieces), int)
        word, (used, columns) = np.repeat(np.arange(len(words)), sizes), np.unique(ids, return_inverse=True)
        weights = np.log(ids + 2) ** _RANK_POWER
        shares = sparse(word, columns, (len(words), len(used)), weights / np.bincount(word, weights)[word])
        rank = np.fromiter(map(max, pieces), int) * sizes**2 / _LANGUAGES_A_RANK
        rarity = (np.log(rank.clip(20, _RAREST)) - 2) / (np.log(_RAREST) - 2)
        return Words(shares @ unit_vectors(self._rows(used)), rarity, sizes == 1)

    def _rows(self, ids: Array) -> Array:
        """Read one by one: the table is 380 MB, and mapping it would soon have brought all of it into memory."""
        used, places = np.unique(ids, return_inverse=True)
        rows = np.empty((len(used), WIDTH), "<f4")
        with self._weights.open("rb", buffering=0) as file:
            for row, token in zip(rows, used.tolist(), strict=True):
                file.seek(self._table_start + token * row.nbytes)
                file.readinto(row.data)
        return rows[places.reshape(ids.shape)]

    @functools.cached_property
    def _table_start(self) -> int:
        """A safetensors file opens with the size of its header, which gives each tensor's place after it."""
        with self._weights.open("rb") as file:
            header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
            return file.tell() + int(header[TOKEN_TABLE]["data_offsets"][0])


class Multilingual(Unaligned):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._alignment = Alignment.load(ALIGNMENT)

    def words(self, words: Sequence[str]) -> Words:
        own = super().words(words)
        return own._replace(vectors=aligned(own.vectors, self._alignment.words))

    def sentence_vectors(self, texts: Sequence[str], length: int, device: str) -> Array:
        return aligned(super().sentence_vectors(texts, length, device), self._alignment.sentences)
