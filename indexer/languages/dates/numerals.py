"""Dates in digits, which every language writes much alike."""

import re

from indexer.languages.dates.passage import Passage
from indexer.languages.dates.scanner import Match, Reading, whole
from indexer.periods import Period, Precision

LAST_YEAR = 2101
MODERN_YEARS = range(1701, 2061)  # A number among these is a year unless something speaks against it.
_FIRST_SHORT_YEAR = 1940  # '39 is 2039, and '40 is 1940.

PIECES = {"whole": r"(?!\w|[.,:]\d|~%)"}  # The number ends here.

# Rules for 2021-07-14, 14.7.2021, 14. 7. 2021, 14/7/21 and 14.07.21, and for 07/2021.
DAYS = (
    r"(?P<year>\d{4})(?:[-/]|\.~)(?P<month>\d\d?)(?:[-/]|\.~)(?P<day>\d\d?)(?!\d|[-/.]\d)",
    r"(?P<day>\d\d?)(?:[-/]|\.~)(?P<month>\d\d?)(?:[-/]|\.~)(?P<year>\d{4})(?!\w|[-/.]\d)",
    r"(?P<day>\d\d?)(?:/|[-.](?=\d\d))(?P<month>\d\d?)[-/.](?P<year>\d\d)(?!\w|[-/.]\d)",
)
MONTH = r"(?P<month>0[1-9]|1[0-2])/(?P<year>(?:19|20)\d\d)(?!\w|/)"

_INSIDE_NUMBER = re.compile(r"(?:[$£€¥]|\d[.,:])\Z")
_GLUED = re.compile(r"(?:[$£€¥₹₽#§©] ?|\d[-.,:/]|\b\d{3,4} |[+@_=]|(?:[a-z]|\s)/)\Z")


def read(match: Match, day_first: bool = True) -> Reading:
    """One of the rules above. 03/04/2015 is read in the order given, and 04/20/2015 in the only one that it can be."""
    year, month = full_year(match["year"]), int(match["month"])
    marks = set(match[0]) & set("-/.")
    if len(marks) > 1 or not 1000 <= year < LAST_YEAR:
        return []
    if "day" not in match.groupdict():
        return whole(match, Period.of(year, month))
    day = int(match["day"])
    if match.start("day") == match.start() and (month > 12 or (day <= 12 and not day_first and "." not in marks)):
        day, month = month, day
    return whole(match, Period.of(year, month, day))


def digits(written: str) -> int:
    """The number that opens "1er" or "44 a. C."."""
    return int(re.split(r"\D", written, maxsplit=1)[0])


def full_year(number: str) -> int:
    return _FIRST_SHORT_YEAR + (int(number) - _FIRST_SHORT_YEAR) % 100 if len(number) == 2 else int(number)


def in_era(year: int, is_before_christ: bool) -> int:
    if not year:
        raise ValueError("no era has a year 0")
    return 1 - year if is_before_christ else year


def century(ordinal: int, is_before_christ: bool) -> Period:
    middle = 100 * ordinal - 50
    return Period.around(Period.of(-middle if is_before_christ else middle).first, Precision.CENTURY)


def end_of_span(first: int, second: str) -> int:
    """The 1918 of "1914-18" or "1914-1918"."""
    cycle: int = 10 ** len(second)
    return first + (int(second) - first) % cycle if cycle <= first else int(second)


def is_span(first: int, second: str) -> bool:
    longest = 70 if len(second) < len(str(first)) else 1000  # Years.
    return first < end_of_span(first, second) < min(first + longest, LAST_YEAR)


def is_inside_number(passage: Passage, start: int) -> bool:
    return passage.preceded_by(_INSIDE_NUMBER, start)


def is_glued(passage: Passage, start: int) -> bool:
    """Whether a number is the tail of a price, a reference or a telephone number."""
    return passage.preceded_by(_GLUED, start)
