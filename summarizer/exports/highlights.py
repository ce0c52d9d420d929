"""Text cut at its matches or its commands, as pieces that a template escapes like any other text."""

import itertools
import re
from collections.abc import Iterable, Sequence


def highlighted(text: str, marks: Iterable[Sequence[int]]) -> list[tuple[str, bool]]:
    """Each piece, with whether it lies in one of the `marks`, which are (start, end) and may overlap."""
    marked = offsets(marks)
    groups = itertools.groupby(enumerate(text), lambda letter: letter[0] in marked)
    return [("".join(letter for _, letter in letters), is_match) for is_match, letters in groups]


def with_code(message: str) -> list[tuple[str, bool]]:
    """Each piece of a note or an error, with whether it stood between backticks."""
    return [(piece, place % 2 == 1) for place, piece in enumerate(re.split(r"`([^`]+)`", message)) if piece]


def offsets(spans: Iterable[Sequence[int]]) -> set[int]:
    return {offset for span in spans for offset in range(*span)}
