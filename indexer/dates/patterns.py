"""The pieces of the grammar, and the notation that its rules are written in.

A rule is a regular expression over lower-cased text, where `<name>` stands for a piece, a space for the gap between
two words and `~` for a gap that may be absent, as tokenised text has one before a comma. Nothing repeats unboundedly.
"""

import re
from collections.abc import Iterable

from indexer.dates import words

_GAP = r"[ \t]{0,3}+(?:\r?\n[ \t]{0,8}+)?+"  # One line break may be a wrapped line. Two end a paragraph.


def any_of(options: Iterable[str]) -> str:
    """Longest first, and grouped by initial, which `re` passes over many times faster than a flat list."""
    endings: dict[str, list[str]] = {}
    for option in sorted(options, key=lambda option: (-len(option), option)):
        endings.setdefault(option[0], []).append(option[1:])
    return "|".join(f"{initial}(?:{'|'.join(rest)})" for initial, rest in endings.items())


PIECES = {
    "month": rf"(?:{any_of(words.FULL_MONTHS)})\b|(?:{any_of(words.SHORT_MONTHS)})\b(?:\.| \.(?= \d))?",
    "weekday": rf"(?:{any_of(words.FULL_WEEKDAYS)})\b",
    "short_weekday": rf"(?:{any_of(words.SHORT_WEEKDAYS)})\b\.?",
    "whole": r"(?!\w|[.,:]\d|~%)",  # The number ends here.
    "ordinal": rf"\d\d?(?:st|nd|rd|th)\b|(?:(?:twenty|thirty)[-\s])?(?:{any_of(words.ORDINALS)})\b",
    "day": r"[0-3]?\d(?:st|nd|rd|th)?(?!\w|[.:]\d|,\d{3}\b|~%)",
    "ones": any_of(words.ONES),
    "tens": rf"(?:{any_of(words.TENS)})(?:[-\s]<ones>)?",
    "count": rf"\d{{1,3}}|<tens>|{any_of(words.TEENS)}|<ones>|a",
    "bc": r"b\.c\.(?:e\.)?|b\.c\b|bce?\b",
    "ad": r"a\.d\.|c\.e\.|ad\b|ce\b",
    "year": r"\d{1,4}~(?:<bc>|<ad>)|<ad> \d{1,4}<whole>|(?:1\d|20)\d\d<whole>",
    "to": r"~(?:--?|—|/|&)~|(?:~,)? (?:to|and|or|through|until|till) ",
    "part_of_day": any_of(words.PARTS_OF_DAY),
    "from_now": any_of(words.FROM_NOW),
    "pointer": any_of(words.FROM_NOW | words.FROM_THEN),
    "counted_from": any_of(words.COUNTED_FROM_NOW | words.COUNTED_FROM_THEN),
    "near_day": any_of(words.DAYS_FROM_TODAY),
    "holiday": any_of(words.HOLIDAYS).replace("'", "~'").replace("t patrick", r"t\.? patrick"),
}


def compile_rule(notation: str) -> re.Pattern[str]:
    """`<name:piece>` captures the piece as `name`, and `<:piece>` under its own name."""
    return re.compile(_expand(notation).replace(" ", rf"(?=\s){_GAP}").replace("~", _GAP), re.ASCII)


def _expand(notation: str) -> str:
    def piece(match: re.Match[str]) -> str:
        name, key = match.groups()
        return f"({'?:' if name is None else f'?P<{name or key}>'}{_expand(PIECES[key])})"

    return re.sub(r"(?<!\?P)<(?:(\w*):)?(\w+)>", piece, notation)


def plain(phrase: str) -> str:
    """A matched phrase as the tables spell it."""
    return " ".join(phrase.replace(".", "").split()).replace(" '", "'")


def number(phrase: str) -> int:
    """The value of "21", "21st", "twenty-one" or "twenty-first"."""
    if digits := re.search(r"\d+", phrase):
        return int(digits[0])
    return sum(words.NUMBERS[word] for word in phrase.replace("-", " ").split())
