"""What a name's own words, and those around it, say of it: its type, and its short forms."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from indexer.caches import remembering
from indexer.languages.names.forms import PARTICLES, ShortForms, acronyms, personal_forms, spells
from indexer.languages.protocol import NameUse
from indexer.languages.tabled.names.lexicon import Lexicon
from indexer.languages.tabled.phrases import any_phrase
from indexer.words import fold

PERSON, PLACE, ORGANISATION = "person", "place", "organisation"

_LONGEST_PERSON = 6
_AGE = re.compile(r" \(\d\d\)|, (?:de )?\d\d(?:,| an)")
_WORD = re.compile(r"[\w-]+")


class Meanings:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._before_place = re.compile(rf"\b{any_phrase(lexicon.table.before_places)}[\s,]*$", re.IGNORECASE)
        self._before_body = re.compile(rf"{any_phrase(lexicon.table.before_bodies)}\W*$", re.IGNORECASE)
        self.short_forms = remembering(self._short_forms)

    def type_of(self, name: str, uses: Iterable[NameUse]) -> str | None:
        lexicon, words = self._lexicon, name.split()
        kind = self._kind(words)
        if lexicon.known.get(name) in lexicon.places:
            return PLACE
        if lexicon.surname(name) or (self._may_be_person(words) and lexicon.is_given(words[0])):
            return PERSON
        if kind and kind not in lexicon.body_kinds:
            return PLACE if kind in lexicon.place_kinds else None
        if kind or name in lexicon.known:
            return ORGANISATION
        votes = Counter(self._shape(name))
        for use in uses:
            votes.update(dict(self._signs(name, use)))
        return next((found for found, _ in votes.most_common(1)), None)

    def may_abbreviate(self, acronym: str, name: str) -> bool:
        """For an acronym in brackets after a name. After a person's, it is a party."""
        words = name.split()
        if len(words) < 2 or " " in acronym or sum(map(str.isupper, acronym)) < 2 or self._lexicon.is_given(words[0]):
            return False
        is_body = self._kind(words) in self._lexicon.body_kinds
        return spells(fold(acronym).upper(), fold(name).upper()) or (is_body and acronym not in self._lexicon.known)

    def is_generic(self, name: str) -> bool:
        words = [word for word in name.split() if word not in self._lexicon.joints]
        common = (self._lexicon.kind_in, self._lexicon.is_plain, self._lexicon.is_adjective)
        return len(words) <= 2 and bool(self._kind(words)) and all(any(test(word) for test in common) for word in words)

    def _short_forms(self, name: str, type: str = "") -> ShortForms:
        words = name.split()
        if len(words) < 2 or self._lexicon.known.get(name) in self._lexicon.places:
            return ShortForms()
        if type == PERSON or (not type and self._may_be_person(words)):
            return ShortForms(personal_forms(words), self._first_surnames(words), words[0])
        is_headed = words[0] in self._lexicon.body_kinds and not self._lexicon.table.capitalises_nouns
        return ShortForms(tuple(acronyms(words)), (words[0],) if is_headed else ())

    def _first_surnames(self, words: list[str]) -> tuple[str, ...]:
        """The first of two is the usual one in Spanish: "Peña" and "Enrique Peña" for Enrique Peña Nieto."""
        inner = [at for at in range(1, len(words) - 1) if words[at].istitle() and not self._lexicon.is_given(words[at])]
        first = next((at for at in inner if words[at].lower() not in PARTICLES), None)
        if first is None:
            return (words[0],) if words[1] in PARTICLES and not self._lexicon.is_given(words[0]) else ()
        return words[first], " ".join(words[: first + 1])

    def _may_be_person(self, words: list[str]) -> bool:
        lexicon = self._lexicon
        if not 1 < len(words) <= _LONGEST_PERSON or " ".join(words) in lexicon.known or words[-1].islower():
            return False
        if lexicon.is_given(words[0]):
            return words[-1] not in lexicon.body_kinds
        is_described = words[0] in lexicon.qualifiers or lexicon.is_adjective(words[0]) or words[0] in lexicon.known
        has_other_words = self._kind(words) or any(lexicon.is_plain(word) or word.isupper() for word in words)
        return not (is_described or has_other_words)

    def _kind(self, words: list[str]) -> str:
        return next(filter(None, map(self._lexicon.kind_in, words)), "")

    def _shape(self, name: str) -> dict[str, int]:
        words = name.split()
        if len(words) == 1:
            return {ORGANISATION: 8} if sum(map(str.isupper, name.partition("-")[0].removeprefix("Mc"))) > 1 else {}
        if words[0] in self._lexicon.qualifiers:
            return {PLACE: 2}
        return {PERSON: 2} if self._may_be_person(words) else {}

    def _signs(self, name: str, use: NameUse) -> Iterator[tuple[str, int]]:
        """Each with its votes. A title may have an adjective after it: "el presidente sirio"."""
        before = _WORD.findall(use.before)[-2:]
        is_titled = any(map(self._lexicon.title_in, before)) and before[-1] not in self._lexicon.stop_words
        if is_titled or _AGE.match(use.after):
            yield PERSON, 4
        elif name.endswith(f" {use.written}"):
            yield PERSON, 2
        if self._before_place.search(use.before):
            yield PLACE, 2
        if self._before_body.search(use.before):
            yield ORGANISATION, 3
        elif before and before[-1].lower() in self._lexicon.determiners:
            yield ORGANISATION, 1
