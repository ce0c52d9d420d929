"""Reads a publication date, however it is written, at the precision that it is written in."""

import datetime
import functools
import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from indexer.caches import remembering
from indexer.errors import InputError
from indexer.periods import MONTH_NAMES, Period
from indexer.readers.options import DateOrder

Readings = Mapping[DateOrder, Period]
"""What a date such as 03/04/2021 means in each order that the calendar allows."""

_BLANKS = {"", "-", "--", "?", "na", "n/a", "#n/a", "nan", "nat", "none", "null", "n.d.", "undated", "unknown"}
_MONTHS = {name[:size].lower(): number for number, name in enumerate(MONTH_NAMES, 1) for size in (3, 4, 9)}
_LANGUAGES = "en de fr es it pt nl sv da nb fi pl cs sk hu ro bg ru uk el tr ca id vi ar he zh ja ko"
_SERIAL_ZERO = datetime.date(1899, 12, 30)
_EPOCH = datetime.date(1970, 1, 1)

_THEN_TIME = r"(?:$|[Tt_ ,Z+]|-\d\d:)"
_YEAR_FIRST = re.compile(rf"(\d{{4}})([-/.:]) ?(\d\d?)(?:$|\2 ?(\d\d?)\.?{_THEN_TIME})")
_YEAR_LAST = re.compile(rf"(?:[^\W\d]+\.?,? )?(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{{4}}|\d\d){_THEN_TIME}")
_MONTH_AND_YEAR = re.compile(r"(\d\d?)[-/.](\d{4})")
_COMPACT = re.compile(r"(1[5-9]\d\d|20\d\d)(0[1-9]|1[0-2])(?:(\d\d)(?:T\d{4}.*|\d{6}|\d{4})?)?")
_NUMBER = re.compile(r"-?\d+(?:[.,]\d+)?(?:[eE]\+?\d\d?)?")
_SEASON = re.compile(r"(?:spring|summer|autumn|fall|winter|q[1-4]|[a-z]+ quarter|c\.|circa),? (\d{4})", re.I)
_WEEKDAY = re.compile(r"\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?,?", re.I)
_CLOCK = re.compile(
    r"(?:\bat |T)?\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[AaPp]\.?[Mm]\b\.?)? ?(?:[A-Z]{1,4}\b)? ?(?:[-+]\d\d:?\d\d)?"
)
_DAY, _MONTH, _GAP = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<month>[a-z]{3,9})", r"[-/., ]*"
_YEAR = r"(?P<year>\d{4}|\d\d$)(?!\d)"
_IN_ENGLISH = [
    re.compile(pattern, re.I)
    for pattern in (
        rf"{_DAY}{_GAP}(?:of )?{_MONTH}{_GAP}{_YEAR}",
        rf"{_MONTH}{_GAP}{_DAY}(?: ?[-–/] ?(?:[a-z]+\.? )?\d\d?,)?[-/., ]+{_YEAR}",  # A weekly's span gives its start.
        rf"(?P<year>\d{{4}}){_GAP}{_MONTH}(?:{_GAP}{_DAY})?$",
        rf"{_MONTH}(?:[-/][a-z]+)?{_GAP}(?P<year>\d{{4}})$",
    )
]


def is_blank(value: object) -> bool:
    return value is None or str(value).strip().lower() in _BLANKS


def parse_published(value: object) -> Period | Readings | None:
    """The date, its possible readings where day and month are both numbers, or None where it is no date."""
    if isinstance(value, datetime.date):
        return Period.of(value.year, value.month, value.day)
    text = str(value).strip()
    return _parse(text) if len(text) <= 120 else None


@remembering
def _parse(text: str) -> Period | Readings | None:
    text = " ".join(unicodedata.normalize("NFKC", text).strip("'\"[]\x00").split())
    try:
        if match := _YEAR_FIRST.match(text):
            year, month, day = int(match[1]), int(match[3]), int(match[4] or 0)
            return Period.of(year, month or None, day or None) if year > 1 else None  # Year 1 is a program's "never".
        if match := _YEAR_LAST.match(text):
            return _readings(int(match[1]), int(match[3]), _full_year(match[4]))
        if match := _MONTH_AND_YEAR.fullmatch(text):
            return Period.of(int(match[2]), int(match[1]))
        if match := _COMPACT.fullmatch(text.removesuffix(".0")):
            return Period.of(*(int(part) for part in match.groups() if part))
        with suppress(InputError):
            return Period.parse(text) if text != "0000" else None
        if _NUMBER.fullmatch(text):
            return _from_number(float(text.replace(",", ".")))
        return _from_words(text)
    except (ValueError, OverflowError):
        return None


def _readings(first: int, second: int, year: int) -> Period | Readings | None:
    if first == second:
        return Period.of(year, first, second)
    readings: dict[DateOrder, Period] = {}
    with suppress(ValueError):
        readings["day-first"] = Period.of(year, second, first)
    with suppress(ValueError):
        readings["month-first"] = Period.of(year, first, second)
    return readings or None


def _full_year(digits: str) -> int:
    """Nothing is published far in the future, so `55` is 1955."""
    if len(digits) > 2:
        return int(digits)
    latest = datetime.date.today().year + 1
    return latest - (latest - int(digits)) % 100


def _from_number(number: float) -> Period | None:
    """A year, a spreadsheet's count of days, or the seconds (or thousandths, and so on) since 1970 in UTC."""
    if 1000 <= number < 3000 and number.is_integer():
        return Period.of(int(number))
    if 10_000 <= number < 100_000:
        return Period.around(_SERIAL_ZERO.toordinal() + int(number))
    if not 1e8 <= abs(number) < 1e19:
        return None
    while abs(number) >= 1e10:
        number /= 1000
    return Period.around(_EPOCH.toordinal() + int(number // 86_400))


def _from_words(text: str) -> Period | None:
    if match := _SEASON.fullmatch(text):
        return Period.of(int(match[1]))
    text = " ".join(_CLOCK.sub(" ", _WEEKDAY.sub(" ", text)).split()).strip(",. ")
    for pattern in _IN_ENGLISH:
        if (match := pattern.match(text)) and (month := _MONTHS.get(match["month"].lower())):
            day = match.groupdict().get("day")
            return Period.of(_full_year(match["year"]), month, int(day) if day else None)
    has_year = re.search(r"(?<!\d)\d{4}(?!\d)|^\d\d?\W+[^\W\d]+\W+\d\d$", text)
    return _in_any_language(text) if has_year and re.search(r"[^\W\d]", text) else None


def _in_any_language(text: str) -> Period | None:
    """dateparser fills in what is missing, so only the parts that two different fillings agree on are kept."""
    early, late = (_dateparser(filling).get_date_data(text).date_obj for filling in ("first", "last"))
    if not (early and late) or early.year != late.year:
        return None
    if early.month != late.month:
        return Period.of(early.year)
    return Period.of(early.year, early.month, early.day if early.day == late.day else None)


@functools.cache
def _dateparser(filling: str) -> Any:
    from dateparser.date import DateDataParser

    settings = {
        "PARSERS": ["absolute-time"],
        "REQUIRE_PARTS": ["year"],
        "PREFER_DAY_OF_MONTH": filling,
        "PREFER_MONTH_OF_YEAR": filling,
    }
    return DateDataParser(_LANGUAGES.split(), try_previous_locales=False, use_given_order=True, settings=settings)
