"""Short texts, by their words and by their meaning."""

import functools

import numpy as np
from scipy.sparse import csr_array

from summarizer.arrays import Array, largest_within, lengths_of, row_of_each_value, unit_vectors, with_values
from summarizer.encoder import Encoder, Words
from summarizer.evidence.bags import Bags

_BLOCK = 512
_SHARED_LETTERS, _LONGEST_ENDING = 5, 3
# The cosines at which two words start to stand for each other, and at which they do so wholly.
_UNLIKE, _ALIKE = 0.35, 0.75
_SAME_NAME = 0.68  # Below it are a country's neighbours, and above it its adjective.
_SAME_ROOT = 0.5  # Enough where one name starts with the other, as "Thailand" does with "Thai".


class Passages:
    """With no encoder, texts have no meaning but their words."""

    def __init__(self, bags: Bags, encoder: Encoder | None) -> None:
        self.bags, self.encoder = bags, encoder

    def __len__(self) -> int:
        return len(self.bags.length)

    @functools.cached_property
    def words(self) -> Words | None:
        """A row for each stem."""
        return self.encoder.words(list(map(self.bags.as_written, self.bags.spellings))) if self.encoder else None

    @functools.cached_property
    def meanings(self) -> Array:
        """The mean of each text's word vectors, with rare words counting more."""
        if not self.words:
            return np.zeros((len(self), 0), np.float32)
        return unit_vectors(self._rarities(self.words) @ self.words.vectors)

    def cosines(self, direction: Array) -> Array:
        """Of the `meanings` with a unit vector. A large story's are quicker to make and forget a block at a time."""
        if not self.words or len(self) <= _BLOCK:
            return self.meanings @ direction
        rarities, vectors = self._rarities(self.words), self.words.vectors
        blocks = (rarities[start : start + _BLOCK] @ vectors for start in range(0, len(self), _BLOCK))
        return np.concatenate([block @ direction / lengths_of(block) for block in blocks])

    def weigh(self, weights: dict[str, float]) -> Array:
        """The sum of the weights of each text's stems."""
        column = np.zeros(len(self.bags.vocabulary) + 1, np.float32)
        column[[self.bags.vocabulary.get(stem, -1) for stem in weights]] = list(weights.values())
        return self.bags.presence @ column[:-1]

    def best_of(self, values: Array) -> Array:
        """The highest of the values of each text's stems."""
        presence = self.bags.presence
        kept = np.flatnonzero(values[presence.indices] > 0)
        return largest_within(row_of_each_value(presence)[kept], values[presence.indices[kept]], len(self))

    def likeness(self, word: str, is_name: bool) -> Array:
        """How well each stem stands for a word, from 0 to 1: "Chile" for "Chilean", and "flooding" for "deluge"."""
        likeness = np.zeros(len(self.bags.vocabulary))
        is_unknown = np.ones(len(likeness), bool)
        if self.encoder and self.words and not word.isdigit():
            own, is_unknown = self.encoder.words([self.bags.as_written(word)]), ~self.words.is_whole
            # Words in pieces have like vectors for no better reason than like letters.
            cosines = (self.words.vectors @ own.vectors[0]) * (self.words.is_whole & own.is_whole[0])
            likeness = (
                1.0 * (cosines > _SAME_NAME) if is_name else ((cosines - _UNLIKE) / (_ALIKE - _UNLIKE)).clip(0, 1)
            )
            if is_name:
                for column in np.flatnonzero(cosines > _SAME_ROOT).tolist():
                    other = self.bags.spellings[column]
                    likeness[column] = max(likeness[column], other.startswith(word) or word.startswith(other))
        if is_name and len(word) >= _SHARED_LETTERS:
            for column in np.flatnonzero(self._openings == word[: _SHARED_LETTERS - 1]).tolist():
                other = self.bags.spellings[column]
                if _is_derived(other, word) or (is_unknown[column] and _is_derived(word, other)):
                    likeness[column] = 1
        for stem in self.bags.vocabulary.keys() & self.bags.stems_of(word):
            likeness[self.bags.vocabulary[stem]] = 1
        return likeness

    def _rarities(self, words: Words) -> csr_array:
        return with_values(self.bags.presence, words.rarity[self.bags.presence.indices])

    @functools.cached_property
    def _openings(self) -> Array:
        return self.bags.spellings.astype(f"U{_SHARED_LETTERS - 1}")


def _is_derived(word: str, root: str) -> bool:
    """As "Ukrainian" is from "Ukraine", and "Tigrayan" from "Tigray"."""
    kept = root[: max(_SHARED_LETTERS, len(root) - 1)]
    return len(root) >= _SHARED_LETTERS and word.startswith(kept) and len(word) - len(kept) <= _LONGEST_ENDING
