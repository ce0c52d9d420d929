"""Text cut at its matches, as pieces that a template escapes like any other text."""

import itertools
from collections.abc import Iterable, Sequence


def highlighted(text: str, marks: Iterable[Sequence[int]]) -> list[tuple[str, bool]]:
    """Each piece, with whether it lies in one of the `marks`, which are (start, end) and may overlap."""
    marked = offsets(marks)
    groups = itertools.groupby(enumerate(text), lambda letter: letter[0] in marked)
    return [("".join(letter for _, letter in letters), is_match) for is_match, letters in groups]


def offsets(spans: Iterable[Sequence[int]]) -> set[int]:
    return {offset for span in spans for offset in range(*span)}
