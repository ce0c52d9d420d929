"""What a summarizer is given."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from indexer.periods import Period
from indexer.records import IndexedArticle
from summarizer.languages import notes_on_languages

# Told the stage of a piece of work and, where it is known, how much of it is done (0 to 1). It may raise to stop it.
Progress = Callable[[str, float | None], None]


def no_progress(stage: str, done: float | None) -> None:
    pass


@dataclass(frozen=True)
class Focus:
    """What a query asks about, to tell which sentences of a matching article are on the topic.

    All are folded, and `phrases` are runs of words that match by stem. `subjects` are the names that an entry must
    hold, as one who asks for a name within a topic expects. Each lists the names that will do for it.
    """

    phrases: tuple[tuple[str, ...], ...] = ()
    prefixes: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    subjects: tuple[tuple[str, ...], ...] = ()

    def __bool__(self) -> bool:
        return bool(self.phrases or self.prefixes or self.names)


@dataclass(frozen=True)
class Bounds:
    """The dates that entries may have."""

    start: Period | None = None
    end: Period | None = None

    def __contains__(self, period: Period) -> bool:
        return (not self.start or self.start.first <= period.first) and (not self.end or period.last <= self.end.last)


ALL_DATES = Bounds()


@dataclass(frozen=True)
class SubCorpus:
    """The articles that match a query, by date and id. Where too many match, it holds a sample spread over time.

    A landmark may lack the words that its story came to be known by. So some `related` articles may stand among them,
    to be quoted if they tell one, but not counted.
    """

    query: str
    focus: Focus
    articles: Sequence[IndexedArticle]
    matched: int
    bounds: Bounds = ALL_DATES
    advice: Sequence[str] = ()  # Notes on how the query was read.
    is_explained: bool = False  # Whether they say why it is empty.
    related: frozenset[str] = frozenset()

    @property
    def used(self) -> int:
        return len(self.articles) - len(self.related)

    @property
    def notes(self) -> list[str]:
        sampled = f"{self.matched:,} articles match {self.query}: {self.used:,}, spread over time, were used."
        return [sampled] * (self.used != self.matched) + notes_on_languages(self.articles)
