"""What Timeloom needs of an embedding model."""

from collections.abc import Sequence
from typing import Protocol

from summarizer.arrays import Array

WIDTH = 384


class Encoder(Protocol):
    """Every vector has `WIDTH` numbers."""

    @property
    def token_vectors(self) -> Array:
        """A row for each token id."""

    def tokens(self, texts: Sequence[str], length: int) -> Array:
        """Token ids, cut or padded with 0 to one length."""

    def word_vectors(self, words: Sequence[str]) -> Array:
        """Each word's meaning out of context, at unit length. It is quick enough for a whole vocabulary."""

    def sentence_vectors(self, texts: Sequence[str], length: int, device: str) -> Array:
        """The meaning of each text's first `length` tokens, at unit length. Two cores make about 150 a second."""
