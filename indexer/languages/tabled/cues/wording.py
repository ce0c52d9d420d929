"""`Cues` from a table."""

from collections.abc import Set

from indexer.languages.english.cues.turns import NEWS_KINDS
from indexer.languages.fallback import FallbackCues
from indexer.languages.protocol import Blemish, DateRole, Fault, Language, NamedEvent
from indexer.languages.tabled.cues.date_roles import DateRoles
from indexer.languages.tabled.cues.headlines import Headlines
from indexer.languages.tabled.cues.quotability import Quotability
from indexer.languages.tabled.cues.table import CueTable
from indexer.languages.tabled.dates.events import EventNames
from indexer.languages.tabled.dates.table import DateTable
from indexer.languages.tabled.names.finder import TabledNames
from indexer.languages.tabled.phrases import anywhere
from indexer.records import Span


class TabledCues(FallbackCues):
    def __init__(self, language: Language, table: CueTable, dates: DateTable) -> None:
        def stems(listing: str) -> Set[str]:
            return frozenset(language.stems(listing))

        self.calendar_stems = stems(table.stems.calendar)
        self.generic_stems = stems(table.stems.generic)
        self.vague_stems = stems(f"{table.stems.generic} {table.stems.vague}")
        self.noun_marks = stems(table.stems.noun_marks)
        self.asking_stems = stems(table.stems.asking)
        self.framing_stems = stems(table.stems.framing)
        self.strife_stems = stems(table.stems.strife)
        self.worldwide_stems = stems(table.stems.worldwide)
        self.subordinating_stems = stems(table.stems.subordinating)
        # Trained weights read the kinds that English has, in its order. One that a table lacks is never told.
        self.news_kinds = {kind: stems(table.news_kinds.get(kind, "")) for kind in NEWS_KINDS}

        self._quotability, self._headlines = Quotability(table.sentences), Headlines(table.headlines, table.sentences)
        self._language, self._events = language, EventNames(dates)
        self._date_roles = DateRoles(table.dates, dates.calendar)
        self._forecast, self._attribution = anywhere(table.sentences.forecast), anywhere(table.sentences.attribution)
        self._reaction = anywhere(table.sentences.reaction)

    def date_role(self, before: str, phrase: str, after: str) -> DateRole:
        return self._date_roles.role(before, phrase)

    def event_named(self, before: str, phrase: str, after: str) -> NamedEvent | None:
        """None for "l'incendie du 4 mai dernier" too, whose year is known."""
        named = self._events.naming(before, after)
        return named.event(self._language.stems) if named and self._events.is_bare(phrase) else None

    def is_boilerplate(self, sentence: str) -> bool:
        return self._quotability.is_boilerplate(sentence)

    def faults(self, sentence: str) -> Fault:
        return self._quotability.faults(sentence)

    def blemishes(self, sentence: str) -> Blemish:
        return self._quotability.blemishes(sentence)

    def is_forecast(self, sentence: str) -> bool:
        return bool(self._forecast.search(sentence))

    def is_reaction(self, sentence: str) -> bool:
        return bool(self._reaction.search(sentence))

    def is_attributed(self, sentence: str) -> bool:
        return bool(self._attribution.search(sentence))

    def proper_nouns(self, sentence: str) -> list[str]:
        names = self._language.names
        return names.proper_nouns(sentence) if isinstance(names, TabledNames) else []

    def main_clause(self, sentence: str) -> Span:
        return self._headlines.main_clause(sentence)

    def news_title(self, title: str) -> Span | None:
        return self._headlines.news_title(title)
