"""Whether a date is that of its sentence's event, by the words before it."""

import re

from indexer.languages.protocol import DateRole
from indexer.languages.tabled.cues.table import RoleTable
from indexer.languages.tabled.dates.listings import phrases
from indexer.languages.tabled.dates.table import Calendar
from indexer.languages.tabled.phrases import any_phrase, anywhere
from indexer.words import word_set

_LOOK_BACK = 80
_TOKEN = re.compile(r"\w+|[,;:]")


class DateRoles:
    def __init__(self, table: RoleTable, calendar: Calendar) -> None:
        self._fillers, self._parts = word_set(table.fillers), word_set(table.parts)
        self._scenes, self._labels, self._since = word_set(table.scenes), word_set(table.labels), word_set(table.since)
        self._limit = re.compile(rf"\b{any_phrase(table.limits)}$")
        self._comparison = re.compile(rf"\b{any_phrase(table.comparisons)}$")
        self._superlative = anywhere(table.superlatives)
        self._weeks = phrases(calendar.week.partition(",")[2])  # Writers round a count of them, so it dates no event.

    def role(self, before: str, phrase: str) -> DateRole:
        lead = self._lead(before)
        word, text = lead[-1] if lead else "", " ".join(lead)
        is_record = word in self._since and self._superlative.search(re.split("[,;]", before)[-1])
        bare = " ".join(lead[:-1]) if word in self._scenes else text
        if is_record or self._comparison.search(text) or self._comparison.search(bare):
            return DateRole.COMPARISON
        if not self._weeks.isdisjoint(_TOKEN.findall(phrase.lower())):
            return DateRole.LIMIT
        if not bare:
            return DateRole.SCENE
        if self._limit.search(text):
            return DateRole.LIMIT
        return DateRole.LABEL if word in self._labels and len(lead) > 1 else DateRole.EVENT

    def _lead(self, before: str) -> list[str]:
        """The words before the date, less any "the night of last"."""
        lead = _TOKEN.findall(before[-_LOOK_BACK:].lower())
        while lead:
            is_of_part = lead[-1] in self._labels and len(lead) > 1 and lead[-2] in self._parts
            if not (is_of_part or lead[-1] in self._fillers or lead[-1] in self._parts):
                break
            lead.pop()
        return lead
