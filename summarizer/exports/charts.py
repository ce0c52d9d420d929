"""The layout of the HTML export's charts."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from indexer.periods import Period, Precision
from summarizer.exports.axis import TimeAxis


class Bar(NamedTuple):
    x: float
    width: float
    height: float


class Axis(TimeAxis):
    @property
    def labels(self) -> list[str]:
        """Labels for the start, the middle and the end. A longer axis gets coarser dates."""
        precision = Precision.DAY if self.days < 500 else Precision.MONTH if self.days < 3000 else Precision.YEAR
        return [Period.around(day, precision).words for day in (self.first, (self.first + self.last) // 2, self.last)]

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
            Bar(self.x(self.first + index * size), self.x(self.first + size), round(max(3, 100 * total / tallest), 1))
            for index, total in sorted(totals.items())
        ]


def axis_over(dates: Iterable[str], margin: float = 0.04) -> Axis | None:
    return Axis.over(listed, margin) if (listed := list(dates)) else None
