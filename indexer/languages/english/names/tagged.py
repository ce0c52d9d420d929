"""A trained model's entities as candidates, without their articles, titles and possessives."""

import re
from collections.abc import Iterable

from indexer.languages.english.names import lexicon, offices
from indexer.languages.english.names.spelling import tidy
from indexer.languages.names.candidate import Candidate, Term, after
from indexer.languages.protocol import Entity

_CORE = re.compile(r"\W*(?:[Tt]he\s+)?(\w[^\n]*?\.?)(?:\s?['’]s|\s*-[LR]RB-.*|\n.*)?[^\w.]*", re.DOTALL)


def candidates(text: str, entities: Iterable[Entity]) -> list[Candidate]:
    found: list[Candidate] = []
    for start, end, kind in entities:
        core = _CORE.fullmatch(text, start, end)
        if not core or core[1].islower():
            continue
        start, end = core.span(1)
        if holder := offices.holder_in(words := text[start:end].split(" ")):
            start, title, kind = end - len(" ".join(words[holder[0] :])), holder[1], "person"
        else:
            start, title = _after_title(text, start, end) if kind == "person" else (start, "")
        name = tidy(text[start:end])
        term = Term(name, title, name in lexicon.NOT_NAMES or len(name) < 2, kind)
        found.append((start, end, after(found[-1], text, start, term) if found else term))
    return found


def _after_title(text: str, start: int, end: int) -> tuple[int, str]:
    """Where a person's name starts, and the title before it. A pipeline may take that in, or leave it out."""
    first, space, _ = text[start:end].partition(" ")
    if space and (title := lexicon.title_in(first)):
        return start + len(first) + 1, title
    before = text[max(0, start - 20) : start].split()
    return start, lexicon.title_in(before[-1]) if before else ""
