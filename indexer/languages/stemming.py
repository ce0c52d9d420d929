"""Snowball's stemmers, for folded words."""

import itertools
import re
import threading
from collections.abc import Callable, Iterator, Mapping

import snowballstemmer

from indexer.words import fold

Stem = Callable[[str], str]
_ALGORITHMS = {
    "ar": "arabic", "ca": "catalan", "cs": "czech", "da": "danish", "de": "german", "el": "greek", "en": "english",
    "eo": "esperanto", "es": "spanish", "et": "estonian", "eu": "basque", "fa": "persian", "fi": "finnish",
    "fr": "french", "ga": "irish", "hi": "hindi", "hu": "hungarian", "hy": "armenian", "id": "indonesian",
    "it": "italian", "lt": "lithuanian", "nb": "norwegian", "ne": "nepali", "nl": "dutch", "nn": "norwegian",
    "no": "norwegian", "pl": "polish", "pt": "portuguese", "ro": "romanian", "ru": "russian", "sr": "serbian",
    "st": "sesotho", "sv": "swedish", "ta": "tamil", "tr": "turkish", "yi": "yiddish",
}  # fmt: skip
# The accented letters in the endings that Snowball would miss, for languages with no table of endings.
_ACCENTS = {"cs": "áéěíýů", "hu": "áéóöőúüű", "lt": "ąęėįųū", "pl": "ąćęłóś", "ro": "ășț"}
_ENDING, _MOST_ACCENTS = 6, 2  # In letters.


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


def with_endings(stem: Stem, endings: Mapping[str, str]) -> Stem:
    """Snowball knows endings by their accents, which folding has dropped. These put them back: "-cao" is "-ção"."""
    if not endings:
        return stem
    ending = re.compile(f"(?:{'|'.join(endings)})$")
    return lambda word: fold(stem(ending.sub(lambda found: endings[found[0]], word)))


def with_guessed_accents(stem: Stem, code: str) -> Stem:
    """A word's ending is tried with the accents that it may have had, and the shortest stem wins."""
    if not (accented := _ACCENTS.get(code)):
        return stem
    forms = {fold(letter): [other for other in accented if fold(other) == fold(letter)] for letter in accented}
    return lambda word: fold(min(map(stem, _spellings(word, forms)), key=len))


def _spellings(word: str, forms: Mapping[str, list[str]]) -> Iterator[str]:
    places = [place for place in range(len(word))[-_ENDING:] if word[place] in forms]
    for count in range(_MOST_ACCENTS + 1):
        for chosen in itertools.combinations(places, count):
            letters = (forms[letter] if place in chosen else [letter] for place, letter in enumerate(word))
            yield from map("".join, itertools.product(*letters))
