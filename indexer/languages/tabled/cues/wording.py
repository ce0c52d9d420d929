"""`Cues` from a table."""

from collections.abc import Callable, Set

from indexer.languages.english.cues.turns import NEWS_KINDS
from indexer.languages.protocol import Language
from indexer.languages.tabled.cues.date_roles import DateRoles
from indexer.languages.tabled.cues.headlines import Headlines
from indexer.languages.tabled.cues.quotability import Quotability
from indexer.languages.tabled.cues.table import CueTable
from indexer.languages.tabled.phrases import anywhere


class TabledCues:
    def __init__(self, language: Language, table: CueTable, proper_nouns: Callable[[str], list[str]]) -> None:
        def stems(listing: str) -> Set[str]:
            return frozenset(language.stems(listing))

        self.calendar_stems = stems(table.stems.calendar)
        self.generic_stems = stems(table.stems.generic)
        self.vague_stems = stems(f"{table.stems.generic} {table.stems.vague}")
        self.noun_marks = stems(table.stems.noun_marks)
        self.asking_stems = stems(table.stems.asking)
        self.framing_stems = stems(table.stems.framing)
        self.strife_stems = stems(table.stems.strife)
        self.subordinating_stems = stems(table.stems.subordinating)
        # Trained weights read the kinds that English has, in its order. One that a table lacks is never told.
        self.news_kinds = {kind: stems(table.news_kinds.get(kind, "")) for kind in NEWS_KINDS}

        quotability, headlines = Quotability(table.sentences), Headlines(table.headlines, table.sentences)
        self.is_boilerplate = quotability.is_boilerplate
        self.faults, self.blemishes = quotability.faults, quotability.blemishes
        self.main_clause, self.news_title = headlines.main_clause, headlines.news_title
        self.date_role = DateRoles(table.dates)
        self.proper_nouns = proper_nouns
        self._forecast, self._attribution = anywhere(table.sentences.forecast), anywhere(table.sentences.attribution)

    def is_forecast(self, sentence: str) -> bool:
        return bool(self._forecast.search(sentence))

    def is_attributed(self, sentence: str) -> bool:
        return bool(self._attribution.search(sentence))
