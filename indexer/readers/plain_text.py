"""Helpers for exports that are laid out as lines of text."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from indexer.errors import InputError
from indexer.periods import Period
from indexer.readers import limits
from indexer.readers.published import parse_published

_CLOCK = re.compile(r"\d\d?:\d\d.*")


class Part(NamedTuple):
    """The lines between two dividers, the number of the first, and whether a divider follows the last."""

    start: int
    lines: list[str]
    is_closed: bool


def parts_between(lines: Iterable[str], divider: re.Pattern[str]) -> Iterator[Part]:
    """The first part is whatever precedes the first divider, even if that is nothing."""
    start, size = 1, 0
    held: list[str] = []
    for number, line in enumerate(lines, 1):
        line = line.replace("\xa0", " ").rstrip()
        if divider.fullmatch(line.lstrip()):
            yield Part(start, held, is_closed=True)
            start, size, held = number + 1, 0, []
        elif line or (held and held[-1]):
            size += len(line)
            if size > limits.RECORD_CHARACTERS:
                raise InputError(f"{limits.RECORD_TOO_LONG}, at line {start}")
            held.append(line)
        elif not held:
            start += 1
    yield Part(start, held, is_closed=False)


def blocks_of(lines: Iterable[str]) -> list[list[str]]:
    """The runs of lines that blank ones set apart."""
    return [list(block) for is_filled, block in groupby(lines, lambda line: bool(line.strip())) if is_filled]


def unwrapped(lines: Iterable[str]) -> str:
    return " ".join(" ".join(lines).split())


def date_line(line: str) -> Period | None:
    """The date in a heading such as "January 11, 2010 Monday 9:20 AM GMT", in whatever language."""
    line = _CLOCK.sub("", line.strip()[:200])
    if not re.search(r"(?<!\d)(?:1[6-9]|20)\d\d(?!\d)", line) or len(line.split()) > 8:
        return None
    for candidate in (line, re.sub(r"(?<=\d{4})[ ,;].*", "", line)):
        if isinstance(date := parse_published(candidate), Period):
            return date
    return None
