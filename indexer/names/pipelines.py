"""The extractor that runs a trained spaCy pipeline."""

import functools
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from indexer.errors import ModelError
from indexer.languages.protocol import Entity
from indexer.records import Span

_TYPES = {"PERSON": "person", "PER": "person", "GPE": "place", "LOC": "place", "FAC": "place", "ORG": "organisation"}
_UNUSED = ("tagger", "morphologizer", "parser", "senter", "attribute_ruler", "lemmatizer")
_LONGEST_PIECE = 20_000  # The network's memory grows with the text.
_lock = threading.Lock()  # A pipeline's vocabulary changes as it reads.


def identify(pipeline: str) -> tuple[str, str]:
    """Its package or its absolute folder, and its name with its version."""
    folder = Path(pipeline).expanduser()
    place = str(folder.resolve()) if folder.is_dir() else pipeline
    meta = _load(place).meta
    return place, f"{meta['lang']}_{meta['name']} {meta['version']}"


def entities(text: str, sentences: Sequence[Span], pipeline: str) -> list[Entity]:
    with _lock:
        return [
            Entity(start + entity.start_char, start + entity.end_char, _TYPES[entity.label_])
            for start, end in (_pieces(sentences) if sentences and text else ())
            for entity in _load(pipeline)(text[start:end]).ents
            if entity.label_ in _TYPES
        ]


def _pieces(sentences: Sequence[Span]) -> Iterator[Span]:
    """Runs of whole sentences, unless one sentence is too long."""
    start = reached = sentences[0].start
    for sentence in sentences:
        if sentence.end - start > _LONGEST_PIECE and reached > start:
            yield Span(start, reached)
            start = sentence.start
        while sentence.end - start > _LONGEST_PIECE:
            yield Span(start, start + _LONGEST_PIECE)
            start += _LONGEST_PIECE
        reached = sentence.end
    yield Span(start, reached)


@functools.cache
def _load(pipeline: str) -> Any:
    import spacy

    try:
        model = spacy.load(pipeline, exclude=_UNUSED)
    except (OSError, ValueError, ImportError, AttributeError, TypeError) as error:
        raise ModelError(
            f"The spaCy pipeline {pipeline} cannot be loaded: install it, or give its folder as spacy:FOLDER. "
            f"spaCy says: {error}"
        ) from None
    if not any("doc.ents" in model.get_pipe_meta(name).assigns for name in model.pipe_names):
        raise ModelError(f"The spaCy pipeline {pipeline} finds no names: choose one with an entity recogniser")
    if "tok2vec" in model.pipe_names and not model.get_pipe("tok2vec").listening_components:
        model.disable_pipe("tok2vec")
    return model
