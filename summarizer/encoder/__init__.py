"""The pretrained model that gives words and sentences their vectors. Importing this needs no torch."""

import functools

from summarizer.encoder.files import model_folder
from summarizer.encoder.minilm import MiniLm
from summarizer.encoder.protocol import WIDTH, Encoder, Words

__all__ = ["WIDTH", "Encoder", "Words", "load_encoder"]

_read = functools.cache(MiniLm)


def load_encoder() -> Encoder:
    """Raises `ModelError` where the model is not at hand."""
    return _read(model_folder())
