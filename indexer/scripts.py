"""The scripts whose words are not simply letters between spaces, as the insides of regular expressions' classes."""

import functools
import itertools
import re
import unicodedata
from collections.abc import Callable


def _those(is_wanted: Callable[[str], object], ranges: str) -> str:
    """The wanted characters within the ranges. They are ranges again, which compile much sooner than a list."""
    runs = []
    for first, last in re.findall("(.)-(.)", ranges):
        characters = map(chr, range(ord(first), ord(last) + 1))
        groups = itertools.groupby(characters, lambda character: bool(is_wanted(character)))
        runs += [list(run) for wanted, run in groups if wanted]
    return "".join(f"{run[0]}-{run[-1]}" for run in runs)


def _is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"


_HAN = "\u3005-\u3007\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_KANA = "\u3041-\u3096\u309d-\u309f\u30a1-\u30fa\u30fc-\u30ff\u31f0-\u31ff"
_HANGUL = "\uac00-\ud7a3"  # Korean has spaces, but writes its particles onto the word before them.
SYLLABLES = _HAN + _KANA + _HANGUL
VOICING_MARKS = "\u3099\u309a"

# Thai, Lao, Burmese and Khmer have no spaces either, and write vowels and tones around a consonant.
_CLUSTERED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"
CLUSTER_LETTERS, CLUSTER_MARKS = _those(str.isalpha, _CLUSTERED), _those(_is_mark, _CLUSTERED)
LEADING_VOWELS, FOLLOWING_VOWELS = "เแโใไເແໂໃໄ", "ะาำๅະາຳ"
STACKERS = "\u1039\u17d2"  # They put the next consonant under the one before.

UNSPACED = SYLLABLES + VOICING_MARKS + CLUSTER_LETTERS + CLUSTER_MARKS

# Devanagari, Bengali, Tamil, Tibetan and their kin, and Thaana. They have spaces, and their vowels are marks.
INDIC = _those(
    lambda character: character.isalpha() or _is_mark(character),
    "\u0780-\u07bf\u0900-\u0dff\u0f00-\u0fff\u1700-\u177f\u1900-\u1aaf\u1b00-\u1c4f\uabc0-\uabff",
)
JOINERS = "\u200c\u200d"  # Among those letters, they only choose a shape.

# What folding drops from within a word: soft hyphens, accents, and the vowel points of Hebrew and Arabic.
OPTIONAL_MARKS = "\xad" + _those(
    unicodedata.combining, "\u0300-\u077f\u07c0-\u08ff\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufb1d-\ufb1f\ufe20-\ufe2f"
)

compiled = functools.cache(re.compile)  # A pattern with these is slow to compile, so it waits until it is needed.


def is_unspaced(word: str) -> bool:
    return not word.isascii() and bool(compiled(f"[{UNSPACED}]").match(word))
