"""The layout of the HTML export's charts. Places and sizes are percentages, so a chart fits any width."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

from indexer.periods import Period, Precision


class Bar(NamedTuple):
    x: float
    width: float
    height: float


@dataclass(frozen=True)
class Axis:
    """A stretch of time, from one day number to another."""

    first: int
    last: int

    @classmethod
    def over(cls, dates: Iterable[str], margin: float = 0.04) -> Self | None:
        """`margin` is added on each side, as a part of the dates' span."""
        periods = [Period.parse(date) for date in dates]
        if not periods:
            return None
        first, last = min(period.first for period in periods), max(period.last for period in periods)
        room = int((last - first) * margin)
        return cls(max(first - room, Period.of(-9999).first), min(last + room, Period.of(9999).last))

    @property
    def days(self) -> int:
        return self.last - self.first + 1

    @property
    def labels(self) -> list[str]:
        """Labels for the start, the middle and the end. A longer axis gets coarser dates."""
        precision = Precision.DAY if self.days < 500 else Precision.MONTH if self.days < 3000 else Precision.YEAR
        return [Period.around(day, precision).words for day in (self.first, (self.first + self.last) // 2, self.last)]

    def place(self, date: str) -> float:
        period = Period.parse(date)
        return self._percent((period.first + period.last + 1) / 2 - self.first)

    def bars(self, counts: Mapping[str, int], most: int) -> list[Bar]:
        """The counts in `most` bins or fewer, each a whole number of days and no shorter than the finest date."""
        periods = {Period.parse(date): count for date, count in counts.items() if count}
        shortest = min((period.last - period.first + 1 for period in periods), default=1)
        size = max(shortest, -(-self.days // most))
        totals: Counter[int] = Counter()
        for period, count in periods.items():
            if self.first <= (middle := (period.first + period.last) // 2) <= self.last:
                totals[(middle - self.first) // size] += count
        tallest = max(totals.values(), default=1)
        return [
            Bar(self._percent(index * size), self._percent(size), round(max(3, 100 * total / tallest), 1))
            for index, total in sorted(totals.items())
        ]

    def _percent(self, days: float) -> float:
        return round(100 * days / self.days, 2)
