"""A count as a table and as charts, for the formats that people read and for the site."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from indexer.periods import Period
from summarizer.exports.charts import Axis, Bar
from summarizer.exports.safety import one_line
from summarizer.exports.tables import Column
from summarizer.results.count import Count, CountRow

_LONGEST_VALUE = 60


class Series(NamedTuple):
    """One value's rows, in order of time."""

    value: str | None
    rows: list[CountRow]

    @property
    def articles(self) -> dict[str, int]:
        return {row.period: row.articles for row in self.rows if row.period}


def series(count: Count) -> list[Series]:
    """The value with most articles first."""
    by_value = defaultdict(list)
    for row in sorted(count.rows, key=lambda row: Period.parse(row.period).first if row.period else 0):
        by_value[row.value].append(row)
    return sorted(map(Series, by_value, by_value.values()), key=lambda one: -sum(row.articles for row in one.rows))


def bars(one: Series, axis: Axis) -> Iterator[Bar]:
    """One for each period. Bins of equal length would leave gaps between months, which read as none."""
    most = max(one.articles.values())
    for date, articles in one.articles.items():
        yield Bar(*axis.span(date, date), round(100 * articles / most, 1))


def table_rows(count: Count) -> list[CountRow]:
    return [row for one in series(count) for row in one.rows]


def columns(count: Count) -> list[Column]:
    rows = table_rows(count)
    table = [
        Column(one_line(count.by or "").capitalize(), [_shortened(one_line(row.value or "")) for row in rows]),
        Column((count.per or "").capitalize(), [row.period or "" for row in rows]),
        Column("Articles", [f"{row.articles:,}" for row in rows], is_numeric=True),
        Column("Share", [share_words(row.share) for row in rows], is_numeric=True),
    ]
    return [column for column in table if any(column.cells)]


def share_words(share: float) -> str:
    return "<0.1%" if 0 < share < 0.0005 else f"{share:.1%}"


def _shortened(value: str) -> str:
    return value if len(value) <= _LONGEST_VALUE else value[: _LONGEST_VALUE - 1] + "…"
