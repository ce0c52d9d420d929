from dataclasses import dataclass, field

from summarizer.results.listing import Listing
from summarizer.results.story import StoryReading


@dataclass(frozen=True)
class Copy:
    """An article that repeats a hit, and is folded into it."""

    article_id: str
    title: str
    published: str | None
    source: str


@dataclass(frozen=True)
class Hit:
    """`marks` are the places in `snippet` that match the query.

    Where an event date or a name matched, `start` and `end` are the place of its sentence in the article's text.
    """

    article_id: str
    title: str
    published: str | None
    source: str
    url: str
    snippet: str
    section: str = ""
    marks: list[list[int]] = field(default_factory=list)
    start: int | None = None
    end: int | None = None
    author: str = ""
    language: str = ""
    fields: dict[str, str] = field(default_factory=dict)
    copies: list[Copy] = field(default_factory=list)


@dataclass(frozen=True)
class SuggestedSearch:
    """Another search to try."""

    query: str
    match: str = "exact"


@dataclass(frozen=True)
class SearchResult(Listing):
    query: str
    total: int
    hits: list[Hit]
    notes: list[str] = field(default_factory=list)
    story: StoryReading | None = None
    suggestions: list[SuggestedSearch] = field(default_factory=list)
