"""What the addresses of searches, timelines and comparisons say."""

from typing import Annotated, Any, Literal, Self

import msgspec
from flask import url_for
from werkzeug.datastructures import MultiDict

from indexer.periods import Period
from indexer.query.tree import Clock
from summarizer.corpus import Bounds
from summarizer.results.timeline import Entry
from tasks.documents.history import Saved
from tasks.requests import ComparisonRequest, SearchRequest, TimelineRequest, bounds
from tasks.search.facets import FACETS
from tasks.search.stories.question import has_words, is_plain
from webui.addresses import View, parameters_for
from webui.query_text import dated_within, narrowed, story_words
from webui.selections import OrderedSelection

_DECIDES_A_STORY = ("from", "to", "match", "drop-term", "drop-article")


class _StoryEdits:
    """The edits that searches and timelines share. Drops stay in an exact address, for when the story is back."""

    __slots__ = ()

    def can_drop(self: Any, term: str) -> bool:
        """Not if that leaves nothing of the query, or only a word such as "timeline"."""
        now, then = (story_words(self.query, *self.drop_terms, *more) for more in ((), (term,)))
        return not set(now).isdisjoint(then)

    def toggling_term(self: Any, term: str) -> Any:
        return self.but(drop_terms=_toggled(self.drop_terms, term))

    def toggling_article(self: Any, article_id: str) -> Any:
        return self.but(drop_articles=_toggled(self.drop_articles, article_id))

    def as_exact(self: Any) -> Any:
        return self.but(match="exact")

    def asking(self: Any, query: str) -> Any:
        return self.but(query=query, drop_terms=())


class SearchView(OrderedSelection, View, _StoryEdits, frozen=True):
    endpoint = "search.page"

    drop_terms: tuple[str, ...] = msgspec.field(default=(), name="drop-term")  # As in a timeline's address.
    drop_articles: tuple[str, ...] = msgspec.field(default=(), name="drop-article")
    measure: Literal["count", "share"] = "count"
    page: Annotated[int, msgspec.Meta(ge=1, le=10**7)] = 1

    @property
    def request(self) -> SearchRequest:
        return SearchRequest(self.whole_query) if self.match == "exact" else super().request

    @property
    def ordering(self) -> str:
        is_by_relevance = self.seeks_story and self.order == "newest" if not self.sort else self.sort == "relevance"
        return "relevance" if is_by_relevance else self.order

    @property
    def timeline(self) -> "TimelineView":
        view = TimelineView(self.topic, self.start, self.end)
        drops = {"drop_terms": self.drop_terms, "drop_articles": self.drop_articles}
        return view.as_story().but(**drops) if self.seeks_story else view

    def ordered(self, ordering: str) -> Self:
        if ordering == "relevance":
            return self.but(sort="relevance", order="newest", page=1)
        return self.but(sort="date" if self.seeks_story else None, order=ordering, page=1)

    def as_story(self) -> Self:
        return self.but(match="story")

    def toggling(self, facet: str, value: str) -> Self:
        if facet not in FACETS:
            facet, value = "field", f"{facet}:{value}"
        return self.but(**{facet: _toggled(getattr(self, facet), value)}, page=1)

    def suggested(self, whole_query: str) -> Self:
        """The view of a query that was offered for this one. Facets and a range that it still ends with stay apart."""
        blank = self.but(query="", page=1, match="exact")
        for kept in (*(blank.but(clock=clock) for clock in (self.clock, *Clock)), blank.but(start=None, end=None)):
            query, is_kept, after = f" {whole_query}".rpartition(f" {kept.whole_query}")
            if is_kept and not after and not query.endswith((" AND", " OR", " NOT")):
                return kept.but(query=query.strip())
        return type(self)(whole_query, sort=self.sort, order=self.order, copies=self.copies)


_TimelineParameters: Any = parameters_for(TimelineRequest)
_ComparisonParameters: Any = parameters_for(ComparisonRequest)


class TimelineView(_TimelineParameters, View, _StoryEdits, frozen=True):
    """`swaps` and `saved` are in the addresses of release 1.0, which carried a timeline's edits."""

    endpoint = "summaries.timeline"

    swaps: tuple[str, ...] = ()
    saved: str | None = None

    @classmethod
    def read(cls, arguments: MultiDict[str, str]) -> Self:
        """An address with edits and no `match` is from release 1.0, and its edits were made to an exact timeline."""
        view = super().read(arguments)
        is_newer = arguments.get("match", "").strip() or view.drop_terms or view.drop_articles
        return view.as_exact() if view.is_edited and not is_newer else view

    @property
    def is_edited(self) -> bool:
        return bool(self.pins or self.rejects or self.swaps or self.saved)

    @property
    def seeks_story(self) -> bool:
        return is_plain(self.query) if self.match == "auto" else self.match == "story" and has_words(self.query)

    @property
    def articles(self) -> SearchView:
        view = articles_behind(self.query, self.bounds, self.seeks_story)
        return view.but(drop_terms=self.drop_terms, drop_articles=self.drop_articles) if self.seeks_story else view

    @property
    def bounds(self) -> Bounds:
        return bounds(self.start, self.end)

    @property
    def request(self) -> TimelineRequest:
        """Pins outside the range are left out, but stay in the address for when it is widened."""
        pins = tuple(sorted(pin for pin in self.pins if Period.parse(pin) in self.bounds))
        view = self if self.seeks_story else self.but(drop_terms=(), drop_articles=())
        return TimelineRequest(**_shared_fields(view.but(pins=pins), TimelineRequest))

    @property
    def queries(self) -> tuple[str, ...]:
        return (self.query,)

    def as_story(self) -> Self:
        return self.but(match="auto" if is_plain(self.query) else "story")

    def evidence_url(self, entry: Entry) -> str:
        story = self.but(match="story").arguments() if self.seeks_story else {}
        kept = {name: value for name, value in story.items() if name in _DECIDES_A_STORY}
        listed = {"date": entry.date, "q": self.query, "articles": entry.articles, "id": entry.article_ids}
        return url_for("articles.evidence", **listed, **kept)

    def arguments(self) -> dict[str, Any]:
        return super().arguments() | ({"match": self.match} if self.is_edited else {})


class ComparisonView(_ComparisonParameters, View, frozen=True):
    endpoint = "summaries.comparison"

    saved: str | None = None

    @property
    def bounds(self) -> Bounds:
        return bounds(self.start, self.end)

    @property
    def queries(self) -> tuple[str, ...]:
        return self.query_a, self.query_b

    @property
    def request(self) -> ComparisonRequest:
        return ComparisonRequest(**_shared_fields(self, ComparisonRequest))


def view_of(saved: Saved) -> TimelineView | ComparisonView:
    request = saved.document.request
    if isinstance(request, ComparisonRequest):
        return ComparisonView(**_shared_fields(request, ComparisonView), saved=saved.id)
    return TimelineView(**_shared_fields(request, TimelineView))


def articles_behind(query: str, within: Bounds, is_story: bool = False) -> SearchView:
    """The articles that a summary counts: those that were published in its range, or speak of a date in it."""
    if within.start or within.end:
        query = narrowed(query, " OR ".join(dated_within(clock, within) for clock in Clock))
    return SearchView(query, match="story", sort="date") if is_story else SearchView(query)


def _shared_fields(record: object, other: Any) -> dict[str, Any]:
    """The record's values for the fields that the other class has too."""
    return {name: getattr(record, name) for name in other.__match_args__ if hasattr(record, name)}


def _toggled(values: tuple[str, ...], value: str) -> tuple[str, ...]:
    return tuple(other for other in values if other != value) if value in values else (*values, value)
