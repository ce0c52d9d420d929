"""The extractor that runs a trained spaCy pipeline."""

import functools
import re
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from indexer.errors import ModelError
from indexer.names import lexicon
from indexer.names.candidate import Candidate
from indexer.names.rules import is_bracketed
from indexer.names.spelling import tidy
from indexer.records import Article, Span

_TYPES = {"PERSON": "person", "PER": "person", "GPE": "place", "LOC": "place", "FAC": "place", "ORG": "organisation"}
_UNUSED = ("tagger", "morphologizer", "parser", "senter", "attribute_ruler", "lemmatizer")
_LONGEST_PIECE = 20_000  # The network's memory grows with the text.
_CORE = re.compile(r"\W*(?:[Tt]he\s+)?(\w[^\n]*?\.?)(?:\s?['’]s|\s*-[LR]RB-.*|\n.*)?[^\w.]*", re.DOTALL)
_lock = threading.Lock()  # A pipeline's vocabulary changes as it reads.


def candidates(article: Article, sentences: Sequence[Span], pipeline: str) -> tuple[list[Candidate], list[Candidate]]:
    """Those of the text, and those of the title."""
    with _lock:
        model = _load(pipeline)
        title = article.title if article.title != article.text else ""
        return _found(model, article.text, sentences), _found(model, title, [Span(0, len(title))] if title else [])


def identify(pipeline: str) -> tuple[str, str]:
    """Its package or its absolute folder, and its name with its version."""
    meta = _load(pipeline).meta
    return _place(pipeline), f"{meta['lang']}_{meta['name']} {meta['version']}"


def _found(model: Any, text: str, sentences: Sequence[Span]) -> list[Candidate]:
    found: list[Candidate] = []
    for offset, end in _pieces(sentences):
        for entity in model(text[offset:end]).ents:
            core = _CORE.fullmatch(text, offset + entity.start_char, offset + entity.end_char)
            if core and entity.label_ in _TYPES and not core[1].islower():
                start, title = (
                    _after_title(text, *core.span(1)) if entity.label_.startswith("PER") else (core.start(1), "")
                )
                name = tidy(text[start : core.end(1)])
                follows = found[-1].name if found and is_bracketed(text, found[-1].end, start) else ""
                is_doubtful = name in lexicon.NOT_NAMES or len(name) < 2
                found.append(Candidate(start, core.end(1), name, title, is_doubtful, _TYPES[entity.label_], follows))
    return found


def _after_title(text: str, start: int, end: int) -> tuple[int, str]:
    """Where a person's name starts, and the title before it. A pipeline may take that in, or leave it out."""
    first, space, _ = text[start:end].partition(" ")
    if space and (title := lexicon.title_in(first)):
        return start + len(first) + 1, title
    before = text[max(0, start - 20) : start].split()
    return start, lexicon.title_in(before[-1]) if before else ""


def _pieces(sentences: Sequence[Span]) -> Iterator[Span]:
    """Runs of whole sentences, unless one sentence is too long."""
    if not sentences:
        return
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


def _place(pipeline: str) -> str:
    folder = Path(pipeline).expanduser()
    return str(folder.resolve()) if folder.is_dir() else pipeline


@functools.cache
def _load(pipeline: str) -> Any:
    import spacy

    try:
        model = spacy.load(_place(pipeline), exclude=_UNUSED)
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
