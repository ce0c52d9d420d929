"""Finds the dates of a text, and answers the resolver's questions about the words around them."""

from indexer.languages.dates.dateline import dateline_day
from indexer.languages.dates.expressions import Phrase
from indexer.languages.dates.named_days.years import NamedDays
from indexer.languages.dates.occurrences import Tense
from indexer.languages.dates.resolver import resolve
from indexer.languages.tabled.dates import grammar, idioms
from indexer.languages.tabled.dates.lexicon import Lexicon
from indexer.languages.tabled.dates.passage import Passage
from indexer.languages.tabled.dates.table import DateTable
from indexer.periods import Period
from indexer.records import DateMention

_JOINT = r"(?:<to>|~,~)(?:<article> )?(?:<part_of_period> (?:<of> )?)?"


class DateFinder:
    def __init__(self, table: DateTable) -> None:
        self._lexicon = Lexicon(table)
        self._scanner = grammar.scanner(self._lexicon)

    def find(self, text: str, published: Period | None) -> list[DateMention]:
        passage = Passage(text, self._lexicon)
        phrases = [phrase for phrase in self._scanner.phrases(passage) if not idioms.is_idiom(passage, phrase)]
        now = dateline_day(passage, phrases, published) or published
        phrases = NamedDays(passage, phrases, now, self._lexicon.events.naming).with_years()
        return resolve(phrases, _Context(passage), now)


class _Context:
    def __init__(self, passage: Passage) -> None:
        self.passage, self.signposts = passage, passage.lexicon.signposts
        self._compile = passage.lexicon.notation.compile

    def tense(self, phrase: Phrase) -> Tense:
        return self.passage.tense(phrase.start, phrase.end)

    def looks_back(self, phrase: Phrase) -> bool:
        before = self.passage.sentence_before(phrase.start)
        is_since = not self.passage.lexicon.since.isdisjoint(self.passage.leads(phrase.start))
        return is_since or not self.signposts.digresses.isdisjoint(before[-6:])

    def joins(self, end: int, start: int) -> bool:
        return bool(self._compile(_JOINT).fullmatch(self.passage.folded, end, start))

    def restates(self, end: int, start: int) -> bool:
        return bool(self._compile(r"~,~(?:<hedge> )?").fullmatch(self.passage.folded, end, start))

    def is_attribute(self, phrase: Phrase) -> bool:
        return False

    def describes_noun(self, start: int, end: int) -> bool:
        return self.passage.describes_noun(start)
