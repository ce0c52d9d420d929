from dataclasses import dataclass, field

from summarizer.results.base import Result
from summarizer.results.story import StoryReading


@dataclass(frozen=True)
class Hit:
    """`marks` are the places in `snippet` that match the query."""

    article_id: str
    title: str
    published: str | None
    source: str
    url: str
    snippet: str
    section: str = ""
    marks: list[list[int]] = field(default_factory=list)


@dataclass(frozen=True)
class SearchResult(Result):
    query: str
    total: int
    hits: list[Hit]
    notes: list[str] = field(default_factory=list)
    story: StoryReading | None = None
