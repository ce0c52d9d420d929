"""Which of its many occurrences a weekday, or a date with no year, refers to."""

from enum import Enum
from itertools import pairwise

from indexer.languages.dates.expressions import Recurring, Weekday, weekday_of, year_of
from indexer.periods import Period

# What a day of distance costs in a narrative, by the change of year. It seldom goes back a year without saying so.
_COSTS_IN_NARRATIVE = {0: 1.0, 1: 1.3}
_COST_OF_FLASHBACK = 12.0
# A weekday beside a date is a strong hint and no more, or a slip of one day would move the date by a year.
_WEEKDAY_DISCOUNT = 0.03


class Tense(Enum):
    """The value says how much a day's distance counts against a date that lies (behind, ahead)."""

    SURELY_PAST = (1, 100)  # A past verb stands right beside the date.
    PAST = (1, 20)
    PROBABLY_PAST = (1, 5)
    UNKNOWN = (1, 2)  # News looks back more often than ahead.
    PROBABLY_FUTURE = (4, 1)
    FUTURE = (100, 1)

    @property
    def looks_ahead(self) -> bool:
        return self in (Tense.PROBABLY_FUTURE, Tense.FUTURE)

    @property
    def weakened(self) -> "Tense":
        """As it holds for a date that is far from its verb."""
        if self in (Tense.SURELY_PAST, Tense.PAST):
            return Tense.PROBABLY_PAST
        return Tense.PROBABLY_FUTURE if self is Tense.FUTURE else self

    @property
    def at_deadline(self) -> "Tense":
        """As it holds after "until", which may look ahead even from the past."""
        steps = (Tense.PAST, Tense.PROBABLY_PAST, Tense.UNKNOWN, Tense.PROBABLY_FUTURE)
        return dict(pairwise(steps)).get(self, self)


def likeliest(date: Recurring, origin: Period, tense: Tense) -> Period | None:
    """The nearest occurrence, where distance counts for more in the direction that the tense makes unlikely."""
    behind, ahead = tense.value

    def cost(period: Period) -> float:
        days = days_between(origin, period)
        fits_weekday = not isinstance(date, Weekday) and date.weekday == weekday_of(period)
        return max(-days * behind, days * ahead) * (_WEEKDAY_DISCOUNT if fits_weekday else 1)

    return min(date.near(origin), key=cost, default=None)


def next_in_narrative(date: Recurring, origin: Period) -> Period | None:
    def cost(period: Period) -> float:
        years = year_of(period) - year_of(origin)
        return abs(days_between(origin, period)) * _COSTS_IN_NARRATIVE.get(years, _COST_OF_FLASHBACK)

    return min(date.near(origin), key=cost, default=None)


def first_beyond(date: Recurring, origin: Period, direction: int) -> Period | None:
    """The nearest occurrence that lies wholly before (-1) or after (1) the origin."""
    if direction < 0:
        return max((period for period in date.near(origin) if period.last < origin.first), default=None)
    return min((period for period in date.near(origin) if period.first > origin.last), default=None)


def days_between(origin: Period, period: Period) -> int:
    """Measured at the coarser of the two precisions, so that November is a whole month from 30 October."""
    precision = max(origin.precision, period.precision)
    return Period.around(period.first, precision).first - Period.around(origin.first, precision).first
