"""Telling the OCR of a printed page from other text, in any language."""

import functools
import itertools
import re

_WIDEST_COLUMN = 50  # The mean length of a line, in characters.
_FEWEST_LINES = 12
_RUNNING_ON = 0.12  # The share of lines that start in the middle of a sentence.
_FULL_WHEN_WRAPPED = 0.9
_RUNS_ON = re.compile(r"\n(?<=[\w,-]\n)[a-zß-ÿ]")


def is_scan(text: str) -> bool:
    """Whether it keeps the short lines of a newspaper's columns. Most texts are told at the cost of one count."""
    lines = text.count("\n")
    return lines >= _FEWEST_LINES and len(text) <= _WIDEST_COLUMN * lines and _lines_run_on(text)


@functools.lru_cache(maxsize=512)  # One timeline asks several times of each page.
def _lines_run_on(text: str) -> bool:
    if len(_RUNS_ON.findall(text)) < _RUNNING_ON * (text.count("\n") - text.count("\n\n")):
        return False
    return not _is_wrapped(text)


def _is_wrapped(text: str) -> bool:
    """A program breaks a line just where the next word would pass a count of letters. Type is set by their widths."""
    pairs = itertools.pairwise(text.splitlines())
    broken = [(line.rstrip(), following.split()[0]) for line, following in pairs if following[:1].islower() and line]
    width = max((len(line) for line, _ in broken if " " in line), default=0)
    full = sum(len(line) + len(word) >= width and not line.endswith("-") for line, word in broken)
    return full >= _FULL_WHEN_WRAPPED * len(broken)
