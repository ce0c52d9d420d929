"""Words that a line's end has broken, and words that OCR has misread, by a dictionary with frequencies."""

import functools
import gzip
import itertools
import re
from collections.abc import Sequence
from importlib import resources

import msgspec

from indexer.caches import remembering
from indexer.languages.english.stemming import STOP_STEMS, stem
from indexer.records import Span
from indexer.words import word_set

# In uses among the dictionary's 1,600 million.
_COMMON, _SHORT_WORD = 100_000, 5_000
_NO_ACCIDENT = 8  # Letters. Two words seldom make so long a one by chance.
_DOUBTFUL = 0.5  # Of a misprint, for two words that may be one.

_BREAK = re.compile(r"(?<![^\W\d_])([^\W\d_]{2,30}+)([-¬\xad]?) ?\n(?=([a-z]{2,30}+))")
_WORD = re.compile(r"""["'(“‘]?(?P<word>[A-Za-z]+(?:-[A-Za-z]+)*)(?:['’](?:s|t|clock)?)?[,.;:?!]?["')”’]?[,.;]?""")
_OTHER_TOKEN = re.compile(r"""["(]?(?:\$?\d+(?:[,.:]\d+)*(?:st|nd|d|th|%)?|(?:[A-Za-z]\.){1,3}|&|--|—)[,.;:]?[")]?""")
_CAPITALISED = re.compile(r"\b[A-Z][A-Za-z]+")
_DAYS = word_set("today tonight sunday")  # Their halves are commoner than they are.
_MISREADINGS = word_set("ho tho tile arc")  # They are words, but far more often "he", "the" and "are".
_MISPLACED_CAPITAL = re.compile(r"(?<=[a-z,] )(?:In|Is|It|Its|If|Into|A|Of|And)\b")
# A speck that was read as a stop, an apostrophe or a dash, a word that was read twice, or a lost stop.
_MISPLACED_MARK = re.compile(
    r"[a-z]{4}[.?!] [a-z]|[a-rt-z]' | '[a-z]|\b(\w+) \1\b|\b(?:the|of|and|a|in|to|was|were)[.,:;]"
    r"|[a-z] (?:The|This) [a-z]|\w [,.]|^[A-Z]\. [A-Z]\w+,"
)


def rejoined(text: str, *, if_possible: bool = False) -> str:
    return without(text, breaks(text, if_possible=if_possible)) if "\n" in text else text


def misprints(sentence: str) -> float:
    mended = rejoined(sentence)
    line = " ".join(mended.split())
    doubts = len(breaks(mended, if_possible=True)) + len(_MISPLACED_CAPITAL.findall(line))
    return sum(map(_misprints, line.split())) + len(_MISPLACED_MARK.findall(line)) + _DOUBTFUL * doubts


def unknown_names(sentence: str) -> list[str]:
    return [word for word in _CAPITALISED.findall(rejoined(sentence)) if word.lower() not in _dictionary()]


def breaks(text: str, *, if_possible: bool) -> list[Span]:
    """The line ends within words, each with its hyphen if it has one."""
    gaps = (gap for gap in _BREAK.finditer(text) if _is_one_word(gap[1].lower(), gap[3], if_possible or bool(gap[2])))
    return [Span(gap.end(1), gap.end()) for gap in gaps]


def without(text: str, gaps: Sequence[Span]) -> str:
    edges = [0, *itertools.chain(*gaps), len(text)]
    return "".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))


def _is_one_word(start: str, end: str, if_possible: bool) -> bool:
    uses = _dictionary()
    whole, first, second = (uses.get(word, 0) for word in (start + end, start, end))
    if not (first or second):  # A name, or two words of another language.
        return if_possible
    if not whole or if_possible or not (first and second) or start + end in _DAYS:
        return whole > 0
    if start == "the":  # "The/rapist".
        return False
    if len(start + end) >= _NO_ACCIDENT:
        return True
    if stem(start) in STOP_STEMS and first > _COMMON:
        return whole > second
    return min(first, second) < max(whole, _COMMON)


@remembering
def _misprints(token: str) -> float:
    if _OTHER_TOKEN.fullmatch(token):
        return 0
    if not (found := _WORD.fullmatch(token)):
        return 1
    return max(map(_doubt, found["word"].split("-")))


def _doubt(word: str) -> float:
    plain = word.lower()
    uses = _dictionary().get(plain, 0)
    if not (word.islower() or word.istitle() or word.isupper() or word.startswith(("Mc", "Mac"))):
        return 1
    if len(word) == 1:
        return word not in ("a", "A", "I")
    if word.islower() or plain in _MISREADINGS:
        return uses < (_SHORT_WORD if len(word) < 4 else 1) or plain in _MISREADINGS
    return 0


@functools.cache
def _dictionary() -> dict[str, int]:
    """Straight from its file: the spelling checker's own class takes several times as long to load it."""
    packed = resources.files("spellchecker").joinpath("resources", "en.json.gz").read_bytes()
    return msgspec.json.decode(gzip.decompress(packed), type=dict[str, int])
