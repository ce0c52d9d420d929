"""From a run of capitalised words to the names in it.

"Former US Secretary of State Colin Powell and Bank of England" is cut at the words that join no name, each part is cut
at its titles, and what is left is trimmed and judged.
"""

import functools
import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from indexer.names import lexicon
from indexer.names.candidate import Candidate
from indexer.names.lexicon import GIVEN_NAMES, KINDS, KNOWN, NOT_NAMES, PEOPLES, PORTFOLIOS, is_ordinary, title_in
from indexer.names.spelling import tidy

_WORD = re.compile(r"['’]s?(?= )|of the(?= )|[^\s'’]+(?:['’](?!s? )[^\s'’]+)*")
_LINKS = frozenset({"of", "of the", "for", "on", "and", "'s", "'"})
_OWNERS = frozenset({"People", "Peoples", "Women", "Men", "Children", "Workers", "Lord", "King", "Queen", "Year"})
_KNOWN_LINKS = frozenset(
    triple
    for words in map(_WORD.findall, KNOWN)
    for triple in zip(words, words[1:], words[2:], strict=False)
    if triple[1] in _LINKS
)
_MOST_WORDS = 10


class _Word(NamedTuple):
    text: str
    start: int
    end: int


_Words = list[_Word]


@functools.lru_cache(maxsize=1 << 16)
def names_in(run: str, opens_sentence: bool) -> tuple[Candidate, ...]:
    """Offsets count from the start of the run."""
    words = [_Word(match[0].replace("’", "'"), *match.span()) for match in _WORD.finditer(run)]
    found = [
        candidate
        for part in _parts(words)
        for title, piece in _between_titles(part)
        for candidate in _judged(piece, title, opens_sentence, run)
    ]
    return tuple(_with_shared_surnames(found, run))


def _parts(words: _Words) -> Iterator[_Words]:
    part: _Words = []
    for index, word in enumerate(words):
        if word.text not in _LINKS or (part and _joins(part, word.text, words[index + 1 : index + 3])):
            part.append(word)
        elif part:
            yield part
            part = []
    if part:
        yield part


def _joins(before: _Words, link: str, after: _Words) -> bool:
    """Whether a small word lies within one name ("Bank of England") or between two ("Tony Blair of Britain")."""
    if not after:
        return False
    left, right = before[-1].text, after[0].text
    if (left, link, right) in _KNOWN_LINKS:
        return True
    if link in ("'s", "'"):
        return left in _OWNERS
    if link == "and":
        is_open = left not in KINDS and not title_in(right) and right not in lexicon.QUALIFIERS
        return is_open and is_ordinary(left) and is_ordinary(right) and left not in lexicon.CALENDAR
    if right in lexicon.CALENDAR:
        return False
    if title_in(left):
        return right in PORTFOLIOS or (is_ordinary(right) and right not in lexicon.QUALIFIERS and right != "United")
    if link == "on":
        return left in lexicon.INSTITUTIONS or left in ("Convention", "Conference", "Panel", "Treaty", "War")
    if link == "for":
        return left in KINDS and is_ordinary(right)
    is_complete = len(before) > 1 and " ".join(word.text for word in before) in KNOWN
    return not is_complete and (left in KINDS or (len(before) == 1 and is_ordinary(left)))


def _between_titles(part: _Words) -> Iterator[tuple[str, _Words]]:
    """The pieces around the titles, each with the title before it."""
    title, start, index = "", 0, 0
    while index < len(part):
        if not _is_title(part, index):
            index += 1
            continue
        end = index
        while end > start and part[end - 1].text in PORTFOLIOS | _LINKS:
            end -= 1
        yield title, part[start:end]
        if part[index].text in lexicon.EPITHETS:
            title, start, index = part[index].text, index, index + 1
            continue
        title, index = title_in(part[index].text), index + 1
        if index < len(part) and part[index].text in _LINKS:  # "Secretary of State"
            while index < len(part) and (part[index].text in PORTFOLIOS or is_ordinary(part[index].text)):
                index += 1
        start = index
    yield title, part[start:]


def _is_title(part: _Words, index: int) -> bool:
    """Not in "General Motors", nor in "John Major"."""
    word = part[index].text
    if not title_in(word) and word not in lexicon.EPITHETS:
        return False
    following = part[index + 1].text if index + 1 < len(part) else ""
    if following in KINDS or following in ("'s", "Electric"):
        return False
    if index and part[index - 1].text in GIVEN_NAMES:
        return False
    return word not in lexicon.EPITHETS or (bool(following) and following not in _LINKS | lexicon.SUFFIXES | {"Jr."})


def _judged(piece: _Words, title: str, opens_sentence: bool, run: str) -> Iterator[Candidate]:
    piece = _trimmed(piece, opens_sentence)
    if not 0 < len(piece) <= _MOST_WORDS:
        return
    start, end = piece[0].start, piece[-1].end
    name = tidy(run[start:end])
    if name.title() in KNOWN and len(name) > 3:  # A dateline.
        name = name if name in KNOWN else name.title()
    if name in KNOWN:
        yield Candidate(start, end, name, title)
    elif len(piece) == 1:
        yield from _lone_word(Candidate(start, end, name, title), opens_sentence and start == 0)
    elif piece[0].text in KNOWN and piece[1].text in GIVEN_NAMES and len(piece) == 3 and piece[2].text not in KINDS:
        yield from _judged(piece[:1], title, False, run)
        yield from _judged(piece[1:], title, False, run)
    elif piece[-1].text.rpartition("-")[2] not in PEOPLES or piece[0].text in GIVEN_NAMES:
        is_vague = all(word.text in PORTFOLIOS or word.text in PEOPLES for word in piece)
        yield Candidate(start, end, name, title, doubtful=is_vague or name.isupper())


def _trimmed(piece: _Words, opens_sentence: bool) -> _Words:
    while piece and _is_stray_start(piece, opens_sentence and piece[0].start == 0):
        piece = piece[1:]
    while piece and _is_stray_end(piece):
        piece = piece[:-1]
    return piece


def _is_stray_start(piece: _Words, opens_sentence: bool) -> bool:
    first, rest = piece[0].text, [word.text for word in piece[1:]]
    if first in _LINKS or (lexicon.is_function_word(first) and first.istitle() and not first.endswith(".")):
        return tidy(" ".join([first, *rest])) not in KNOWN
    if not rest or tidy(" ".join([first, *rest])) in KNOWN:
        return False
    if first.rstrip(".") in lexicon.CALENDAR:
        return first not in GIVEN_NAMES and rest[0] not in KINDS
    is_person = len(rest) > 1 and rest[0] in GIVEN_NAMES and rest[-1] not in KINDS
    if first.rpartition("-")[2] in PEOPLES:
        return is_person and first not in GIVEN_NAMES
    if not opens_sentence or not is_ordinary(first) or first in lexicon.QUALIFIERS or first in KINDS:
        return False
    # "Yesterday Tony Blair" and "Visiting Paris", but not "Human Rights Watch".
    is_known = rest[0] in KNOWN or rest[0] in PEOPLES or tidy(" ".join(rest)) in KNOWN
    return is_person or is_known or first.endswith(("ly", "ing", "day")) or rest[0] in _LINKS or first == "Former"


def _is_stray_end(piece: _Words) -> bool:
    last = piece[-1].text
    if last.rstrip(".") in lexicon.CALENDAR:
        is_surname = last in ("May", "March") and len(piece) > 1 and piece[-2].text in GIVEN_NAMES
        return not is_surname and len(piece) > 1
    return last in _LINKS or last in lexicon.PARTICLES or (last == "I" and piece[0].text in KNOWN)


def _lone_word(candidate: Candidate, opens_sentence: bool) -> Iterator[Candidate]:
    word = candidate.name
    halves = word.split("-")
    if len(halves) == 2 and all(half in KNOWN or half in PEOPLES for half in halves):  # "US-China talks"
        middle = candidate.start + len(halves[0])
        spans = [(candidate.start, middle), (middle + 1, candidate.end)]
        yield from (Candidate(*span, half) for span, half in zip(spans, halves, strict=True) if half in KNOWN)
    elif len(word) > 1 and halves[-1] not in PEOPLES:
        is_plain = word in NOT_NAMES or (word.isupper() and len(word) > 3 and is_ordinary(word))
        is_surname = bool(candidate.title) and not is_ordinary(word)
        is_doubtful = is_plain or (opens_sentence and word[1:].islower()) or (word in GIVEN_NAMES and not is_surname)
        yield candidate._replace(doubtful=is_doubtful)


def _with_shared_surnames(found: list[Candidate], run: str) -> Iterator[Candidate]:
    """ "Bill and Hillary Clinton" holds Bill Clinton."""
    for this, following in itertools.pairwise(found):
        given, _, surname = following.name.partition(" ")
        is_pair = this.name in GIVEN_NAMES and given in GIVEN_NAMES and run[this.end : following.start] == " and "
        is_shared = is_pair and surname and not this.title and this.name not in KNOWN
        yield this._replace(name=f"{this.name} {surname.split()[-1]}", doubtful=False) if is_shared else this
    yield from found[-1:]
