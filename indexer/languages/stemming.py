"""Snowball's stemmers, for folded words."""

import functools
import re
import threading
from collections.abc import Callable, Mapping

import snowballstemmer

from indexer.words import fold

Stem = Callable[[str], str]
_REMEMBERED = 1 << 17
_ALGORITHMS = {
    "ar": "arabic", "ca": "catalan", "cs": "czech", "da": "danish", "de": "german", "el": "greek", "en": "english",
    "eo": "esperanto", "es": "spanish", "et": "estonian", "eu": "basque", "fa": "persian", "fi": "finnish",
    "fr": "french", "ga": "irish", "hi": "hindi", "hu": "hungarian", "hy": "armenian", "id": "indonesian",
    "it": "italian", "lt": "lithuanian", "nb": "norwegian", "ne": "nepali", "nl": "dutch", "nn": "norwegian",
    "no": "norwegian", "pl": "polish", "pt": "portuguese", "ro": "romanian", "ru": "russian", "sr": "serbian",
    "st": "sesotho", "sv": "swedish", "ta": "tamil", "tr": "turkish", "yi": "yiddish",
}  # fmt: skip


def unchanged(word: str) -> str:
    return word


def snowball(code: str) -> Stem:
    """The stemmer for an ISO 639-1 code, or `unchanged` where there is none."""
    if code not in _ALGORITHMS:
        return unchanged
    stemmer = snowballstemmer.stemmer(_ALGORITHMS[code])  # PyStemmer's, in C, where that is installed.
    stemmer.maxCacheSize = 0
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
