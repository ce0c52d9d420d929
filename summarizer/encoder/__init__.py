"""The pretrained models that give words and sentences their vectors. Importing this needs no torch."""

import functools
from collections import Counter

from indexer.languages import DEFAULT, Language
from summarizer.encoder.files import MINILM, MULTILINGUAL, Model, model_folder
from summarizer.encoder.minilm import MiniLm
from summarizer.encoder.multilingual import Multilingual
from summarizer.encoder.protocol import WIDTH, Encoder, Words

__all__ = ["WIDTH", "Encoder", "Words", "load_encoder", "load_english", "model_for"]

_STRAYS = 0.3  # Up to this share of the articles, other languages are not worth a slower model and its download.

_english, _multilingual = functools.cache(MiniLm), functools.cache(Multilingual)


def model_for(articles: Counter[Language]) -> Model:
    return MULTILINGUAL if articles.total() - articles[DEFAULT] > _STRAYS * articles.total() else MINILM


def load_encoder(model: Model = MINILM) -> Encoder:
    """Raises `ModelError` where the model is not at hand, and cannot be fetched."""
    return _multilingual(model_folder(model)) if model == MULTILINGUAL else load_english()


def load_english() -> MiniLm:
    return _english(model_folder())
