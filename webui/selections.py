"""The articles that the address of a search selects, for its page and for the API alike."""

import dataclasses
from typing import Annotated, Literal

import msgspec

from indexer.query.parser import quote
from indexer.query.tree import Clock
from summarizer.corpus import Bounds
from tasks.requests import SearchRequest, bounds
from tasks.search.facets import FACETS
from tasks.search.stories.question import has_words
from webui.addresses import Parameters
from webui.query_text import dated_within, narrowed, story_words


class Selection(Parameters, frozen=True):
    """A query's matches or its story, narrowed by facets and by a range of publication or event dates.

    Each `field` is a filter's name, a colon and a value. Each `facet` is a further field to count by.
    """

    query: str = ""
    name: tuple[str, ...] = ()
    section: tuple[str, ...] = ()
    source: tuple[str, ...] = ()
    collection: tuple[str, ...] = ()
    field: tuple[Annotated[str, msgspec.Meta(pattern=r"^\w+:")], ...] = ()
    facet: tuple[str, ...] = ()
    start: str | None = msgspec.field(default=None, name="from")
    end: str | None = msgspec.field(default=None, name="to")
    clock: Clock = Clock.PUBLISHED
    match: Literal["exact", "story"] = "exact"
    drop_terms: tuple[str, ...] = ()
    drop_articles: tuple[str, ...] = ()

    @property
    def seeks_story(self) -> bool:
        return self.match == "story" and has_words(narrowed(self.query))

    @property
    def request(self) -> SearchRequest:
        query = self.query if self.seeks_story else self.whole_query
        return SearchRequest(query, self.match, drop_terms=self.drop_terms, drop_articles=self.drop_articles)

    @property
    def narrowing(self) -> str:
        """A story is found first and narrowed then, so that a facet gives as many articles as it promised."""
        return msgspec.structs.replace(self, query="").whole_query if self.seeks_story else "*"

    @property
    def marked(self) -> str:
        """The query whose words are marked in an article. Of a question, only those that say what it is about."""
        return " ".join(story_words(self.query)) if self.seeks_story else self.query

    @property
    def filters(self) -> list[tuple[str, str]]:
        fields = ((name, value) for name, _, value in (field.partition(":") for field in self.field))
        return [*((facet.value, value) for facet in FACETS for value in getattr(self, facet.value)), *fields]

    @property
    def bounds(self) -> Bounds:
        return bounds(self.start, self.end)

    @property
    def faceted(self) -> list[str]:
        """The fields that are counted whether or not they are among the archive's usual facets."""
        return [*(name for name, _ in self.filters), *self.facet]

    @property
    def topic(self) -> str:
        """The query with its facets, in the query language."""
        return narrowed(self.query, *(f"{facet}:{quote(value)}" for facet, value in self.filters))

    @property
    def whole_query(self) -> str:
        return narrowed(self.topic, dated_within(self.clock, self.bounds)) if self.start or self.end else self.topic


class OrderedSelection(Selection, frozen=True):
    sort: Literal["date", "relevance"] | None = None
    order: Literal["newest", "oldest"] = "newest"
    copies: Literal["show", "fold"] = "show"

    @property
    def oldest_first(self) -> bool:
        return self.order == "oldest"

    @property
    def ordered_request(self) -> SearchRequest:
        return dataclasses.replace(self.request, sort=self.sort, copies=self.copies)
