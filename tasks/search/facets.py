"""How a query's articles divide by source, section, collection, name and time."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass

from indexer.periods import Period, Precision
from indexer.query.tree import Clock, Everything, Label, Query
from indexer.stores.protocol import Store
from summarizer.corpus import ALL_DATES, Bounds
from summarizer.results.names import NameList
from tasks.requests import NamesRequest
from tasks.search.merges import all_merges
from tasks.search.names import count_names, list_names
from tasks.search.values import Values
from tasks.upkeep.extractor import recorded
from tasks.upkeep.info import ArchiveInfo, describe

FACETS = (Label.NAME, Label.SECTION, Label.SOURCE, Label.COLLECTION)

_REMEMBERED = 256
_LONGEST_SPAN_IN_DAYS = {Precision.MONTH: 25 * 366, Precision.DAY: 200}
_STRAY_SHARE = 0.04


@dataclass(frozen=True)
class Histogram:
    """`counts` has the matching articles in each day, month or year, and `totals` all of the archive's.

    `left_out` counts the stray event dates, far before or after the rest, that are in neither.
    """

    unit: str
    counts: dict[str, int]
    totals: dict[str, int]
    left_out: int = 0


class Facets:
    """Counts are remembered until the archive changes, since paging and shares ask for the same ones again."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._info = functools.lru_cache(1)(lambda _state: describe(store))
        self._names = functools.lru_cache(_REMEMBERED)(lambda _state, *asked: list_names(store, *asked))
        self._tally = functools.lru_cache(_REMEMBERED)(self._count_values)
        self._periods = functools.lru_cache(_REMEMBERED)(self._count_periods)

    def info(self) -> ArchiveInfo:
        return self._info(self._state())

    def values(self, query: Query, limit: int) -> dict[str, dict[str, int]]:
        """The commonest values of each facet, with their numbers of articles."""
        state = self._state()
        return {label.value: self._tally(state, query, label, limit) for label in FACETS}

    def names(self, request: NamesRequest, limit: int) -> NameList:
        return self._names(self._state(), request, limit)

    def histogram(self, query: Query, clock: Clock, bounds: Bounds = ALL_DATES) -> Histogram:
        """Articles by day, month or year: the finest unit that keeps the bars readable."""
        revision = self._store.revision()
        keeps_strays = clock is Clock.PUBLISHED or (bounds.start and bounds.end)
        unit, counts, left_out = Precision.YEAR, dict[Period, int](), 0
        for finer in (Precision.YEAR, Precision.MONTH, Precision.DAY):
            if counts and max(counts).last - min(counts).first > _LONGEST_SPAN_IN_DAYS[finer]:
                break
            found = _overlapping(self._periods(revision, query, clock, finer), bounds)
            if sum(found.values()) <= sum(counts.values()) / 2:  # Most dates are not that precise.
                break
            unit, counts = finer, found if keeps_strays else without_strays(found)
            left_out = sum(found.values()) - sum(counts.values())
        totals = self._periods(revision, Everything(), clock, unit)
        return Histogram(
            unit.name.lower(),
            {period.iso: count for period, count in counts.items()},
            {period.iso: max(count, totals.get(period, 0)) for period, count in counts.items()},
            left_out,
        )

    def _state(self) -> object:
        """The cache's key. Merges and the end of a reindex change the answers without changing any article."""
        return self._store.revision(), tuple(all_merges(self._store.ledger)), tuple(recorded(self._store).items())

    def _count_values(self, _state: object, query: Query, label: Label, limit: int) -> dict[str, int]:
        if not self._store.is_used(label):
            return {}
        if label is Label.NAME:
            return count_names(self._store, query, limit)
        return Values(self._store, label).commonest(query, limit)

    def _count_periods(self, _revision: str, query: Query, clock: Clock, unit: Precision) -> dict[Period, int]:
        return self._store.histogram(query, clock, unit)


def without_strays(counts: Mapping[Period, int], share: float = _STRAY_SHARE) -> dict[Period, int]:
    """A few mentions of 1066 or 2100 would squeeze a story's own years into one corner of a chart."""
    periods = sorted(counts)
    allowance = share * sum(counts.values())
    first, last = (
        _past_strays(periods, counts, allowance),
        _past_strays(periods[::-1], counts, allowance),
    )
    margin = (last.last - first.first) // 4
    return {period: counts[period] for period in periods if first.first - margin <= period.first <= last.last + margin}


def _past_strays(periods: list[Period], counts: Mapping[Period, int], allowance: float) -> Period:
    for period in periods:
        allowance -= counts[period]
        if allowance < 0:
            break
    return period


def _overlapping(counts: Mapping[Period, int], bounds: Bounds) -> dict[Period, int]:
    start, end = bounds.start, bounds.end
    return {
        period: count
        for period, count in counts.items()
        if (not start or start.first <= period.last) and (not end or period.first <= end.last)
    }
