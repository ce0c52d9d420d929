"""Which sentences belong to which side."""

import functools
from collections.abc import Set
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from indexer.records import IndexedArticle, Span
from summarizer.arrays import Array
from summarizer.comparison.relevance import NO_MATCH, Relevance, match
from summarizer.corpus import SubCorpus
from summarizer.evidence.dating import Dating, NamedDates
from summarizer.evidence.sentences import Sentences
from summarizer.results.timeline import Quote


class Sentence(NamedTuple):
    """`row` is its place in its side's `Sentences`, and `depth` is 0 for a lead."""

    source: IndexedArticle
    span: Span
    row: int
    depth: int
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

    @functools.cached_property
    def sentences(self) -> list[Sentences]:
        return [Sentences(corpus.articles, corpus.focus) for corpus in self.corpora]

    def is_narrower(self, side: int) -> bool:
        """Whether the side is a part of the other, which then stands for the rest."""
        return len(self.overlap) == self.corpora[side].matched < self.corpora[1 - side].matched


def sentences_of(pair: Pair, side: int) -> list[Sentence]:
    """The side's sentences in order of time. Copies are left out, as is a sentence's repeat on the same date."""
    corpus, sentences = pair.corpora[side], pair.sentences[side]
    matches = match(sentences, corpus.focus)
    is_own = _wins(pair, side, matches.score) & sentences.is_original[sentences.article]
    datings = NamedDates(sentences).date_sentences()
    columns = (np.arange(len(sentences)), sentences.article, sentences.wording, sentences.depth, matches.relevance)
    found: dict[tuple[int, str], Sentence] = {}
    for row, article, wording, depth, relevance in zip(*(column[is_own].tolist() for column in columns), strict=True):
        if (dating := datings[row]) and dating.period in corpus.bounds:
            sentence = Sentence(
                corpus.articles[article], sentences.spans[row], row, depth, dating, Relevance(relevance)
            )
            found.setdefault((wording, dating.period.iso), sentence)
    return sorted(found.values(), key=lambda sentence: sentence.dating.period.first + sentence.dating.period.last)


def _wins(pair: Pair, side: int, scores: Array) -> Array:
    """Whether each sentence matches its own query, and better than the other query if that has the article too."""
    sentences, rivals = pair.sentences[side], np.full(len(scores), NO_MATCH)
    is_shared = np.array([indexed.article.id in pair.overlap for indexed in sentences.articles], bool)
    if is_shared.any():
        rivals = np.where(is_shared[sentences.article], match(sentences, pair.corpora[1 - side].focus).score, rivals)
    return (scores != NO_MATCH) & (scores >= rivals if pair.is_narrower(side) else scores > rivals)
