from dataclasses import dataclass, field

from summarizer.results.listing import Listing


@dataclass(frozen=True)
class Name:
    """`activity` counts its articles by period, and `related` those that it shares with other names.

    `lift` is how many times more often it occurs in the query's articles than in the archive, and `evidence` how
    surely. Only a name's own page has `left_out`: the further articles that say only a short form of it.
    """

    name: str
    articles: int
    forms: list[str]
    type: str | None
    lift: float | None = None
    activity: dict[str, int] = field(default_factory=dict)
    related: dict[str, int] = field(default_factory=dict)
    evidence: float | None = None
    left_out: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class SuggestedMerge:
    """Two names, or two sources, that look like one. Each has its articles in the whole archive."""

    name: str
    articles: int
    into: str
    into_articles: int

    def __str__(self) -> str:
        return f'"{self.name}" ({self.articles:,}) may be "{self.into}" ({self.into_articles:,}).'


@dataclass(frozen=True)
class NameList(Listing):
    query: str
    names: list[Name]
    notes: list[str] = field(default_factory=list)
    suggested_merges: list[SuggestedMerge] = field(default_factory=list)
