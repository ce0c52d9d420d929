"""What the addresses of searches, timelines, comparisons and lists of names say."""

from typing import Annotated, Any, Literal, Self

import msgspec

from indexer.periods import Period, Precision
from indexer.query.parser import parse, quote
from indexer.query.tree import Clock, Or
from summarizer.corpus import Bounds
from summarizer.results.timeline import Quote
from tasks.documents.saved import Saved
from tasks.documents.swaps import Swap
from tasks.requests import ComparisonRequest, TimelineRequest, bounds
from tasks.search.facets import FACETS
from webui.addresses import Parameters, View, parameters_for
from webui.charts import Axis

MOST_NAMES = 200

_ZOOM_DAYS = 15


class Selection(Parameters, frozen=True):
    """A query, narrowed by facets and by a range of publication or event dates."""

    query: str = ""
    name: tuple[str, ...] = ()
    section: tuple[str, ...] = ()
    source: tuple[str, ...] = ()
    collection: tuple[str, ...] = ()
    start: str | None = msgspec.field(default=None, name="from")
    end: str | None = msgspec.field(default=None, name="to")
    clock: Clock = Clock.PUBLISHED

    @property
    def filters(self) -> list[tuple[str, str]]:
        return [(facet.value, value) for facet in FACETS for value in getattr(self, facet.value)]

    @property
    def bounds(self) -> Bounds:
        return bounds(self.start, self.end)

    @property
    def topic(self) -> str:
        """The query with its facets, in the query language."""
        return narrowed(self.query, *(f"{facet}:{quote(value)}" for facet, value in self.filters))

    @property
    def whole_query(self) -> str:
        return narrowed(self.topic, _dated(self.clock, self.bounds)) if self.start or self.end else self.topic


class SearchView(Selection, View, frozen=True):
    endpoint = "search.page"

    measure: Literal["count", "share"] = "count"
    order: Literal["newest", "oldest"] = "newest"
    page: Annotated[int, msgspec.Meta(ge=1, le=10**7)] = 1

    def toggling(self, facet: str, value: str) -> Self:
        return self.but(**{facet: _toggled(getattr(self, facet), value)}, page=1)


_TimelineParameters: Any = parameters_for(TimelineRequest)
_ComparisonParameters: Any = parameters_for(ComparisonRequest)


class TimelineView(_TimelineParameters, View, frozen=True):
    """`saved` is the saved work that this view is an edit of."""

    endpoint = "summaries.timeline"

    swaps: tuple[str, ...] = ()
    saved: str | None = None

    @property
    def bounds(self) -> Bounds:
        return bounds(self.start, self.end)

    @property
    def request(self) -> TimelineRequest:
        """Pins outside the range are left out, but stay in the address for when the analyst zooms out again."""
        pins = tuple(sorted(pin for pin in self.pins if Period.parse(pin) in self.bounds))
        return TimelineRequest(**_shared_fields(self.but(pins=pins), TimelineRequest))

    @property
    def chosen_sentences(self) -> list[Swap]:
        return [Swap.parse(swap) for swap in self.swaps]

    def pinning(self, date: str) -> Self:
        return self.but(pins=(*self.pins, date))

    def unpinning(self, date: str) -> Self:
        """An entry may be pinned by a day within it, or by the month around it."""
        entry, pins = Period.parse(date), map(Period.parse, self.pins)
        return self.but(pins=tuple(pin.iso for pin in pins if pin not in entry and entry not in pin))

    def toggling_reject(self, date: str) -> Self:
        return self.unpinning(date).but(rejects=_toggled(self.rejects, date))

    def swapping(self, date: str, slot: int, sentence: Quote) -> Self:
        others = (swap for swap in self.chosen_sentences if (swap.date, swap.slot) != (date, slot))
        return self.but(swaps=tuple(map(str, (*others, Swap(date, slot, sentence.start, sentence.article_id)))))

    def unswapping(self, date: str) -> Self:
        return self.but(swaps=tuple(str(swap) for swap in self.chosen_sentences if swap.date != date))

    def zooming(self, date: str) -> Self:
        """Into a month or a year itself, or the weeks around a day."""
        period = Period.parse(date)
        if period.precision is not Precision.DAY:
            return self.but(start=date, end=date, precision="auto")
        weeks = Axis.of_days(period.first - _ZOOM_DAYS, period.last + _ZOOM_DAYS)
        return self.but(start=Period.around(weeks.first).iso, end=Period.around(weeks.last).iso)


class ComparisonView(_ComparisonParameters, View, frozen=True):
    endpoint = "summaries.comparison"

    saved: str | None = None

    @property
    def bounds(self) -> Bounds:
        return bounds(self.start, self.end)

    @property
    def request(self) -> ComparisonRequest:
        return ComparisonRequest(**_shared_fields(self, ComparisonRequest))


class NamesView(View, frozen=True):
    endpoint = "names.page"

    query: str = ""
    by: Literal["articles", "lift"] = "articles"
    limit: Annotated[int, msgspec.Meta(ge=1, le=MOST_NAMES)] = 25


def view_of(saved: Saved) -> TimelineView | ComparisonView:
    if isinstance(saved.request, ComparisonRequest):
        return ComparisonView(**_shared_fields(saved.request, ComparisonView), saved=saved.id)
    swaps = tuple(map(str, saved.swaps))
    return TimelineView(**_shared_fields(saved.request, TimelineView), swaps=swaps, saved=saved.id)


def narrowed(query: str, *filters: str) -> str:
    """Each part is parsed on its own, so that an error points into what the analyst typed."""
    parts = [part for part in (query, *filters) if part.strip() not in ("", "*")]
    bracketed = (f"({part})" if isinstance(parse(part), Or) and len(parts) > 1 else part for part in parts)
    return " ".join(bracketed) or "*"


def articles_behind(query: str, within: Bounds) -> SearchView:
    """The articles that a summary counts: those that were published in its range, or speak of a date in it."""
    if not (within.start or within.end):
        return SearchView(query)
    return SearchView(narrowed(query, " OR ".join(_dated(clock, within) for clock in Clock)))


def any_of_names(*names: str) -> str:
    return " OR ".join(f"name:{quote(name)}" for name in names)


def _dated(clock: Clock, within: Bounds) -> str:
    return f"{clock}:{within.start or ''}..{within.end or ''}"


def _shared_fields(record: object, other: Any) -> dict[str, Any]:
    """The record's values for the fields that the other class has too."""
    return {name: getattr(record, name) for name in other.__match_args__ if hasattr(record, name)}


def _toggled(values: tuple[str, ...], value: str) -> tuple[str, ...]:
    return tuple(other for other in values if other != value) if value in values else (*values, value)
