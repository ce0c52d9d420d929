"""A date at its own precision: a day, a month, a year, a decade or a century."""

from __future__ import annotations

import calendar
import datetime
import re
from dataclasses import dataclass
from enum import IntEnum

from indexer.caches import remembering
from indexer.errors import InputError

MONTH_NAMES = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
WEEKDAY_NAMES = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

NEWS_YEAR = r"(?:1[89]|20)\d\d"
_ISO = re.compile(r"(-?)(?:(\d{4})(?:-(\d\d)(?:-(\d\d))?)?|(\d{3})X|(\d\d)XX)", re.ASCII)
_CYCLE_YEARS, _CYCLE_DAYS = 400, 146_097  # The Gregorian calendar repeats, which carries `datetime` before year 1.


class Precision(IntEnum):
    """From the finest to the coarsest."""

    DAY = 0
    MONTH = 1
    YEAR = 2
    DECADE = 3
    CENTURY = 4


@dataclass(frozen=True, slots=True, order=True)
class Period:
    """Its first and last day numbers, and an ISO prefix such as `2010-04-20`, `2010`, `189X` or `-0043` (44 BC)."""

    first: int
    last: int
    iso: str
    precision: Precision

    @staticmethod
    @remembering
    def parse(iso: str) -> Period:
        match = _ISO.fullmatch(iso)
        if not match:
            raise InputError(f"{iso!r} is not a date: write it as 2010-04-20, 2010-04, 2010, 189X or -0043 (44 BC)")
        minus, year, month, day, decade, century = match.groups()
        sign = -1 if minus else 1
        if year is None:
            size, precision = (10, Precision.DECADE) if decade else (100, Precision.CENTURY)
            nearest = int(decade or century) * size
            earliest, latest = sorted((sign * nearest, sign * (nearest + size - 1)))
            return Period(day_number(earliest, 1, 1), day_number(latest, 12, 31), iso, precision)
        try:
            return Period.of(sign * int(year), *(int(part) for part in (month, day) if part))
        except ValueError:
            part = "day" if 1 <= int(month) <= len(MONTH_NAMES) else "month"
            raise InputError(f"{iso!r} is not a date: the calendar has no such {part}") from None

    @staticmethod
    @remembering
    def of(year: int, month: int | None = None, day: int | None = None) -> Period:
        """A year (0 is 1 BC), a month or a day. Raises ValueError where the calendar has none."""
        if abs(year) > 9999:
            raise ValueError(f"year {year} is out of range")
        iso = f"{'-' if year < 0 else ''}{abs(year):04}"
        if month is None:
            return Period(day_number(year, 1, 1), day_number(year, 12, 31), iso, Precision.YEAR)
        if day is None:
            first = day_number(year, month, 1)
            length = calendar.monthrange(year % _CYCLE_YEARS + _CYCLE_YEARS, month)[1]
            return Period(first, first + length - 1, f"{iso}-{month:02}", Precision.MONTH)
        number = day_number(year, month, day)
        return Period(number, number, f"{iso}-{month:02}-{day:02}", Precision.DAY)

    @staticmethod
    @remembering
    def around(day: int, precision: Precision = Precision.DAY) -> Period:
        """The period of that precision which holds a day number."""
        year, month, day_of_month = calendar_day(day)
        if precision <= Precision.YEAR:
            return Period.of(*(year, month, day_of_month)[: 3 - precision])
        unknown = "X" * (precision - Precision.YEAR)
        return Period.parse(Period.of(year).iso[: -len(unknown)] + unknown)

    def __str__(self) -> str:
        return self.iso

    def __contains__(self, other: Period) -> bool:
        return self.first <= other.first and other.last <= self.last

    @property
    def words(self) -> str:
        """As people read it: "20 April 2010", "the 1890s", "AD 79", "44 BC"."""
        year, month, day = calendar_day(self.last)
        era = " BC" if year <= 0 else ""
        if self.precision is Precision.CENTURY:
            return f"the {_ordinal(abs(year) // 100 + 1)} century{era}"
        if self.precision is Precision.DECADE:
            return f"the {abs(year) // 10 * 10}s{' AD' if 0 < year < 100 else era}"
        year_words = f"{1 - year} BC" if era else f"AD {year}" if year < 1000 else str(year)
        return " ".join((str(day), MONTH_NAMES[month - 1], year_words)[self.precision :])


def is_year(word: str) -> bool:
    """Whether a word of a query may be a year of the news."""
    return bool(re.fullmatch(NEWS_YEAR, word))


def day_number(year: int, month: int, day: int) -> int:
    """`date.toordinal`, for any year."""
    cycles, year_in_cycle = divmod(year - 1, _CYCLE_YEARS)
    return datetime.date(year_in_cycle + 1, month, day).toordinal() + cycles * _CYCLE_DAYS


def calendar_day(number: int) -> tuple[int, int, int]:
    """The year, month and day of a day number."""
    cycles, day_in_cycle = divmod(number - 1, _CYCLE_DAYS)
    date = datetime.date.fromordinal(day_in_cycle + 1)
    return date.year + cycles * _CYCLE_YEARS, date.month, date.day


def _ordinal(number: int) -> str:
    suffix = "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"
