"""`Names` from a table."""

import functools
import re
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter

from indexer.caches import remembering
from indexer.languages.english.names.lexicon import FAMILY_NAMES_FIRST
from indexer.languages.letters import CAPITAL
from indexer.languages.names import variants
from indexer.languages.names.candidate import Candidate, Term, after
from indexer.languages.names.customs import Customs
from indexer.languages.names.linking import link
from indexer.languages.protocol import Entity, Tagger
from indexer.languages.tabled.names.dictionary import Dictionary
from indexer.languages.tabled.names.lexicon import Lexicon, tidy
from indexer.languages.tabled.names.meanings import Meanings
from indexer.languages.tabled.names.nouns import NounPhrase, is_mere_noun
from indexer.languages.tabled.names.phrases import Phrase
from indexer.languages.tabled.names.runs import Lead, Runs, is_title_case
from indexer.records import NameMention, Span
from indexer.words import fold

_CAPITALISED = re.compile(rf"(?:(?<=[\w,] )|(?<=\w['’])){CAPITAL}\w+")
_FIRST_WORD = re.compile(r"([\w-]+)(?:\.?\s+|['’])(?=\w)")


class TabledNames:
    tidy = staticmethod(tidy)
    sound = staticmethod(variants.sound)

    def __init__(self, code: str, lexicon: Lexicon) -> None:
        self._code, self._lexicon, meanings = code, lexicon, Meanings(lexicon)
        self.known, self.type_of, self.is_generic = lexicon.known, meanings.type_of, meanings.is_generic
        self._known_folded = {fold(form): name for form, name in lexicon.known.items()}
        self._names_in = remembering(self._read)
        self._is_idle = remembering(self._is_idle_word)
        self._customs = Customs(
            lexicon.known,
            lexicon.given_names,
            FAMILY_NAMES_FIRST,
            dict.fromkeys(lexicon.women_titles, lexicon.men) | dict.fromkeys(lexicon.men_titles, lexicon.women),
            lambda word: lexicon.is_plain(word) or lexicon.is_adjective(word) or word in lexicon.kinds,
            meanings.short_forms,
            meanings.may_abbreviate,
        )

    def find(
        self, text: str, sentences: Sequence[Span], title: str, tagger: Tagger | None = None
    ) -> tuple[NameMention, ...]:
        def candidates(text: str, sentences: Sequence[Span]) -> list[Candidate]:
            found: list[Candidate] = []
            proposed = self._tagged(text, tagger(text, sentences)) if tagger else self._by_rules(text, sentences)
            for start, end, term in proposed:
                is_bracketed = found and text[start - 1 : start] == "("
                found.append((start, end, after(found[-1], text, start, term) if is_bracketed else term))
            return found

        in_title = candidates(title, [Span(0, len(title))]) if title else []
        return link(candidates(text, sentences), in_title, self._customs)

    def known_name(self, name: str) -> str | None:
        return self._known_folded.get(fold(name)) or self._lexicon.known_as(name)

    def without_title(self, name: str) -> str:
        return name[self._lead_length(name) :]

    def likely_short_forms(self, name: str) -> Sequence[str]:
        return self._customs.short_forms(name, "").likely

    def are_variants(self, name: str, other: str) -> bool:
        return variants.are_variants(name, other, self._customs)

    def proper_nouns(self, sentence: str) -> list[str]:
        """Without the dictionary, which a query should not wait for."""
        found, lexicon = _CAPITALISED.findall(sentence), self._lexicon
        if not lexicon.table.capitalises_nouns:
            return found
        return [
            word
            for previous, word in zip(["", *found], found, strict=False)
            if lexicon.is_given(word)
            or lexicon.is_acronym(word)
            or lexicon.known_as(word)
            or ((lexicon.is_given(previous) or lexicon.title_in(previous)) and f"{previous} {word}" in sentence)
        ]

    def _by_rules(self, text: str, sentences: Sequence[Span]) -> list[Candidate]:
        """Most German runs are mere nouns. They are read last, and only if a name of the text has their words."""
        found: list[Candidate] = []
        nouns = []
        for sentence in sentences:
            has_nouns = self._lexicon.table.capitalises_nouns or is_title_case(text, *sentence)
            for run in self._runs.pattern.finditer(text, *sentence):
                if has_nouns and all(map(self._is_idle, run[0].split())):
                    nouns.append(run)
                else:
                    found += self._in_run(run, has_nouns)
        endings = ("", *self._lexicon.genitives)
        named = {word + ending for *_, term in found if nouns for word in term.name.split()[1:] for ending in endings}
        for run in nouns:
            if not named.isdisjoint(word for word in run[0].split() if not word.islower()):
                found += self._in_run(run, has_nouns=True)
        return sorted(found, key=itemgetter(0))

    def _in_run(self, run: re.Match[str], has_nouns: bool) -> list[Candidate]:
        offset, written, lead = self._runs.placed(run)
        names = self._names_in(written, lead, has_nouns)
        if written.isupper() and run.string[run.pos : run.endpos].isupper():  # In such a line, nothing is an acronym.
            names = tuple((a, b, term._replace(doubtful=term.name not in self.known)) for a, b, term in names)
        return [(offset + start, offset + end, term) for start, end, term in names]

    def _is_idle_word(self, word: str) -> bool:
        return word.islower() or is_mere_noun(word, self._lexicon, self._dictionary)

    def _read(self, run: str, lead: Lead, has_nouns: bool) -> tuple[Candidate, ...]:
        return tuple((NounPhrase if has_nouns else Phrase)(run, lead, self._lexicon, self._dictionary).names())

    def _tagged(self, text: str, entities: Iterable[Entity]) -> Iterator[Candidate]:
        """A trained model's entities, without their articles, titles and genitives."""
        for start, end, kind in entities:
            if not self._lexicon.known_as(text[start:end]):
                start += self._lead_length(text[start:end])
            written = text[start:end]
            if written.strip() and not written.islower():
                bases = self._lexicon.without_genitive(written)
                yield from ((start, end, Term(tidy(base), doubtful=True, type=kind)) for base in bases)
                yield start, end, Term(self._lexicon.known_as(written) or tidy(written), type=kind)

    def _lead_length(self, name: str) -> int:
        """Of the titles that it starts with, and of any article in lower case."""
        length = 0
        while (first := _FIRST_WORD.match(name, length)) and (
            self._lexicon.title_in(first[1]) or first[1] in self._lexicon.determiners
        ):
            length = first.end()
        return length

    @functools.cached_property
    def _runs(self) -> Runs:
        return Runs(self._lexicon)

    @functools.cached_property
    def _dictionary(self) -> Dictionary:
        return Dictionary(self._code, self._lexicon.table)
