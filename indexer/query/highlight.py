"""Why an article matches a query: its words, names and dates, and the sentence that shows them."""

import bisect
import functools
import itertools
from typing import NamedTuple

from indexer.languages import for_code
from indexer.languages.scans import is_scan
from indexer.query.finder import Finder, Words
from indexer.query.tree import Clock, Dated, Label, Labelled, LabelStarting, Query, wanted
from indexer.records import IndexedArticle, Span
from indexer.words import fold, located_words

SNIPPET_LENGTH = 280
_LEAD = 90  # Of a long sentence, what is shown before the match.
_LONGEST_WORD = 40  # A longer one is cut, as in a script without spaces.
_OPENING_SENTENCES = 6
_MOST_SENTENCES = 50  # Of those with a date or a name, how many are read for the query's words.


class Snippet(NamedTuple):
    """`marks` are places in `text`. `sentence` is the place in the article of the date or name that matched."""

    text: str
    marks: list[Span]
    sentence: Span | None


class Highlighter:
    def __init__(self, query: Query) -> None:
        leaves = list(wanted(query))
        self._finder = Finder(leaves)
        named = [leaf for leaf in leaves if isinstance(leaf, Labelled | LabelStarting) and leaf.label is Label.NAME]
        self._names = {fold(leaf.value) for leaf in named if isinstance(leaf, Labelled)}
        self._name_prefixes = tuple(fold(leaf.prefix) for leaf in named if isinstance(leaf, LabelStarting))
        self._ranges = [leaf for leaf in leaves if isinstance(leaf, Dated) and leaf.clock is Clock.EVENT]

    def matches(self, text: str, language: str) -> list[Span]:
        """The places of the query's words and phrases in a text, in order."""
        if not self._finder.leaves:
            return []
        located = list(located_words(text))
        found = self._finder.find(Words(text, [language], [word for _, word in located])).values()
        runs = {run for occurrence in itertools.chain(*found) for run in occurrence}
        return sorted({Span(located[run[0]][0].start, located[run[-1]][0].end) for run in runs})

    def snippet(self, indexed: IndexedArticle) -> Snippet:
        """A short passage from the sentence with the date or name that matched, or else from the first with words."""
        text, language = indexed.article.text, indexed.article.language
        dated, named = self._dated(indexed), self._named(indexed)
        sentence, mention = self._best_sentence(indexed, dated, named)
        first = mention or self._first_match(text[: _opening(indexed)], language) or self._first_match(text, language)
        first = first or self._broken_match(indexed) or Span(0, 0)
        start = max((span.start for span in indexed.sentences if span.start <= first.start), default=0)
        opening = closing = ""
        if first.end > start + SNIPPET_LENGTH and first.start > start + _LEAD:
            start, opening = text.find(" ", first.start - _LEAD, first.start) + 1 or first.start, "… "
        if (end := max(start + SNIPPET_LENGTH, first.end)) < len(text):
            gap = text.rfind(" ", max(first.end, end - _LONGEST_WORD), end + 1)
            end, closing = end if gap < 0 else gap, " …"
        passage = opening + text[start:end].replace("\n", " ") + closing
        shift = len(opening) - start
        shown = (span for span in (*dated, *named) if start <= span.start and span.end <= end)
        marks = [Span(span.start + shift, span.end + shift) for span in shown]
        return Snippet(passage, _without_overlaps(self.matches(passage, language) + marks), sentence)

    def _dated(self, indexed: IndexedArticle) -> list[Span]:
        return [
            Span(start, end)
            for start, end, period in indexed.dates
            if any(asked.first <= period.first and period.last <= asked.last for asked in self._ranges)
        ]

    def _named(self, indexed: IndexedArticle) -> list[Span]:
        if not (self._names or self._name_prefixes):
            return []
        return [
            Span(start, end)
            for start, end, name, _ in indexed.names
            if start < end and (fold(name) in self._names or fold(name).startswith(self._name_prefixes))
        ]

    def _best_sentence(
        self, indexed: IndexedArticle, dated: list[Span], named: list[Span]
    ) -> tuple[Span, Span] | tuple[None, None]:
        """It has a date if any has, and then most of the rest. With it comes its first date or name."""
        if not (indexed.sentences and (dated or named)):
            return None, None

        def sentence_of(mention: Span) -> Span:
            after = bisect.bisect_right(indexed.sentences, mention.start, key=lambda span: span.start)
            return indexed.sentences[max(0, after - 1)]

        def reasons(mention: Span) -> int:
            start, end = sentence = sentence_of(mention)
            said = Words(indexed.article.text[start:end], [indexed.article.language])
            found = self._finder.find(said) if self._finder.leaves else {}
            return len(found) + (sentence in with_names)

        with_names = set(map(sentence_of, named))
        best = max((dated or named)[:_MOST_SENTENCES], key=reasons)
        return sentence_of(best), best

    def _first_match(self, text: str, language: str) -> Span | None:
        """Placing words is slow, so only those up to the match are placed."""
        found = self._finder.find(Words(text, [language])).values() if self._finder.leaves else ()
        if not (extents := [(runs[0].start, runs[-1].stop) for runs in itertools.chain(*found)]):
            return None
        spans = [span for span, _ in itertools.islice(located_words(text), *min(extents))]
        return Span(spans[0].start, spans[-1].end) if spans else None

    def _broken_match(self, indexed: IndexedArticle) -> Span | None:
        """The start of a scanned page's first sentence that matches once its words are rejoined."""
        text, language = indexed.article.text, indexed.article.language
        for start, end in indexed.sentences if self._finder.leaves and is_scan(text) else ():
            if self._first_match(for_code(language).scans.rejoined(text[start:end], if_possible=True), language):
                return Span(start, start)
        return None


def matches(query: Query, text: str, language: str = "") -> list[Span]:
    """`language` is the code of the text's."""
    return _highlighter(query).matches(text, language)


_highlighter = functools.lru_cache(maxsize=4)(Highlighter)


def _opening(indexed: IndexedArticle) -> int:
    """Where the first few sentences end. Most matches are there, and the rest then need not be read."""
    return max((end for _, end in indexed.sentences[:_OPENING_SENTENCES]), default=0)


def _without_overlaps(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for span in sorted(spans):
        if merged and span.start < merged[-1].end:
            merged[-1] = Span(merged[-1].start, max(merged[-1].end, span.end))
        else:
            merged.append(span)
    return merged
