"""What a date phrase says by itself, before the publication date or the text around it fills in the rest."""

import contextlib
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, Self

from dateutil.easter import easter

from indexer.periods import Period, Precision, calendar_day

_LEAP_YEAR = 2000  # It has every day that any year has.


class Anchor(Enum):
    NOW = auto()  # The time of writing: "yesterday", "last March".
    THEN = auto()  # The date that the text has reached: "the next day", "that March".
    EITHER = auto()  # NOW in news and THEN in narrative: "the end of the year".


class Pointer(NamedTuple):
    """Picks the occurrence before (-1), around (0) or after (1) an anchor: the "last" of "last Friday"."""

    anchor: Anchor
    direction: int


@dataclass(frozen=True, slots=True)
class Shift:
    """So many days, months or years from an anchor: "two days later" is 2 days from THEN."""

    anchor: Anchor
    count: int
    unit: Precision

    def counted_from(self, origin: Period) -> Period | None:
        """None where the origin is too coarse to count from."""
        if origin.precision > self.unit:
            return None
        if self.unit is Precision.DAY:
            return Period.around(origin.first + self.count)
        year, month, _ = calendar_day(origin.first)
        if self.unit is Precision.YEAR:
            return Period.of(year + self.count)
        years, months = divmod(month - 1 + self.count, 12)
        return Period.of(year + years, months + 1)


TODAY = Shift(Anchor.NOW, 0, Precision.DAY)


@dataclass(frozen=True, slots=True)
class Weekday:
    """Monday is 0. `week` counts weeks from the time of writing: "Tuesday last week" has -1.

    `beyond` counts them on from its next occurrence, or back from its last: "a week ago on Monday" has -1.
    """

    weekday: int
    pointer: Pointer | None = None
    week: int | None = None
    beyond: int = 0

    def near(self, origin: Period) -> list[Period]:
        if origin.precision is not Precision.DAY:
            return []
        this_week = origin.first - weekday_of(origin) + self.weekday
        if self.beyond:
            nearest = origin.first + (this_week - origin.first) % (7 if self.beyond > 0 else -7)
            return [Period.around(nearest + 7 * self.beyond)]
        weeks = (-1, 0, 1) if self.week is None else (self.week,)
        return [Period.around(this_week + 7 * week) for week in weeks]


@dataclass(frozen=True, slots=True)
class Yearless:
    """A month, or a day of it. A weekday, a pointer or a shift ("May of that year") may help to find the year."""

    month: int
    day: int | None = None
    moves_to: int | None = None  # The weekday that a holiday waits for.
    weekday: int | None = None
    pointer: Pointer | None = None
    year: Shift | None = None
    after_easter: int | None = None  # Days. The month then only says roughly when.

    @classmethod
    def checked(cls, month: int, day: int | None) -> Self:
        """Raises ValueError where no year has such a day."""
        Period.of(_LEAP_YEAR, month, day)
        return cls(month, day)

    def in_year(self, year: int) -> Period:
        """Raises ValueError where that year has no such day."""
        if self.after_easter is not None:
            return Period.around(easter(year).toordinal() + self.after_easter)
        period = Period.of(year, self.month, self.day)
        if self.moves_to is None:
            return period
        return Period.around(period.first + (self.moves_to - weekday_of(period)) % 7)

    def near(self, origin: Period) -> list[Period]:
        reach = 4 if (self.month, self.day) == (2, 29) else 1
        periods = []
        for year in range(year_of(origin) - reach, year_of(origin) + reach + 1):
            with contextlib.suppress(ValueError):
                periods.append(self.in_year(year))
        return periods


@dataclass(frozen=True, slots=True)
class Monthless:
    """A day of a month that is left unsaid: "on the 14th", "Monday the 14th"."""

    day: int
    weekday: int | None = None

    def near(self, origin: Period) -> list[Period]:
        if origin.precision > Precision.MONTH:
            return []
        this = Period.around(origin.first, Precision.MONTH)
        months = (Period.around(day, Precision.MONTH) for day in (this.first - 1, this.first, this.last + 1))
        return [Period.around(day) for month in months if (day := month.first + self.day - 1) <= month.last]


@dataclass(frozen=True, slots=True)
class TimeOfDay:
    """An hour or a part of a day that is left unsaid: "um 18 Uhr"."""


Recurring = Weekday | Yearless | Monthless
Expression = Period | Shift | Recurring | TimeOfDay


class Phrase(NamedTuple):
    start: int
    end: int
    expression: Expression


def weekday_of(period: Period) -> int:
    return (period.first - 1) % 7


def year_of(period: Period) -> int:
    return calendar_day(period.first)[0]
