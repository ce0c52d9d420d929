"""Whether a date is that of its sentence's event, or only of something that the sentence refers to."""

import re

_SIGHT = 20
_POSSESSIVE = re.compile(r" ?['’]s\b")
_LABEL_OR_LIMIT = re.compile(r"\b(?:the|an?|its|his|her|their|since|until|till|from|before|after|by) $|['’]s $", re.I)
_OPENING = re.compile(r"(?:^|[.!?\n] ?)(?:(?:In|On|By|During) )?(?:the |early |late |mid-)*$")


def is_aside(text: str, start: int, end: int) -> bool:
    """As in "Monday's vote", "the 8 January election" and "since Friday"."""
    return bool(_POSSESSIVE.match(text, end) or _LABEL_OR_LIMIT.search(text, max(0, start - _SIGHT), start))


def opens_sentence(text: str, start: int) -> bool:
    """As in "In 2003, ...", which sets the whole sentence in that time."""
    return bool(_OPENING.search(text, max(0, start - _SIGHT), start))
