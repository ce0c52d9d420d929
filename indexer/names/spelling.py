"""One spelling for each name, so that articles agree."""

import functools
import re

from indexer.names.lexicon import KNOWN, LEGAL_FORMS
from indexer.text.words import fold

_KNOWN_FOLDED = {fold(form): name for form, name in KNOWN.items()}
_DOTTED = re.compile(r"(?<![\w.])(?:[A-Z]\.)+[A-Z]\b\.?")
_LOOSE_MARK = re.compile(r" (?='s\b|' |,)")  # As tokenised text has them.
_ABBREVIATED = {"US": "United States", "UN": "United Nations", "UK": "United Kingdom", "EU": "European Union"}


@functools.lru_cache(maxsize=1 << 16)
def tidy(written: str) -> str:
    """The same name, whatever its spacing, its full stops and its "Inc."."""
    spaced = _LOOSE_MARK.sub("", " ".join(written.replace("’", "'").split()))
    words = _DOTTED.sub(lambda match: _undotted(match, spaced), spaced).split() or [""]
    if len(words) > 1 and words[-1].rstrip(".") in LEGAL_FORMS and words[-2] != "&":
        words.pop()
    if len(words) > 1:
        words[0] = _ABBREVIATED.get(words[0], words[0])
    name = " ".join(words).rstrip(".,")
    return name if name[1:2].isupper() else name[:1].upper() + name[1:]


def known_name(name: str) -> str | None:
    """The name that it stands for in any article, whatever its case and accents: "United States" for "us"."""
    return _KNOWN_FOLDED.get(fold(name))


def _undotted(letters: re.Match[str], name: str) -> str:
    """ "U.S." becomes "US", but the initials in "George H.W. Bush" become "H. W."."""
    bare = letters[0].replace(".", "")
    is_acronym = bare in KNOWN or letters.end() == len(name)
    return bare if is_acronym else " ".join(f"{letter}." for letter in bare)
