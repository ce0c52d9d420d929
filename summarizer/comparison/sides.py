"""Which sentences speak for which side."""

import bisect
from collections.abc import Iterator, Set
from dataclasses import dataclass
from typing import NamedTuple

from indexer.records import IndexedArticle, Span
from indexer.text.words import fold, stem, stems, words
from summarizer.comparison.dating import Dating, date_sentences
from summarizer.corpus import Focus, SubCorpus
from summarizer.results.timeline import Quote

# A sentence's claim to a side is the number of the side's terms in it. With none, it is one of these.
_OFF_TOPIC, _IN_ARTICLE, _UNDER_TITLE = -1.0, 0.0, 0.5


class Sentence(NamedTuple):
    """`position` counts from its article's start. `on_topic` says that it shows by itself why it is on its side."""

    source: IndexedArticle
    span: Span
    position: int
    dating: Dating
    on_topic: bool

    @property
    def text(self) -> str:
        return self.source.article.text[self.span.start : self.span.end]

    @property
    def quote(self) -> Quote:
        return Quote.of(self.source.article, self.span, self.dating.mention)


@dataclass(frozen=True)
class Pair:
    """Two sub-corpora, and the ids of all the articles that match both queries, sampled or not."""

    corpora: tuple[SubCorpus, SubCorpus]
    overlap: Set[str] = frozenset()

    def is_narrower(self, side: int) -> bool:
        """Whether the side is a part of the other, which then stands for the rest."""
        return len(self.overlap) == self.corpora[side].matched < self.corpora[1 - side].matched


def sentences_of(pair: Pair, side: int) -> list[Sentence]:
    """The side's sentences in order of time. One that is repeated word for word on the same date counts once."""
    found: dict[tuple[str, str], Sentence] = {}
    for indexed in pair.corpora[side].articles:
        for sentence in _claimed(indexed, pair, side):
            found.setdefault((sentence.text, sentence.dating.period.iso), sentence)
    return sorted(found.values(), key=lambda sentence: sentence.dating.period.first + sentence.dating.period.last)


def _claimed(indexed: IndexedArticle, pair: Pair, side: int) -> Iterator[Sentence]:
    corpus = pair.corpora[side]
    claims, full_claim = _claims(indexed, corpus.focus)
    rivals = [_OFF_TOPIC] * len(claims)
    if indexed.article.id in pair.overlap:
        rivals, _ = _claims(indexed, pair.corpora[1 - side].focus)
    wins_ties = pair.is_narrower(side)
    for position, (span, dating) in enumerate(date_sentences(indexed)):
        claim, rival = claims[position], rivals[position]
        if (claim > rival or (wins_ties and claim == rival != _OFF_TOPIC)) and dating.period in corpus.bounds:
            yield Sentence(indexed, span, position, dating, on_topic=claim >= full_claim)


def _claims(indexed: IndexedArticle, focus: Focus) -> tuple[list[float], float]:
    """Each sentence's claim, and the claim that makes a sentence as much on the topic as the article gets."""
    article = indexed.article
    hits = list(_hits(indexed, focus)) if focus else [0] * len(indexed.sentences)
    if focus and _title_hits(article.title, focus):
        # A history of a city says "the city" throughout, but a news report wanders from its headline.
        full_claim = max(1, *hits, 0) if article.published else _UNDER_TITLE
        return [count or _UNDER_TITLE for count in hits], full_claim
    if any(hits):
        return [count or _OFF_TOPIC for count in hits], max(hits)
    return [_IN_ARTICLE] * len(hits), _IN_ARTICLE  # A filter matched it, such as a collection.


def _hits(indexed: IndexedArticle, focus: Focus) -> Iterator[int]:
    names: list[list[str]] = [[] for _ in indexed.sentences]
    if focus.names and names:
        starts = [span.start for span in indexed.sentences]
        for mention in indexed.names:
            names[bisect.bisect(starts, mention.start) - 1].append(fold(mention.name))
    has_words = bool(focus.phrases or focus.prefixes)
    for (start, end), named in zip(indexed.sentences, names, strict=True):
        yield focus.hits(stems(indexed.article.text[start:end]) if has_words else (), named)


def _title_hits(title: str, focus: Focus) -> int:
    folded = words(title)
    line = f" {' '.join(folded)} "
    return focus.hits(list(map(stem, folded)), [name for name in focus.names if f" {' '.join(words(name))} " in line])
