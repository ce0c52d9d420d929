"""The shorter ways in which an article may go on to call a name."""

from indexer.caches import remembering
from indexer.languages.english.names import lexicon
from indexer.languages.english.names.lexicon import EPITHETS, GIVEN_NAMES, KINDS, KNOWN, PEOPLES, QUALIFIERS
from indexer.languages.names.forms import SUFFIXES, ShortForms, acronyms, personal_forms, spells

_NOT_PERSONAL = KINDS | QUALIFIERS | PEOPLES | {"of", "for", "and", "on", "&"}
_NATIONALITIES = PEOPLES - {"Christian", "Communist", "Conservative", "Democratic", "Islamic", "Liberal", "Socialist"}
_BODIES = lexicon.INSTITUTIONS | {"Court", "House", "Force", "Forces"}
_ALSO_SURNAMES = frozenset({"Hall", "Park", "Church", "Lake", "Law", "Day", "West", "North", "Forest", "Castle"})


@remembering
def short_forms(name: str, type: str = "") -> ShortForms:
    words = name.split()
    if len(words) < 2 or KNOWN.get(name) in lexicon.PLACES:
        return ShortForms()
    if type == "person" or (not type and may_be_person(name)):
        forms = _of_person(words)
        is_weak = not type and words[0] not in EPITHETS and lexicon.is_ordinary(words[0])  # "Team Trump"
        return ShortForms((), forms.likely, forms.given) if is_weak else forms
    likely = [*acronyms(words), *_without_country(words)] if len(words) > 2 else []
    head = words[0] if words[1] in ("of", "on", "for") else words[-1]
    possible = [head] if head in lexicon.INSTITUTIONS else []
    if words[-1] == "Party" and words[-2] not in PEOPLES:
        possible.append(words[-2])
    if words[-1] in lexicon.COMPANIES and words[-2] not in PEOPLES:
        possible.append(" ".join(word for word in words if word not in lexicon.COMPANIES))
    return ShortForms(tuple(likely), tuple(possible))


def may_abbreviate(acronym: str, name: str) -> bool:
    """Looser than initials, for an acronym in brackets after a name: "Kurdistan Workers' Party (PKK)"."""
    if " " not in name or sum(map(str.isupper, acronym)) < 2 or " " in acronym:
        return False
    return spells(acronym, name) or (acronym.isupper() and acronym not in KNOWN and not KINDS.isdisjoint(name.split()))


def is_generic(name: str) -> bool:
    """Many countries have a body of this name, such as "Supreme Court"."""
    words = name.replace(" of ", " ").split()
    return len(words) <= 2 and all(map(lexicon.looks_ordinary, words)) and not _BODIES.isdisjoint(words)


def may_be_person(name: str) -> bool:
    words = name.split()
    if words[0] in GIVEN_NAMES or words[0] in EPITHETS:
        return _NOT_PERSONAL.isdisjoint(words[1:-1]) and (words[-1] not in KINDS or words[-1] in _ALSO_SURNAMES)
    is_described = lexicon.looks_ordinary(words[0]) and (lexicon.is_ordinary(words[1]) or words[1] in KNOWN)
    is_placed = words[0] in KNOWN or words[-1].isupper()
    return len(words) < 6 and name not in KNOWN and _NOT_PERSONAL.isdisjoint(words) and not (is_described or is_placed)


def _of_person(words: list[str]) -> ShortForms:
    bare = words[:-1] if words[-1] in SUFFIXES else words
    given = bare[1] if bare[0] in EPITHETS and len(bare) > 1 else bare[0]
    return ShortForms(personal_forms(words), (), given)


def _without_country(words: list[str]) -> list[str]:
    """Such as "Supreme Court", for that of Canada and for the Iraqi one."""
    rests = []
    for cut in range(1, len(words) - 1):
        if " ".join(words[:cut]) in KNOWN or words[cut - 1] in _NATIONALITIES:
            rests.append(words[cut:])
        if words[cut] == "of" and " ".join(words[cut + 1 :]).removeprefix("the ") in KNOWN:
            rests.append(words[:cut])
    return [" ".join(rest) for rest in rests if len(rest) > 1 and not KINDS.isdisjoint(rest)]
