"""Snowball's stemmers, for folded words."""

import functools
import re
import threading
from collections.abc import Callable, Mapping

import Stemmer

from indexer.words import fold

Stem = Callable[[str], str]
_REMEMBERED = 1 << 17
_KNOWN_AS = {"nb": "no", "nn": "no"}


def unchanged(word: str) -> str:
    return word


def snowball(code: str) -> Stem:
    """The stemmer for an ISO 639-1 code, or `unchanged` where there is none."""
    try:
        stemmer = Stemmer.Stemmer(_KNOWN_AS.get(code, code), 0)
    except (KeyError, UnicodeError):
        return unchanged
    lock = threading.Lock()  # A stemmer keeps state between calls.

    def stem(word: str) -> str:
        with lock:
            return stemmer.stemWord(word)

    return stem


def remembering(stem: Stem) -> Stem:
    return functools.lru_cache(maxsize=_REMEMBERED)(stem)


def with_endings(stem: Stem, endings: Mapping[str, str]) -> Stem:
    """Snowball knows endings by their accents, which folding has dropped. These put them back: "-cao" is "-ção"."""
    if not endings:
        return stem
    ending = re.compile(f"(?:{'|'.join(endings)})$")
    return lambda word: fold(stem(ending.sub(lambda found: endings[found[0]], word)))
