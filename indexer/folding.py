"""Text without the differences that a search should ignore."""

import functools
import re
import unicodedata

from indexer.caches import remembering
from indexer.scripts import INDIC, JOINERS, is_unspaced

# In pieces, since normalising a long run of accents takes quadratic time. A piece keeps its last letter's marks.
_NON_ASCII = re.compile(r"[^\x00-\x7f]{1,64}[\u0300-\u036f\u0900-\u0dff\u1160-\u11ff\u3099\u309a\uff9e\uff9f]{0,8}")
_TRADE_MARKS = str.maketrans("™℠", "  ")  # They would decompose into letters, and join the word before them.
_UNDECOMPOSED = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
    | {"’": "'", "ʼ": "'", "\xad": ""}
)
# In these, a mark makes another letter or another word: दिन and दान, ข้าว and ข่าว, かき and かぎ, мой and мои.
_KEEPS_MARKS = re.compile(rf"[{INDIC}]|(?![ёѐѝ])[\u0400-\u0482\u048a-\u052f]")
# Hindi writers often leave out the dot that marks a borrowed sound, as in ज़मीन.
_UNSPOKEN = re.compile(rf"(?<=[{INDIC}])[{JOINERS}]+|(?<=[कखगजफ])\u093c")
# Persian's kaf and yeh are often typed as Arabic's. A tatweel only stretches a word.
_VARIANTS = {"\u06a9": "\u0643", "\u06cc": "\u064a", "\u0671": "\u0627", "\u0640": ""}


def fold(text: str) -> str:
    """Without case, accents and vowel points, and with the digits 0 to 9 for those of any script."""
    return text.lower() if text.isascii() else _NON_ASCII.sub(lambda run: _folded(run[0]), text).lower()


def fold_every_script(text: str) -> str:
    """Without any combining character, even one that makes another word. Release 1.0 folded all text so."""
    return text.lower() if text.isascii() else _NON_ASCII.sub(lambda run: _bare(run[0]), text).lower()


@remembering
def _folded(letters: str) -> str:
    composed = unicodedata.normalize("NFKC", letters.translate(_TRADE_MARKS))
    return "".join(map(_folded_character, _UNSPOKEN.sub("", composed)))


@remembering
def _folded_character(character: str) -> str:
    if _KEEPS_MARKS.match(small := character.casefold()) or is_unspaced(small):
        return small
    if character.isdecimal():
        return str(int(character))
    return "".join(_VARIANTS.get(letter, letter) for letter in _bare(character))


@functools.lru_cache(maxsize=1 << 12)
def _bare(letters: str) -> str:
    decomposed = unicodedata.normalize("NFKD", letters.translate(_TRADE_MARKS)).casefold().translate(_UNDECOMPOSED)
    return "".join(character for character in decomposed if not unicodedata.combining(character))
