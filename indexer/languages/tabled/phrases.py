"""How a table lists words and wordings."""

import re

Words = str  # Spaces part them.
Phrases = str  # Commas part them, and each is a regular expression for whole words.

_NOTHING = "(?!)"


def any_phrase(listing: Phrases) -> str:
    """An apostrophe stands for both kinds, and a space for any gap, since lines may be wrapped."""
    phrases = (r"(?:\s+)".join(phrase.split()).replace("'", "['’]") for phrase in listing.split(","))
    return rf"(?:{'|'.join(filter(None, phrases)) or _NOTHING})(?!(?<=\w)\w)"


def anywhere(listing: Phrases) -> re.Pattern[str]:
    """In any case. `match` then finds one only at the start."""
    return re.compile(rf"(?<!\w){any_phrase(listing)}", re.IGNORECASE)
