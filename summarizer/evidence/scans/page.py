"""A scanned page as its sentences: which hold a subject's words, and which belong to one item."""

import bisect
import functools
import itertools
from collections.abc import Iterable, Sequence

from indexer.languages import Language
from indexer.periods import Precision
from indexer.records import DateMention, IndexedArticle, NameMention
from indexer.words import fold
from summarizer.evidence.narrowing import narrowed
from summarizer.languages import language_of

_RUNNING_TEXT = 0.3  # The share of words that start in lower case.
_LONGEST_DATELINE = 14  # Words.
_HEADING_LINES = 3
_STALE_DAYS = 2
_TELLING_LETTERS = 6  # Of a stem. Its last may not be its words': "rise" is that of "rising".

Term = tuple[str, ...]  # Stems in a row, or one prefix that ends in *.


class Page:
    """A row is a sentence. `names` are folded, and count as terms."""

    def __init__(self, indexed: IndexedArticle, terms: Sequence[Term], names: Sequence[str] = ()) -> None:
        self.indexed, self.language, self._terms, self._names = indexed, language_of(indexed), terms, names
        self._texts = [indexed.article.text[start:end] for start, end in indexed.sentences]
        self._starts = [span.start for span in indexed.sentences]

    @functools.cached_property
    def held(self) -> dict[int, set[Term]]:
        """The terms of each sentence that has any. Only those that have a term's letters are stemmed."""
        squeezed = fold("\0".join(self._texts)).replace("-\n", "").replace("\n", "")
        found: dict[int, set[Term]] = {}
        for term in self._terms:
            pieces = squeezed.split(max(term, key=len).rstrip("*")[:_TELLING_LETTERS].rstrip("ei") or term[0][0])
            for row in set(itertools.accumulate(piece.count("\0") for piece in pieces[:-1])):
                if holds(self._texts[row], term, self.language):
                    found.setdefault(row, set()).add(term)
        for mention in self.indexed.names if self._names else ():
            if mention.start < mention.end and fold(mention.name) in self._names:
                found.setdefault(_row(self._starts, mention), set()).add((fold(mention.name),))
        return found

    def terms_near(self, reach: int) -> dict[int, set[Term]]:
        """For each sentence of running text with a term: those of the sentences around it, and of a heading above."""
        return {
            row: set().union(*(self.held.get(other, ()) for other in self._with_heading(self.run(row, reach))))
            for row in sorted(self.held)
            if self._is_running_text(row)
        }

    def run(self, row: int, reach: int) -> range:
        """The sentences on each side of one, as far as a heading or a dateline."""
        first = last = row
        while first > max(0, row - reach) and self._is_running_text(first - 1):
            first -= 1
        while last < min(len(self._texts) - 1, row + reach) and self._is_running_text(last + 1):
            last += 1
        return range(first, last + 1)

    def clipping(self, rows: Iterable[int] | None = None) -> IndexedArticle:
        """With only those of these sentences, or of all, that are running text and can be dated."""
        chosen = range(len(self._texts)) if rows is None else rows
        kept = (row for row in sorted(set(chosen)) if self._is_running_text(row) and not self._is_stale(row))
        return narrowed(self.indexed, tuple(self.indexed.sentences[row] for row in kept))

    def _with_heading(self, run: range) -> range:
        first = run.start
        while first > max(0, run.start - _HEADING_LINES) and not self._is_running_text(first - 1):
            first -= 1
        return range(first, run.stop)

    def _is_running_text(self, row: int) -> bool:
        return _is_running_text(self._texts[row])

    def _is_stale(self, row: int) -> bool:
        """Whether it names no day, and stands in a dispatch that is older than the page which would date it."""
        published, days = self.indexed.article.published, self._days
        if not published or row in days:
            return False
        for above in range(row - 1, -1, -1):
            if above in days and _may_be_dateline(self._texts[above]):
                return published.first - days[above] >= _STALE_DAYS
            if self._texts[above].isupper():
                break
        return False

    @functools.cached_property
    def _days(self) -> dict[int, int]:
        return days_named(self.indexed)


def days_named(indexed: IndexedArticle) -> dict[int, int]:
    """The first day that each sentence names, by its row."""
    starts = [span.start for span in indexed.sentences]
    days = (date for date in reversed(indexed.dates) if date.period.precision is Precision.DAY)
    return {_row(starts, date): date.period.first for date in days}


def holds(text: str, term: Term, language: Language) -> bool:
    if term[-1].endswith("*"):
        return term[-1].rstrip("*") in fold(language.scans.rejoined(text, if_possible=True))
    return f" {' '.join(term)} " in _stems(text, language)


def _row(starts: Sequence[int], mention: DateMention | NameMention) -> int:
    return bisect.bisect(starts, mention.start) - 1


@functools.lru_cache(maxsize=1 << 14)
def _stems(text: str, language: Language) -> str:
    return f" {' '.join(language.stems(language.scans.rejoined(text, if_possible=True)))} "


@functools.lru_cache(maxsize=1 << 14)
def _is_running_text(text: str) -> bool:
    """The end of a broken word starts in lower case in a heading too, so only words after a space count."""
    found = text.split(" ")
    return sum(word[:1].islower() for word in found) >= _RUNNING_TEXT * len(found) and not _may_be_dateline(text)


def _may_be_dateline(text: str) -> bool:
    found = text.split(" ")
    return len(found) <= _LONGEST_DATELINE and not any(word[:1].islower() and len(word) > 3 for word in found)
