"""Which sentences speak for which dates."""

import functools
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from indexer.periods import Period
from indexer.records import DateMention
from summarizer.arrays import Array, positions_in, sparse
from summarizer.corpus import SubCorpus
from summarizer.evidence.asides import is_aside, opens_sentence
from summarizer.evidence.copies import find_copies
from summarizer.evidence.scale import Scale
from summarizer.evidence.sentences import Sentences

UNDATED = 10**9  # The slot of an article with no publication date: after all that it tells.


@dataclass(frozen=True)
class Mentions:
    """A row for each sentence and slot that it names. `lag` is the slots from there to the publication.

    A mention is an aside where it only labels a thing, as in "the 8 January vote" or "since Monday".
    """

    sentence: Array
    article: Array
    slot: Array
    lag: Array
    is_aside: Array
    sources: list[DateMention]


@dataclass(frozen=True)
class Spans:
    """A row for each sentence that names a time of several slots, other than the time that it was published in."""

    sentence: Array
    first: Array
    last: Array
    is_aside: Array


class Evidence:
    """`slots` are the dates that an entry could have, in order; a date is an index into them.

    Syndicated copies are no evidence: their mentions and publication dates are left out.
    """

    def __init__(self, corpus: SubCorpus, scale: Scale) -> None:
        self.corpus, self.scale = corpus, scale
        self.sentences = Sentences(corpus.articles, corpus.focus)
        self.is_original = ~find_copies(self.sentences)
        published = [indexed.article.published for indexed in corpus.articles]
        self.published = np.array([scale.slot(p) if p and scale.places(p) else UNDATED for p in published], int)
        self.mentions, self.spans = self._read_dates()
        slots = np.union1d(self.mentions.slot, self.published[self.is_original & (self.published != UNDATED)])
        self.slots = slots[np.array([scale.period(slot) in corpus.bounds for slot in slots.tolist()], bool)]

    def period(self, date: int) -> Period:
        return self.scale.period(int(self.slots[date]))

    def mention(self, sentence: int, date: int) -> DateMention | None:
        rows = range(*np.searchsorted(self.mentions.sentence, [sentence, sentence + 1]))
        return next((self.mentions.sources[row] for row in rows if self.mentions.slot[row] == self.slots[date]), None)

    def mentioning(self, weights: Array | float = 1.0) -> csr_array:
        """Dates by sentences: the weight of each mention."""
        return self._by_date(self.mentions.slot, self.mentions.sentence, weights)

    def printed(self, weights: Array, lag: int = 0) -> csr_array:
        """Dates by sentences: the weight of each sentence that was published `lag` slots after the date."""
        article = self.sentences.article
        return self._by_date(
            self.published[article] - lag, np.arange(len(article)), weights * self.is_original[article]
        )

    @functools.cached_property
    def is_undated(self) -> Array:
        """Whether only its publication dates a sentence. A lead reports news, whatever it names in passing."""
        mentions, spans, is_lead = self.mentions, self.spans, self.sentences.depth == 0
        dated = [rows.sentence[~(rows.is_aside & is_lead[rows.sentence])] for rows in (mentions, spans)]
        return np.bincount(np.concatenate(dated), minlength=len(self.sentences)) == 0

    @functools.cached_property
    def articles_behind(self) -> csr_array:
        """Dates by articles: those that mention the date, or were published on it."""
        return (self.mentioning() + self.printed(self.sentences.position == 0)) @ self.sentences.of_article.T

    def _by_date(self, slots: Array, sentences: Array, weights: Array | float) -> csr_array:
        dates, weights = positions_in(self.slots, slots), np.broadcast_to(weights, slots.shape)
        kept = (dates >= 0) & (weights > 0)
        return sparse(dates[kept], sentences[kept], (len(self.slots), len(self.sentences)), weights[kept])

    def _read_dates(self) -> tuple[Mentions, Spans]:
        placed, sources, vague = [], [], []
        for number in np.flatnonzero(self.is_original).tolist():
            indexed = self.corpus.articles[number]
            text, published = indexed.article.text, indexed.article.published
            for mention in indexed.dates:
                start, end, period = mention
                if self.scale.places(period):
                    placed.append((number, start, is_aside(text, start, end), self.scale.slot(period)))
                    sources.append(mention)
                elif not (published and published in period):
                    vague.append((number, start, not opens_sentence(text, start), *self.scale.slots(period)))

        article, offset, aside, slot = np.array(placed, int).reshape(-1, 4).T
        sentence = self.sentences.holding(article, offset)
        rows = np.unique(np.stack([sentence, slot]), axis=1, return_index=True)[1]
        lag = self.published[article] - slot
        kept = [sources[row] for row in rows]
        mentions = Mentions(sentence[rows], article[rows], slot[rows], lag[rows], aside[rows] > 0, kept)

        article, offset, aside, first, last = np.array(vague, int).reshape(-1, 5).T
        return mentions, Spans(self.sentences.holding(article, offset), first, last, aside > 0)
