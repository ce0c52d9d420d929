"""Names where every noun has a capital, as in German or in a headline. A dictionary tells them from the nouns."""

from collections.abc import Iterator

from indexer.languages.names.candidate import Candidate, Term
from indexer.languages.names.forms import PARTICLES, SUFFIXES
from indexer.languages.tabled.names.dictionary import Dictionary
from indexer.languages.tabled.names.lexicon import LEGAL_FORMS, Lexicon, tidy
from indexer.languages.tabled.names.phrases import Phrase
from indexer.languages.tabled.names.runs import Lead


def is_mere_noun(word: str, lexicon: Lexicon, dictionary: Dictionary) -> bool:
    """Whether it can be a name only as the short form of another: "Kohl"."""
    is_telling = lexicon.title_in(word) or lexicon.is_adjective(word) or lexicon.is_given(word)
    is_listed = lexicon.known_as(word) or word in lexicon.qualifiers or lexicon.kind_in(word) in lexicon.body_kinds
    return word.isalpha() and word.istitle() and not (is_telling or is_listed) and dictionary.is_ordinary(word)


class NounPhrase(Phrase):
    def can_start(self, at: int) -> bool:
        return super().can_start(at) and (not self.is_stop_word(at) or self.words[at] in PARTICLES)

    def passed_over(self, at: int) -> Iterator[Candidate]:
        yield from self._modifier(at)

    def goes_on(self, at: int, end: int, following: int) -> bool:
        lexicon, left, right = self.lexicon, self.words[at:end], self.words[following]
        if right.islower() or self.is_stop_word(following):
            return False
        if end < following:
            return self._is_joined(at, end, following)
        if all(lexicon.is_given(word) or word in lexicon.qualifiers for word in left):
            return not (lexicon.is_plain(left[-1]) and self._is_noun(following))
        if right.rstrip(".") in SUFFIXES or right in LEGAL_FORMS:
            return not lexicon.is_plain(left[-1])
        if all(map(self._is_adjective, range(at, end))):
            is_person = lexicon.title_in(right) or self.starts_person(following)
            return not (is_person or self._is_idle_adjective(at, following))
        if self._is_demonym(end - 1) and len(left) == 1:  # "Berliner Zeitung"
            return right in lexicon.kinds or self._is_adjective(following)
        if len(left) == 1 and lexicon.kind_in(left[0]):  # "Universität Wien"
            return right in lexicon.places or (left[0].isupper() and not self._is_noun(following))
        is_thing = lexicon.is_acronym(left[-1]) or (self._is_noun(end - 1) and not lexicon.is_given(left[0]))
        is_closed = is_thing or lexicon.known_as(self.written(at, end))
        is_new = self.starts_person(following) or lexicon.known_as(right) or lexicon.is_acronym(right)
        return not (is_closed or is_new or self._is_noun(following) or self._is_demonym(following))

    def judged(self, at: int, end: int) -> Iterator[Candidate]:
        if end - at > 1:
            is_unproven = (self.opens(at) and self._is_adjective(at)) or self.written(at, end).isupper()
            yield from self._declined(at, end, doubtful=is_unproven)
        elif "-" in self.words[at] and (halves := list(self.known_halves(at))):
            yield from halves
        elif len(self.words[at].rstrip(".")) > 1 and not self.lexicon.is_plain(self.words[at]):
            is_unproven = self.is_unproven(at)
            if not (is_unproven and self.is_determined(at) and self._is_noun(at)):  # "der Fischer" is no Herr Fischer.
                yield from self._declined(at, end, doubtful=is_unproven)
            if is_unproven:
                yield from self._modifier(at)

    def is_unproven(self, at: int) -> bool:
        word = self.words[at]
        if word.isupper() or word in self.lexicon.kinds:
            return super().is_unproven(at) or word.rstrip(".") in SUFFIXES or word in LEGAL_FORMS
        if title := self.title_before(at):  # "Kanzler Kohl", but not "weil der Kanzler Geld braucht"
            is_sure = title in self.lexicon.honorifics or (at > 0 and not self.is_determined(at - 1))
            return self._is_noun(at) and (not is_sure or self.dictionary.has_common_ending(word) or len(word) > 9)
        if self._is_noun(at) or self._is_demonym(at) or word in self.lexicon.given_names:
            return True
        return self.is_determined(at) or (self.opens(at) and self.dictionary.is_common(word))

    def _is_joined(self, at: int, end: int, following: int) -> bool:
        left, link = self.words[at:end], self.words[end]
        if link in self.lexicon.links and link not in PARTICLES:  # "Amt für Migration und Flüchtlinge"
            is_open = self.lexicon.links.isdisjoint(left) != (link in self.lexicon.conjunctions)
            has_kind = any(self.lexicon.kind_in(word) in self.lexicon.body_kinds for word in left)
            return has_kind and is_open and following == end + 1 and not self.lexicon.known_as(self.words[following])
        is_personal = self.lexicon.is_given(left[0]) or not self._is_noun(end - 1)
        is_surname = self.lexicon.surname(self.written(end, following + 1)) or not self._is_noun(following)
        is_direct = following == end + 1 and self.lexicon.is_given(left[-1])
        return is_personal and bool(is_surname or is_direct) and self.takes_particle(at, end, following)

    def _declined(self, at: int, end: int, *, doubtful: bool) -> Iterator[Candidate]:
        """Without the endings of its case: "Merkels" is Merkel, and "des Roten Meeres" the Rotes Meer."""
        start, stop, term = self.candidate(at, end, doubtful=doubtful)
        *others, last = term.name.split()
        for base in self.lexicon.without_genitive(last):
            is_sure = (others and self.lexicon.kind_in(base)) or (last == f"{base}s" and self._is_genitive(base, end))
            yield start, stop, term._replace(name=self._named(others, base), doubtful=doubtful or not is_sure)
            if is_sure:
                return
        yield start, stop, term._replace(name=self._named(others, last))

    def _named(self, others: list[str], last: str) -> str:
        if others and self.lexicon.is_adjective(others[0]):
            ending = self.lexicon.adjective_ending(last)
            others = [word.rstrip("mnrs") + ending if self.lexicon.is_adjective(word) else word for word in others]
        return " ".join([*others, last])

    def _is_genitive(self, base: str, end: int) -> bool:
        """Whether a final "s" is an ending, though the article may not have the name without it."""
        if base in self.lexicon.given_names or f"{base}s" in self.lexicon.given_names:  # "Williams", "Thomas"
            return False
        is_listed = len(base) > 4 and base[-1] != "e" and self.dictionary.has(base)
        owns = end < len(self.words) and not self.words[end].islower() and base[-1] not in "aeious"
        return owns or (is_listed and not self.dictionary.is_ordinary(base))

    def _modifier(self, at: int) -> Iterator[Candidate]:
        """The name in "SPD-Chef" and "Merkel-Nachfolger"."""
        start, _ = self.spans[at]
        modifier = self.words[at].rpartition("-")[0]
        for written in dict.fromkeys([modifier, modifier.partition("-")[0]]):
            if len(written) > 1 and not self.lexicon.is_plain(written):
                known = self.lexicon.known_as(written)
                is_sure = known or (self.lexicon.is_acronym(written) and written.isalpha() and len(written) > 2)
                yield start, start + len(written), Term(known or tidy(written), doubtful=not is_sure)

    def _is_noun(self, at: int) -> bool:
        word = self.words[at].rstrip(".")
        head = word.rpartition("-")[2]
        if self.lexicon.is_given(self.words[at]) or (head.islower() and len(head) < 6):  # "Ban Ki-moon"
            return False
        is_listed = self.lexicon.title_in(word) or self.lexicon.is_plain(head) or head in self.lexicon.kinds
        return bool(is_listed) or ((head[1:].islower() or len(head) > 6) and self.dictionary.is_ordinary(head))

    def _is_adjective(self, at: int) -> bool:
        return self.lexicon.table.capitalises_nouns and self.lexicon.is_adjective(self.words[at])

    def _is_idle_adjective(self, at: int, following: int) -> bool:
        """It has its capital as a sentence's first word, or as a noun after another: "Neue Regeln"."""
        is_inside = self.is_determined(at) or (not at and self.lead is Lead.OTHER)
        return not (is_inside or self.lexicon.kind_in(self.words[following]))

    def _is_demonym(self, at: int) -> bool:
        """Such as "Berliner" before a noun."""
        word = self.words[at]
        is_attribute = at + 1 < len(self.words) and not self.words[at + 1].islower() and not self.title_before(at)
        return word.endswith("er") and not self.lexicon.is_given(word) and is_attribute and self._has_place(word)

    def _has_place(self, word: str) -> bool:
        bases = (word[:-2], word[:-1], word[:-3], f"{word[:-3]}en")  # "Münchner", "Bremer"
        return any(map(self.lexicon.known_as, bases)) or not self.dictionary.is_ordinary(word[:-2])
