"""How much each sentence of a matching article is about the query."""

import bisect
import functools
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from indexer.languages import stems
from indexer.records import IndexedArticle
from indexer.words import fold, words
from summarizer.corpus import SubCorpus

_SAMPLE = 100


class Relevance(IntEnum):
    """From the most to the least."""

    WHOLE = 0  # With its title, it holds all that the query asks for.
    PARTIAL = 1  # It holds some of the terms.
    TITLE_ONLY = 2
    NONE = 3


class Claim(NamedTuple):
    """Of two sides' claims to a sentence, the one with the greater `strength` wins."""

    strength: float
    relevance: Relevance


NO_CLAIM = Claim(-1, Relevance.NONE)
_BY_FILTER = Claim(0, Relevance.WHOLE)  # Its article matches by a collection, a section or a date.
_TITLE_STRENGTH = 0.5  # Less than one term in the sentence itself.


class _Content(NamedTuple):
    stems: list[str]
    names: list[str]


class Topic:
    def __init__(self, corpus: SubCorpus) -> None:
        self._focus, self._articles = corpus.focus, corpus.articles

    def claims(self, indexed: IndexedArticle) -> list[Claim]:
        """One for each sentence."""
        if not self._focus:
            return [_BY_FILTER] * len(indexed.sentences)
        title, contents = self._title(indexed), list(self._sentences(indexed))
        hits, in_title = [self._focus.hits(*content) for content in contents], self._focus.hits(*title)
        if not in_title and not any(hits):
            return [_BY_FILTER] * len(hits)
        # A history of a city says "the city" throughout, but a news report wanders from its headline.
        is_subject = in_title >= self._required and not indexed.article.published
        by_title = Claim(_TITLE_STRENGTH, Relevance.WHOLE if is_subject else Relevance.TITLE_ONLY)

        def claim(count: int, content: _Content) -> Claim:
            if not count:
                return by_title if in_title else NO_CLAIM
            is_whole = count >= self._required or self._hits_together(title, content) >= self._required
            return Claim(count, Relevance.WHOLE if is_whole else Relevance.PARTIAL)

        return list(map(claim, hits, contents))

    @functools.cached_property
    def _required(self) -> int:
        """How many terms every article holds: two for `china economy`, and one for `greece OR ireland`."""
        sample = self._articles[:: 1 + len(self._articles) // _SAMPLE]
        return max(1, min(self._hits_together(self._title(found), *self._sentences(found)) for found in sample))

    def _hits_together(self, *contents: _Content) -> int:
        all_stems = [stem for content in contents for stem in (*content.stems, ".")]  # No phrase crosses the stop.
        return self._focus.hits(all_stems, [name for content in contents for name in content.names])

    def _sentences(self, indexed: IndexedArticle) -> Iterator[_Content]:
        starts = [span.start for span in indexed.sentences]
        names: list[list[str]] = [[] for _ in starts]
        for mention in indexed.names if self._focus.names and starts else ():
            names[bisect.bisect(starts, mention.start) - 1].append(fold(mention.name))
        needs_stems = self._focus.phrases or self._focus.prefixes
        for (start, end), named in zip(indexed.sentences, names, strict=True):
            yield _Content(stems(indexed.article.text[start:end]) if needs_stems else [], named)

    def _title(self, indexed: IndexedArticle) -> _Content:
        title = indexed.article.title
        line = f" {' '.join(words(title))} "
        return _Content(stems(title), [name for name in self._focus.names if f" {' '.join(words(name))} " in line])
