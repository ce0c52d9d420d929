"""What the store counts for a comparison. Each count is that of a search, so copies and boilerplate are in it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from indexer.periods import Period, Precision
from indexer.query.parser import parse, quote
from indexer.query.tree import Among, And, Clock, Dated, Label, Labelled, Or, Phrase, Query
from indexer.stores.protocol import Store
from indexer.words import words
from summarizer.corpus import Bounds
from summarizer.results.comparison import Attention, Counts, Coverage
from tasks.requests import ComparisonRequest, bounds
from tasks.search.facets import without_strays
from tasks.search.queries import resolve
from tasks.search.retrieval import within
from tasks.search.stories.question import has_words

_OUTLETS = (Label.SOURCE, Label.COLLECTION)
_ENOUGH_PERIODS, _ARTICLES_A_PERIOD = 4, 10  # With fewer articles, a share is mostly noise.
_LONGEST_SPAN = {Precision.MONTH: 10 * 366, Precision.DAY: 125}  # In days. Beyond it, the next coarser unit is used.


@dataclass(frozen=True)
class Census:
    store: Store
    request: ComparisonRequest

    @cached_property
    def limits(self) -> Bounds:
        return bounds(self.request.start, self.request.end)

    @cached_property
    def sides(self) -> list[Query]:
        return [self._articles_of(query) for query in self._queries]

    @cached_property
    def overlap(self) -> int:
        return self.store.count(And(tuple(self.sides)))

    def on_both_sides(self, ids: Collection[str]) -> frozenset[str]:
        return frozenset(self.store.ids(And((*self.sides, Among(tuple(ids))))) if self.overlap else ())

    def holding(self, phrase: str) -> list[Query]:
        """Each side's articles that hold the phrase."""
        return [And((side, Phrase(tuple(words(phrase))))) for side in self.sides]

    def search(self, phrase: str) -> Counts:
        first, second = self.holding(phrase)
        both = self.store.count(And((first, self.sides[1]))) if self.overlap else 0
        return Counts(self.store.count(first), self.store.count(second), both)

    def coverage(self) -> list[Coverage]:
        """Each side as a share of its own outlets, so that an outlet that prints more does not seem to care more."""
        wholes = map(_outlets_of, self._queries)
        return [
            Coverage(self._clock.value, whole, self.over_time(side, within(resolve(whole, self.store), self.limits)))
            for side, whole in zip(self.sides, wholes, strict=True)
        ]

    def over_time(self, part: Query, whole: Query) -> list[Attention]:
        """In the periods that suit both sides."""
        unit, span = self._calendar
        counts, totals = (self.store.histogram(query, self._clock, unit) for query in (part, whole))
        return [
            Attention(period.iso, count, totals[period], round(count / totals[period], 4))
            for period, count in counts.items()
            if period in span and period in totals  # An article may have been removed between the two counts.
        ]

    @property
    def _queries(self) -> tuple[str, str]:
        return self.request.query_a, self.request.query_b

    @cached_property
    def _clock(self) -> Clock:
        """Histories have no date of publication, and are placed by the dates that they speak of."""
        either = Or(tuple(self.sides))
        is_news = 4 * self.store.count(And((either, Dated(Clock.PUBLISHED)))) >= self.store.count(either)
        return Clock.PUBLISHED if is_news else Clock.EVENT

    @cached_property
    def _calendar(self) -> tuple[Precision, Bounds]:
        """The finest unit that keeps the periods few and full, and most of the articles dated, with its range."""
        unit, counts = Precision.YEAR, self._periods(Precision.YEAR)
        for finer, longest in _LONGEST_SPAN.items():
            if not counts or max(counts).last - min(counts).first > longest:
                break
            found = self._periods(finer)
            is_thin = len(counts) >= _ENOUGH_PERIODS and sum(found.values()) < _ARTICLES_A_PERIOD * len(found)
            if is_thin or 2 * sum(found.values()) < sum(counts.values()):
                break
            unit, counts = finer, found
        return unit, Bounds(min(counts), max(counts)) if counts else self.limits

    def _periods(self, unit: Precision) -> dict[Period, int]:
        start, end = self.limits.start, self.limits.end
        counts = {
            period: count
            for period, count in self.store.histogram(Or(tuple(self.sides)), self._clock, unit).items()
            if (not start or start.first <= period.last) and (not end or period.first <= end.last)
        }
        return without_strays(counts) if counts and self._clock is Clock.EVENT else counts

    def _articles_of(self, query: str) -> Query:
        if self.request.match != "story" or not has_words(query):
            return within(resolve(query, self.store), self.limits)
        from tasks.search.stories.story import find_story

        story = find_story(self.store, query, self.limits)
        return Among(tuple(indexed.article.id for indexed in story.articles[: story.size]))


def _outlets_of(query: str) -> str:
    """The query's filters on sources and collections alone. It is `*` if it has none, or nothing else."""
    tree = parse(query)
    parts = tree.parts if isinstance(tree, And) else (tree,)
    filters = [written for part in parts if (written := _filter(part.parts if isinstance(part, Or) else (part,)))]
    return " ".join(filters) if 0 < len(filters) < len(parts) else "*"


def _filter(choices: Sequence[Query]) -> str | None:
    written = [f"{c.label}:{quote(c.value)}" for c in choices if isinstance(c, Labelled) and c.label in _OUTLETS]
    if len(written) < len(choices):
        return None
    return f"({' OR '.join(written)})" if len(written) > 1 else written[0]
