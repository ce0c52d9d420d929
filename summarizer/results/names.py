from dataclasses import dataclass, field

from summarizer.results.base import Result


@dataclass(frozen=True)
class Name:
    """`activity` counts its articles by period, and `related` those that it shares with other names.

    `lift` is how many times more often it occurs in the query's articles than in the archive.
    """

    name: str
    articles: int
    forms: list[str]
    type: str | None
    lift: float | None = None
    activity: dict[str, int] = field(default_factory=dict)
    related: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class NameList(Result):
    query: str
    names: list[Name]
    notes: list[str] = field(default_factory=list)
