"""What every splitter does with the places where it may cut."""

import itertools
import re
from collections.abc import Iterable

from indexer.records import Span

_SHORT_BRACKET = 60
_LOWER_CASE_NAME = re.compile(r"[a-z]{1,3}-?[A-Z]")


def spans_from(text: str, starts: Iterable[int]) -> tuple[Span, ...]:
    """From each start to the next, without the white space around them."""
    spans = (_trimmed(text, *bounds) for bounds in itertools.pairwise([*starts, len(text)]))
    return tuple(span for span in spans if span.start < span.end)


def is_lower_case(text: str, place: int) -> bool:
    """Whether the word at this place would have a capital if it started a sentence, as "iPhone" would not."""
    return text[place : place + 1].islower() and not _LOWER_CASE_NAME.match(text, place)


def is_within_brackets(text: str, place: int) -> bool:
    before, after = text[max(0, place - _SHORT_BRACKET) : place], text[place : place + _SHORT_BRACKET]
    return before.rfind("(") > before.rfind(")") and ")" in after.partition("(")[0]


def _trimmed(text: str, start: int, end: int) -> Span:
    piece = text[start:end]
    return Span(end - len(piece.lstrip()), start + len(piece.rstrip()))
