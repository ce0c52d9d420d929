"""Spellings of one name, as transliteration and slips of the pen make them: Gaddafi, Gadhafi, Qaddafi."""

import itertools
import re

from indexer.languages.names.customs import Customs
from indexer.words import fold

_ARTICLE = re.compile(r"\b(?:al|el)\b")
_ALIKE = str.maketrans("cqgzw", "kkksv", "aeiouyh")
_LEAST_LIKENESS = 70
_SHORTEST_ALONE = 7  # Shorter words of one sound are mostly other names: Iran and Oran.


def sound(name: str) -> str:
    """Its consonants and digits, with those that are written for one another made the same."""
    letters = "".join(_words(name)).replace("ph", "f").translate(_ALIKE)
    return "".join(letter if letter.isalpha() else "".join(run) for letter, run in itertools.groupby(letters))


def are_variants(name: str, other: str, customs: Customs) -> bool:
    from rapidfuzz import fuzz
    from rapidfuzz.distance import Levenshtein

    own, others = _words(name), _words(other)
    if "".join(own) == "".join(others):  # "Ban Ki Moon"
        return True
    if len(own) != len(others) or (name in customs.known and other in customs.known):
        return False
    if len(own) == 1:
        shorter, longer = sorted((*own, *others), key=len)
        is_derived = longer.startswith(shorter) and not longer.endswith("h")  # "Tasmanian", but not "Fallujah"
        is_slip = len(shorter) >= _SHORTEST_ALONE and Levenshtein.distance(shorter, longer) == 1
        # Colombia is no slip for the Columbia of British Columbia.
        return is_slip and not is_derived and not {name, other}.issubset(" ".join(customs.known).split())
    differing = ((a.title(), b.title()) for a, b in zip(own, others, strict=True) if a != b)
    return all(fuzz.ratio(a, b) >= _LEAST_LIKENESS and not _are_other_words(a, b, customs) for a, b in differing)


def _are_other_words(word: str, other: str, customs: Customs) -> bool:
    """John and Joan are, and so are Labor and Labour, which name other parties. Mohamed and Muhammad are not."""
    are_given = {word, other} <= customs.given_names and min(len(word), len(other)) < _SHORTEST_ALONE
    return are_given or (customs.is_ordinary(word) and customs.is_ordinary(other))


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", _ARTICLE.sub("", fold(name).replace("'", "")))
