"""The `Language` that a folder of tables makes."""

import functools
from collections.abc import Callable, Set
from typing import TYPE_CHECKING

from indexer.languages import stemming
from indexer.languages.fallback import Fallback
from indexer.languages.protocol import Cues, Names
from indexer.languages.tables import T, Table, has, load
from indexer.periods import Period
from indexer.records import DateMention
from indexer.words import word_set

if TYPE_CHECKING:
    from indexer.languages.sentences.splitter import Splitter


class WordTable(Table, frozen=True):
    """words.toml. All but `stop` shape the index, so a change to them is a format change."""

    stop: str = ""  # The stop words.
    endings: dict[str, str] = {}  # Folded endings, each as the stemmer should see it.  # noqa: RUF012
    unstemmed: str = ""  # Folded words whose stem would join a stop word to a telling one: "para" and "paro".


class TabledLanguage(Fallback):
    """Each table is read, and what uses it imported, when it is first needed."""

    def __init__(self, code: str, package: str) -> None:
        super().__init__(code)
        self._package = package

    def table(self, name: str, shape: type[T]) -> T:
        return load(self._package, name, shape)

    def has_table(self, name: str) -> bool:
        return has(self._package, name)

    @functools.cached_property
    def stop_stems(self) -> Set[str]:
        return frozenset(self.stems(self._words.stop))

    @functools.cached_property
    def names(self) -> Names:
        from indexer.languages.tabled.names.finder import TabledNames
        from indexer.languages.tabled.names.lexicon import Lexicon
        from indexer.languages.tabled.names.table import NameTable

        if not self.has_table("names"):
            return super().names
        return TabledNames(self.code, Lexicon(self.table("names", NameTable), word_set(self._words.stop)))

    @functools.cached_property
    def cues(self) -> Cues:
        from indexer.languages.tabled.cues.table import CueTable
        from indexer.languages.tabled.cues.wording import TabledCues
        from indexer.languages.tabled.dates.table import DateTable

        return TabledCues(self, self.table("cues", CueTable), self.table("dates", DateTable))

    @functools.cached_property
    def _splitter(self) -> "Splitter":
        from indexer.languages.sentences.splitter import SentenceTable, Splitter

        return Splitter(self.table("sentences", SentenceTable), word_set(self._words.stop))

    def find_dates(self, text: str, published: Period | None) -> list[DateMention]:
        return self._find_dates(text, published)

    @functools.cached_property
    def _find_dates(self) -> Callable[[str, Period | None], list[DateMention]]:
        from indexer.languages.tabled.dates.finder import DateFinder
        from indexer.languages.tabled.dates.table import DateTable

        table = self.table("dates", DateTable)
        return DateFinder(table).find if table.calendar.months else super().find_dates

    def _stemmer(self) -> stemming.Stem:
        stem = stemming.with_endings(super()._stemmer(), self._words.endings)
        unstemmed = word_set(self._words.unstemmed)
        return lambda word: word if word in unstemmed else stem(word)

    @functools.cached_property
    def _words(self) -> WordTable:
        return self.table("words", WordTable)
