"""An English text, and what the whole of it shows of how to read a date in it."""

import functools
import re

from indexer.languages.dates import passage
from indexer.languages.english.dates.words import FULL_MONTHS, SHORT_MONTHS
from indexer.words import word_set

_ABBREVIATIONS = word_set("mr mrs ms dr st lt col gen sgt capt maj sen rep gov rev prof jr sr inc corp co ltd no vs mt")
_MONTH = "|".join(FULL_MONTHS)
_DAY_FIRST = re.compile(rf"\b(?:(?:1[3-9]|2\d|3[01])/[01]?\d/\d\d|\d\d?(?:st|nd|rd|th)? (?:{_MONTH})\b)")
_MONTH_FIRST = re.compile(rf"\b(?:[01]?\d/(?:1[3-9]|2\d|3[01])/\d\d|(?:{_MONTH}) \d\d?(?!\d))")
_SURNAME_MAY = re.compile(r"\b(?:Mrs?|Ms|Dr|Minister|Theresa)\.? May\b")
_SURE_YEAR = re.compile(r"\b(?:in|since|until|ad) (\d{3,4})(?=[,.]\s| (?:the|and|he|she|it|by|when|to|ad|ce|[,.])\s)")


class Passage(passage.Passage):
    def __init__(self, text: str) -> None:
        super().__init__(text, _ABBREVIATIONS.union(SHORT_MONTHS))

    @functools.cached_property
    def puts_day_first(self) -> bool:
        """How to read 03/04/2010: as the text writes its other dates, and failing that the American way."""
        return len(_DAY_FIRST.findall(self.folded)) > len(_MONTH_FIRST.findall(self.folded))

    @functools.cached_property
    def _centuries(self) -> frozenset[int]:
        return frozenset(int(year) // 100 for year in _SURE_YEAR.findall(self.folded))

    @functools.cached_property
    def names_someone_may(self) -> bool:
        return bool(_SURNAME_MAY.search(self.text))

    def tells_of(self, year: int) -> bool:
        """Whether the text plainly names a year in or next to the century of this one."""
        return any(year // 100 + step in self._centuries for step in (-1, 0, 1))
