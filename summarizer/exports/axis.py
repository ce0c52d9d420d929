"""A chart's stretch of time, for the exports and the site. Places are percentages, so a chart fits any width."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from indexer.periods import Period

_EARLIEST, _LATEST = Period.of(-9999).first, Period.of(9999).last


@dataclass(frozen=True)
class TimeAxis:
    """Day numbers from `first` to `last`."""

    first: int
    last: int

    @classmethod
    def over(cls, dates: Iterable[str | Period], margin: float = 0) -> Self:
        """`margin` is added on each side, as a part of the dates' span."""
        periods = [Period.parse(str(date)) for date in dates]
        first, last = min(period.first for period in periods), max(period.last for period in periods)
        extra = int((last - first) * margin)
        return cls.of_days(first - extra, last + extra)

    @classmethod
    def of_days(cls, first: int, last: int) -> Self:
        """Cut to the days that a date can name."""
        return cls(max(first, _EARLIEST), min(last, _LATEST))

    @property
    def days(self) -> int:
        return self.last + 1 - self.first

    def x(self, day: float) -> float:
        return round(100 * (day - self.first) / self.days, 3)

    def middle(self, date: str) -> float:
        period = Period.parse(date)
        return self.x((period.first + period.last + 1) / 2)

    def span(self, start: str, end: str) -> tuple[float, float]:
        """The left edge and the width."""
        left = self.x(Period.parse(start).first)
        return left, round(self.x(Period.parse(end).last + 1) - left, 3)
