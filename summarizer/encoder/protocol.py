"""What Timeloom needs of an embedding model."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from summarizer.arrays import Array
from summarizer.encoder.files import Model

WIDTH = 384


class Words(NamedTuple):
    """Each word's meaning out of context, at unit length, and how rare it is in the language, from 0 to 1.

    A word is whole if the model knows it. Any other is put together from pieces, and its vector says less.
    """

    vectors: Array
    rarity: Array
    is_whole: Array


class Encoder(Protocol):
    """Every vector has `WIDTH` numbers, and lies in the English model's space, which the networks were trained in."""

    @property
    def model(self) -> Model: ...

    def words(self, words: Sequence[str]) -> Words:
        """Quick enough for a whole vocabulary."""

    def sentence_vectors(self, texts: Sequence[str], length: int, device: str) -> Array:
        """The meaning of each text's first `length` tokens, at unit length. Two cores make 75 to 150 a second."""
