"""Which sentences speak for which side."""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from typing import NamedTuple

from indexer.records import IndexedArticle, Span
from summarizer.comparison.dating import Dating, date_sentences
from summarizer.comparison.relevance import NO_CLAIM, Relevance, Topic
from summarizer.corpus import SubCorpus
from summarizer.results.timeline import Quote


class Sentence(NamedTuple):
    """`position` counts from its article's start."""

    source: IndexedArticle
    span: Span
    position: int
    dating: Dating
    relevance: Relevance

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
    for sentence in _claimed(pair, side):
        found.setdefault((sentence.text, sentence.dating.period.iso), sentence)
    return sorted(found.values(), key=lambda sentence: sentence.dating.period.first + sentence.dating.period.last)


def _claimed(pair: Pair, side: int) -> Iterator[Sentence]:
    corpus, wins_ties = pair.corpora[side], pair.is_narrower(side)
    own, other = Topic(corpus), Topic(pair.corpora[1 - side])
    for indexed in corpus.articles:
        claims = own.claims(indexed)
        rivals = other.claims(indexed) if indexed.article.id in pair.overlap else [NO_CLAIM] * len(claims)
        for position, (span, dating) in enumerate(date_sentences(indexed)):
            claim = claims[position]
            lead = claim.strength - rivals[position].strength
            if (lead > 0 or (lead == 0 and wins_ties and claim != NO_CLAIM)) and dating.period in corpus.bounds:
                yield Sentence(indexed, span, position, dating, claim.relevance)
