"""The notation that date rules are written in.

A rule is a regular expression over lower-cased text, where `<name>` stands for a piece, a space for the gap between
two words and `~` for a gap that may be absent, as tokenised text has one before a comma. Nothing repeats unboundedly.
"""

import functools
import re
from collections.abc import Iterable, Mapping

GAP = r"(?!\s{0,3}\n\r?\n)\s{1,12}+"  # One line break may be a wrapped line. Two end a paragraph.
_FLAT_OPTIONS = 3


def any_of(options: Iterable[str]) -> str:
    """Longest first, and grouped by their first letters, which `re` passes over many times faster than a flat list."""
    endings: dict[str, list[str]] = {}
    for option in sorted(set(options), key=lambda option: (-len(option), option)):
        endings.setdefault(option[:1], []).append(option[1:])
    return "|".join(
        f"{initial}(?:{any_of(rest) if len(rest) > _FLAT_OPTIONS else '|'.join(rest)})"
        for initial, rest in endings.items()
    )


class Notation:
    """`<name:piece>` captures the piece as `name`, and `<:piece>` under its own name."""

    def __init__(self, pieces: Mapping[str, str], gap: str = GAP) -> None:
        self._pieces, self._gap = pieces, gap
        self.compile = functools.cache(self._compile)

    def without_groups(self, rule: str) -> str:
        return re.sub(r"\(\?P<\w+>", "(?:", self._expand(rule))

    def _compile(self, rule: str) -> re.Pattern[str]:
        return re.compile(self._expand(rule).replace(" ", self._gap).replace("~", "[ ]{0,5}+"))

    def _expand(self, rule: str) -> str:
        def piece(match: re.Match[str]) -> str:
            name, key = match.groups()
            return f"({'?:' if name is None else f'?P<{name or key}>'}{self._expand(self._pieces[key])})"

        return re.sub(r"(?<!\?P)<(?:(\w*):)?(\w+)>", piece, rule)
