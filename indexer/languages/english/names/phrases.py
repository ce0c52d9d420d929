"""From a run of capitalised words to the names in it.

"Former US Secretary of State Colin Powell and Bank of England" is parted at "and", each part is cut at its titles,
and what is left is trimmed and judged.
"""

import itertools
from collections.abc import Iterator

from indexer.caches import remembering
from indexer.languages.english.names import lexicon, offices
from indexer.languages.english.names.lexicon import (
    CALENDAR,
    EPITHETS,
    GIVEN_NAMES,
    KINDS,
    KNOWN,
    PEOPLES,
    PORTFOLIOS,
    is_opener,
    is_ordinary,
    looks_ordinary,
    title_in,
)
from indexer.languages.english.names.spelling import tidy
from indexer.languages.english.names.splitting import LINKS, parts
from indexer.languages.names.candidate import Candidate, Term
from indexer.languages.names.forms import PARTICLES, SUFFIXES

_MOST_WORDS = 10
_BEFORE_TITLE = PORTFOLIOS | LINKS
_NEVER_AFTER_TITLE = KINDS | {"'s", "and", "Electric"}
_NEVER_AFTER_EPITHET = LINKS | SUFFIXES | {"", "Jr."}
_NEVER_LAST = LINKS | PARTICLES
_NEVER_ALONE = CALENDAR - GIVEN_NAMES - {"May", "March"}
_VAGUE = PORTFOLIOS | PEOPLES
_ANY_PARLIAMENT = {f"{level} Assembly" for level in ("Constituent", "Federal", "Legislative", "National", "State")}
# Most runs hold none of these, and so have nothing to part, cut or trim.
_TELLING = _NEVER_LAST | lexicon.TITLES | EPITHETS | CALENDAR | PEOPLES | {"Government", "Administration", "I"}


@remembering
def names_in(run: str, opens_sentence: bool) -> tuple[Candidate, ...]:
    """Offsets count from the start of the run."""
    if " " not in run:
        return _lone_word(run, "", opens_sentence)
    words = run.split(" ")
    if len(words) > 3 and (holder := offices.holder_in(words)):
        return _office_and_holder(words, *holder, opens_sentence)
    if not opens_sentence and run.replace(" ", "").isalpha() and _TELLING.isdisjoint(words):
        return _judged(words, "", False) if len(words) <= _MOST_WORDS else ()
    spans = list(parts(run))
    if len(spans) == 1:
        return _in_part(run, opens_sentence)
    found = [
        (offset + start, offset + end, term)
        for offset, stop in spans
        for start, end, term in names_in(run[offset:stop], opens_sentence and not offset)
    ]
    return tuple(_with_shared_surnames(found, run))


def _office_and_holder(words: list[str], cut: int, title: str, opens_sentence: bool) -> tuple[Candidate, ...]:
    office, rest = " ".join(words[:cut]), " ".join(words[cut:])
    named = [found for found in names_in(office, opens_sentence) if offices.names_something(found[2].name)]
    offset = len(office) + 1
    return *named, *(
        (offset + start, offset + end, term if start else term._replace(title=title))
        for start, end, term in names_in(rest, False)
    )


def _in_part(part: str, opens_sentence: bool) -> tuple[Candidate, ...]:
    words = part.split(" ")
    found: list[Candidate] = []
    for title, first, last in _between_titles(words):
        while first < last and _is_stray_start(words[first:last], opens_sentence and not first):
            first += 1
        while first < last and _is_stray_end(words[first:last]):
            last -= 1
        if 0 < last - first <= _MOST_WORDS:
            offset = sum(map(len, words[:first])) + first
            judged = _judged(words[first:last], title, opens_sentence and not first)
            found += [(offset + start, offset + end, term) for start, end, term in judged] if offset else judged
    return tuple(found)


def _between_titles(words: list[str]) -> list[tuple[str, int, int]]:
    """The first and last bounds of each stretch of words around the titles, with the title before it."""
    stretches, title, first = [], "", 0
    for index, word in enumerate(words):
        if index < first or not (title_in(word) or word in EPITHETS) or not _is_title(words, index):
            continue
        last = index
        while last > first and words[last - 1] in _BEFORE_TITLE:
            last -= 1
        stretches.append((title, first, last))
        title, first = (word, index) if word in EPITHETS else (title_in(word), index + 1)
        if first < len(words) and words[first] in LINKS:  # "Secretary of State"
            while first < len(words) and looks_ordinary(words[first]):
                first += 1
    return [*stretches, (title, first, len(words))]


def _is_title(words: list[str], index: int) -> bool:
    """Not in "General Motors", "John Major" or "Court of Justice"."""
    previous = words[index - 1] if index else ""
    following = words[index + 1] if index + 1 < len(words) else ""
    if following in _NEVER_AFTER_TITLE or previous in GIVEN_NAMES:
        return False
    if previous in LINKS and (not following or following in LINKS):
        return False
    return words[index] not in EPITHETS or following not in _NEVER_AFTER_EPITHET


def _is_stray_start(words: list[str], opens_sentence: bool) -> bool:
    first, *rest = words
    if first in LINKS or not rest:
        return first in LINKS
    if first.rstrip(".") in CALENDAR:
        return first not in GIVEN_NAMES and rest[0] not in KINDS
    is_person = len(rest) > 1 and rest[0] in GIVEN_NAMES and rest[-1] not in KINDS
    if first.rpartition("-")[2] in PEOPLES:
        return is_person and first not in GIVEN_NAMES
    if not opens_sentence or not looks_ordinary(first) or first in lexicon.QUALIFIERS or first in KINDS:
        return False
    if " ".join(words) in KNOWN or first.isupper() or first.endswith("."):
        return False
    if is_opener(first) or rest[0] in LINKS:
        return is_opener(first)
    # "Singer Tony Bennett" and "Visiting Paris", but not "Human Rights Watch".
    if is_person or rest[0] in PEOPLES or tidy(rest[0]) in KNOWN or " ".join(rest) in KNOWN:
        return True
    is_name = len(rest) > 1 and not any(map(looks_ordinary, rest))
    return is_ordinary(first) and (is_name or first.endswith(("ly", "ing")))


def _is_stray_end(words: list[str]) -> bool:
    last = words[-1]
    if last in _NEVER_LAST or len(words) == 1:
        return last in _NEVER_LAST
    if last.rstrip(".") in CALENDAR:
        return not (last in ("May", "March") and words[-2] in GIVEN_NAMES)
    if last in ("Government", "Administration"):  # "the Bush Administration"
        return len(words) == 2 and not looks_ordinary(words[0])
    return last == "I" and words[0] in KNOWN and " ".join(words) not in KNOWN


def _judged(words: list[str], title: str, opens_sentence: bool) -> tuple[Candidate, ...]:
    written = " ".join(words)
    if len(words) == 1:
        return _lone_word(written, title, opens_sentence)
    name = _spelt(written)
    if name in KNOWN:
        return ((0, len(written), Term(name, title)),)
    if name.startswith(("Member of ", "Members of ")):
        return ()
    if len(words) > 2 and (owner := _owner_before_person(words)):
        person = len(owner) + 1
        return (0, len(owner), Term(owner)), (person, len(written), Term(tidy(written[person:]), title))
    if words[-1].rpartition("-")[2] in PEOPLES and words[0] not in GIVEN_NAMES:  # "a Texas Democrat"
        return tuple(found for found in _judged(words[:-1], "", opens_sentence) if found[2].name in KNOWN)
    is_doubtful = _VAGUE.issuperset(words) or name in _ANY_PARLIAMENT or name.isupper()
    return ((0, len(written), Term(name, title, is_doubtful)),)


def _owner_before_person(words: list[str]) -> str | None:
    """A known name with only a space before a person's: "the President of South Africa Jacob Zuma"."""
    for cut in range(len(words) - 2, 0, -1):
        owner, rest = " ".join(words[:cut]), words[cut:]
        if owner in KNOWN and not any(word in KNOWN or word in lexicon.NOT_NAMES for word in rest):
            return owner if rest[0] in GIVEN_NAMES or not any(map(looks_ordinary, rest)) else None
    return None


def _lone_word(written: str, title: str, opens_sentence: bool) -> tuple[Candidate, ...]:
    word = _spelt(written)
    if word in KNOWN:
        return ((0, len(written), Term(word, title)),)
    left, _, right = written.rpartition("-")
    if left in ("R", "D") and right != "Day":  # A party and a state: "R-Texas"
        return ((2, len(written), Term(right)),) if right in KNOWN else ()
    if (left in KNOWN or left in PEOPLES) and (right in KNOWN or right in PEOPLES):  # "US-China talks"
        halves = (0, len(left), Term(left)), (len(left) + 1, len(written), Term(right))
        return tuple(half for half in halves if half[2].name in KNOWN)
    if len(word) < 2 or (not title and (right in PEOPLES or word in _NEVER_ALONE or is_opener(word))) or title_in(word):
        return ()
    is_acronym = word.isupper() and len(word) <= 3
    is_plain = word in GIVEN_NAMES or (is_ordinary(word) and not is_acronym)
    is_unproven = (is_plain or (opens_sentence and word[1:].islower())) and not title
    return ((0, len(written), Term(word, title, is_unproven or word in lexicon.NOT_NAMES)),)


def _spelt(written: str) -> str:
    """A dateline has a place in capitals."""
    name = tidy(written)
    return name.title() if name.isupper() and name not in KNOWN and name.title() in KNOWN else name


def _with_shared_surnames(found: list[Candidate], run: str) -> Iterator[Candidate]:
    """There is a Bill Clinton in "Bill and Hillary Clinton"."""
    for (start, end, term), (next_start, _, partner) in itertools.pairwise(found):
        given, *others = partner.name.split()
        is_pair = term.name in GIVEN_NAMES and given in GIVEN_NAMES and run[end:next_start] == " and "
        yield start, end, Term(f"{term.name} {others[-1]}") if is_pair and others and not term.title else term
    yield from found[-1:]
