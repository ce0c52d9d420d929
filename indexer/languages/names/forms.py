"""The short forms that are made alike in every language."""

from collections.abc import Sequence
from typing import NamedTuple

from indexer.words import word_set

PARTICLES = word_set("al el bin ibn bint ben van von der den ter de del della di da do dos das du la le")
SUFFIXES = word_set("Jr Sr II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XXIII")


class ShortForms(NamedTuple):
    """A `likely` form, such as a surname, has the first claim. A `possible` one, such as "Senate", has the next.

    So has the `given` name, if this is surely a person's: "Google" is not short for "Google Maps".
    """

    likely: tuple[str, ...] = ()
    possible: tuple[str, ...] = ()
    given: str = ""


def capitalised(name: str) -> str:
    """It makes "Al-Qaeda" of "al-Qaeda", and leaves "eBay"."""
    return name[0].upper() + name[1:] if name[:2].islower() else name


def personal_forms(words: Sequence[str]) -> tuple[str, ...]:
    bare = words[:-1] if words[-1] in SUFFIXES else words
    likely = [capitalised(" ".join(bare[start:])) for start in range(1, len(bare))]
    if bare != words:
        likely += [" ".join(bare), " ".join(words[1:])]
    if bare[-1].startswith(("al-", "el-", "Al-", "El-")):
        likely.append(bare[-1][3:])
    if len(bare) > 2 and bare[-2] not in PARTICLES:
        likely += [f"{bare[0]} {bare[-1]}", *acronyms(words)]
    return tuple(dict.fromkeys(likely))


def acronyms(words: Sequence[str]) -> list[str]:
    """With and without the small words. Two letters would fit by chance."""
    capitals = "".join(word[0] for word in words if word[0].isupper())
    initials = "".join(word[0] for word in words if word != "the")
    return [acronym for acronym in dict.fromkeys([capitals, initials, initials.upper()]) if len(acronym) > 2]


def spells(acronym: str, name: str) -> bool:
    """Whether the name starts with its first letter, and has the others in order."""
    letters = iter(name.upper())
    return acronym[0] == name[0] and all(letter in letters for letter in acronym.upper() if letter.isalpha())
