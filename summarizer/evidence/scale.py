"""The unit of a timeline's dates: days, months or years."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from indexer.periods import Period, Precision, calendar_day
from summarizer.arrays import Array
from summarizer.corpus import SubCorpus


@dataclass(frozen=True)
class Scale:
    """Numbers days, months or years consecutively. Such a number is called a slot."""

    precision: Precision

    def slot(self, period: Period) -> int:
        """The slot in which a period starts."""
        if self.precision is Precision.DAY:
            return period.first
        year, month, _ = calendar_day(period.first)
        return year * 12 + month - 1 if self.precision is Precision.MONTH else year

    def slots_of_days(self, days: Array) -> Array:
        if self.precision is Precision.DAY:
            return days
        distinct, rows = np.unique(days, return_inverse=True)
        return np.array([self.slot(Period.around(day)) for day in distinct.tolist()], int)[rows]

    def slots(self, period: Period) -> tuple[int, int]:
        """The slots in which a period starts and ends."""
        return self.slot(period), self.slot(Period.around(period.last))

    def period(self, slot: int) -> Period:
        if self.precision is Precision.DAY:
            return Period.around(slot)
        return Period.of(slot // 12, slot % 12 + 1) if self.precision is Precision.MONTH else Period.of(slot)

    def places(self, period: Period) -> bool:
        """Whether a period lies in one slot. "2010" names no day, and none is invented for it."""
        return period.precision <= self.precision


def choose_scale(corpus: SubCorpus, precision: str) -> Scale:
    """With `auto`, the finest unit that most of the sentences are dated in."""
    if precision != "auto":
        return Scale(Precision[precision.upper()])
    counts: Counter[Precision] = Counter()
    for indexed in corpus.articles:
        published = indexed.article.published
        mentioned = [mention.period for mention in indexed.dates if mention.period in corpus.bounds]
        if published and published in corpus.bounds and not _is_history(mentioned, published):
            counts[published.precision] += len(indexed.sentences)
        else:
            counts.update(period.precision for period in mentioned)
    if 2 * counts[Precision.DAY] >= counts.total():
        return Scale(Precision.DAY)
    in_months = 2 * (counts[Precision.DAY] + counts[Precision.MONTH]) >= counts.total()
    return Scale(Precision.MONTH if in_months else Precision.YEAR)


def _is_history(mentioned: list[Period], published: Period) -> bool:
    """An encyclopedia's page has a date too, but it is not that of the events on the page."""
    long_ago = sum(period.last < published.first - 3 * 365 for period in mentioned)
    return long_ago >= 5 and long_ago > 0.7 * len(mentioned)
