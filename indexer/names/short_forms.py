"""The shorter ways in which an article may go on to call a name."""

import functools
from typing import NamedTuple

from indexer.names import lexicon
from indexer.names.lexicon import EPITHETS, GIVEN_NAMES, KINDS, KNOWN, PARTICLES, PEOPLES, QUALIFIERS, SUFFIXES
from indexer.names.spelling import tidy

_NOT_PERSONAL = KINDS | QUALIFIERS | PEOPLES | {"of", "for", "and", "on", "&"}
_OWNERS = ("United States ", "United Nations ", "United Kingdom ", "European Union ")


class ShortForms(NamedTuple):
    """A `likely` form, such as a surname, has the first claim. A `possible` one is a given name or the like."""

    likely: tuple[str, ...] = ()
    possible: tuple[str, ...] = ()


@functools.lru_cache(maxsize=1 << 16)
def short_forms(name: str, type: str = "") -> ShortForms:
    words = name.split()
    if len(words) == 1 or KNOWN.get(name) in lexicon.PLACES:
        return ShortForms()
    if type == "person" or (not type and _may_be_person(name, words)):
        return _of_person(words)
    likely = [*_acronyms(words), *(name.removeprefix(owner) for owner in _OWNERS if name.startswith(owner))]
    possible = [word for word in (words[0], words[-1]) if word in lexicon.INSTITUTIONS]
    if words[-1] in lexicon.COMPANIES and words[-2] not in PEOPLES:
        possible.append(" ".join(word for word in words if word not in lexicon.COMPANIES))
    return ShortForms(tuple(likely), tuple(possible))


def may_abbreviate(acronym: str, name: str) -> bool:
    """Looser than initials, for an acronym in brackets after a name: "Kurdistan Workers' Party (PKK)"."""
    if " " not in name or sum(map(str.isupper, acronym)) < 2 or " " in acronym:
        return False
    letters = iter(name.upper())
    is_spelt = acronym[0] == name[0] and all(letter in letters for letter in acronym.upper() if letter.isalpha())
    return is_spelt or (acronym.isupper() and acronym not in KNOWN and not KINDS.isdisjoint(name.split()))


def _may_be_person(name: str, words: list[str]) -> bool:
    if words[0] in GIVEN_NAMES or words[0] in EPITHETS:
        return _NOT_PERSONAL.isdisjoint(words[1:-1]) and (words[-1] not in KINDS or len(words) == 2)
    is_described = lexicon.is_ordinary(words[0]) and (lexicon.is_ordinary(words[1]) or words[1] in KNOWN)
    is_placed = words[0] in KNOWN or words[-1] in KNOWN
    return len(words) < 6 and name not in KNOWN and _NOT_PERSONAL.isdisjoint(words) and not (is_described or is_placed)


def _of_person(words: list[str]) -> ShortForms:
    bare = words[:-1] if words[-1] in SUFFIXES else words
    tails = [" ".join(bare[start:]) for start in range(1, len(bare))]
    likely = [*tails, " ".join(words[1:]), " ".join(bare), bare[-1].removeprefix("al-").removeprefix("el-")]
    if len(bare) > 2 and bare[-2] not in PARTICLES:
        likely += [f"{bare[0]} {bare[-1]}", *_acronyms(words)]
    given = bare[1] if bare[0] in EPITHETS and len(bare) > 1 else bare[0]
    return ShortForms(tuple(dict.fromkeys(map(tidy, likely))), (given,))


def _acronyms(words: list[str]) -> list[str]:
    """With and without the small words. Two letters would fit by chance."""
    capitals = "".join(word[0] for word in words if word[0].isupper())
    initials = "".join(word[0] for word in words if word != "the")
    return [acronym for acronym in dict.fromkeys([capitals, initials, initials.upper()]) if len(acronym) > 2]
