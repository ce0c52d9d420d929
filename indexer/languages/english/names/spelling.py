"""One spelling for each name, so that articles agree."""

import re

from indexer.languages.english.names.lexicon import GIVEN_NAMES, KNOWN, LEGAL_FORMS, is_ordinary, title_in
from indexer.languages.names.forms import capitalised
from indexer.words import fold

_KNOWN_FOLDED = {fold(form): name for form, name in KNOWN.items()}
_DOTTED = re.compile(r"(?<![\w.])(?:[A-Z]\.)+[A-Z]\b\.?")
_LOOSE_MARK = re.compile(r" (?='s\b|' |,)")  # As tokenised text has them.
_ABBREVIATED = {"US": "United States", "UN": "United Nations", "UK": "United Kingdom", "EU": "European Union"}


def tidy(written: str) -> str:
    """The same name, whatever its spacing, its full stops and its "Inc."."""
    if written.isalpha():
        return capitalised(written)
    words = written.split()
    if not "".join(words).isalpha():
        spaced = _LOOSE_MARK.sub("", " ".join(words).replace("’", "'")).replace("l - ", "l-")
        words = _DOTTED.sub(_undotted, spaced).split()
    if len(words) > 1 and words[-1].rstrip(".") in LEGAL_FORMS and words[-2] != "&":
        words.pop()
    if len(words) == 2 and words[1] == "Corporation" and not is_ordinary(words[0]):
        words.pop()
    if len(words) > 1:
        words[0] = _ABBREVIATED.get(words[0], words[0])
    if len(words) > 2 and words[0] in GIVEN_NAMES:
        words[1:-1] = [f"{word}." if len(word) == 1 and word.isupper() else word for word in words[1:-1]]
    return capitalised(" ".join(words).rstrip(".,"))


def without_title(name: str) -> str:
    """Without a first "President", "Mr" or "The", as someone may type it."""
    first, _, rest = name.partition(" ")
    return without_title(capitalised(rest)) if rest and (first == "The" or title_in(first)) else name


def known_name(name: str) -> str | None:
    """The name that it stands for in any article, whatever its case and accents: "United States" for "us"."""
    return _KNOWN_FOLDED.get(fold(name))


def _undotted(letters: re.Match[str]) -> str:
    """It makes "US" of "U.S.", but "H. W." of the initials in "George H.W. Bush"."""
    bare = letters[0].replace(".", "")
    is_acronym = bare in KNOWN or letters.end() == len(letters.string)
    return bare if is_acronym else " ".join(f"{letter}." for letter in bare)
