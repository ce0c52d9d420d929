"""Charts as positions from 0 to 100. Templates draw them as SVG, which then fits any width."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from indexer.periods import MONTH_NAMES, Period, Precision, calendar_day
from summarizer.exports.axis import TimeAxis
from summarizer.plurals import counted
from summarizer.results.timeline import Timeline
from tasks.search.facets import Histogram, without_strays

_MOST_TICKS = 9
_MOST_BARS = 320
_TICK_STEPS = {
    Precision.DAY: (1, 2, 7, 14),
    Precision.MONTH: (1, 2, 3, 6),
    Precision.YEAR: (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000),
}
_DAYS = {Precision.DAY: 1, Precision.MONTH: 30.44, Precision.YEAR: 365.25}
_GAP = 0.14  # Of a bar's width.
_LOWEST_BAR = 1.5


class Tick(NamedTuple):
    x: float
    label: str

    @property
    def anchor(self) -> str:
        """A label near an edge stays inside the chart."""
        return "start" if self.x < 4 else "end" if self.x > 95 else "middle"


class Bar(NamedTuple):
    period: Period
    x: float
    width: float
    height: float
    label: str
    is_marked: bool


class Axis(TimeAxis):
    @property
    def ticks(self) -> list[Tick]:
        steps = ((unit, step) for unit, steps in _TICK_STEPS.items() for step in steps)
        unit, step = next((unit, step) for unit, step in steps if self.days / _DAYS[unit] / step <= _MOST_TICKS)
        periods = [period for period in self._round_dates(unit, step) if 0 <= self.x(period.first) <= 97]
        return [Tick(self.x(period.first), _short(period, period is periods[0])) for period in periods]

    def _round_dates(self, unit: Precision, step: int) -> Iterator[Period]:
        if unit is Precision.DAY:
            yield from map(Period.around, range(self.first, self.last + 1, step))
            return
        for year in range(calendar_day(self.first)[0], calendar_day(self.last)[0] + 1):
            if unit is Precision.MONTH:
                yield from (Period.of(year, month) for month in range(1, 13, step))
            elif (year if year > 0 else 1 - year) % step == 0:
                yield Period.of(year)


@dataclass(frozen=True)
class Chart:
    axis: Axis
    bars: list[Bar]
    peak: Bar

    @property
    def unit(self) -> str:
        return self.peak.period.precision.name.lower()

    def on(self, axis: Axis) -> "Chart":
        """The same bars on a wider axis."""
        scale, shift = self.axis.days / axis.days, axis.x(self.axis.first)
        bars = [bar._replace(x=round(shift + bar.x * scale, 3), width=round(bar.width * scale, 3)) for bar in self.bars]
        return Chart(axis, bars, self.peak)


def counts_chart(counts: Mapping[str, int], axis: Axis | None = None) -> Chart | None:
    return bar_chart({Period.parse(date): (count, counted(count, "article")) for date, count in counts.items()}, axis)


def shares_chart(histogram: Histogram) -> Chart | None:
    shares = {date: count / histogram.totals[date] for date, count in histogram.counts.items()}
    return bar_chart(
        {
            Period.parse(date): (share, f"{100 * share:.3g}% of {counted(histogram.totals[date], 'article')}")
            for date, share in shares.items()
        }
    )


def coverage_chart(timeline: Timeline) -> Chart | None:
    """The evidence for every date, with the chosen ones marked."""
    chosen = {Period.parse(entry.date): entry.articles for entry in timeline.entries}
    if not chosen:
        return None
    evidence = chosen | {Period.parse(date): count for date, count in timeline.coverage.items()}
    axis = Axis.over([*chosen, *without_strays(evidence)])
    finest = min(period.precision for period in chosen)
    unit = next((unit for unit in _DAYS if unit >= finest and axis.days / _DAYS[unit] <= _MOST_BARS), Precision.YEAR)
    summed: Counter[Period] = Counter()
    for period, count in evidence.items():
        if period.precision <= unit and axis.first <= period.first <= axis.last:
            summed[Period.around(period.first, unit)] += count
    values = {period: (count, counted(count, "mention")) for period, count in summed.items()}
    marked = {Period.around(period.first, unit) for period in chosen if period.precision <= unit}
    return bar_chart(values, Axis.over([*chosen, *summed]), marked)


def bar_chart(
    values: Mapping[Period, tuple[float, str]],
    axis: Axis | None = None,
    marked: Iterable[Period] = (),
    highest: float = 0,
) -> Chart | None:
    """Each value comes with its label. `highest` is the top of a scale that it shares with other charts."""
    highest = highest or max((value for value, _ in values.values()), default=0)
    if not (values and highest):
        return None
    axis, bars = axis or Axis.over(values), []
    for period, (value, label) in sorted(values.items()):
        x, width = axis.span(period.iso, period.iso)
        height = round(max(_LOWEST_BAR, 100 * value / highest), 2) if value else 0
        bars.append(Bar(period, x, round(width * (1 - _GAP), 3), height, label, period in marked))
    return Chart(axis, bars, max(bars, key=lambda bar: bar.height))


def _short(period: Period, is_first: bool) -> str:
    if period.precision is Precision.YEAR:
        return period.words
    _, month, day = calendar_day(period.first)
    name, year = MONTH_NAMES[month - 1][:3], Period.around(period.first, Precision.YEAR).words
    if period.precision is Precision.MONTH:
        return year if month == 1 else f"{name} {year}"
    return f"{day} {name} {year}" if is_first else f"{day} {name}"
