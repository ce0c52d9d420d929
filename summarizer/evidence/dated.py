"""The dates that a timeline could have, and the sentences and articles that support each."""

import functools
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from indexer.languages.protocol import DateRole
from indexer.periods import Period
from indexer.records import DateMention
from summarizer.arrays import Array, positions_in, sparse
from summarizer.corpus import SubCorpus
from summarizer.evidence.dating import NamedDates
from summarizer.evidence.scale import Scale
from summarizer.evidence.sentences import Sentences

UNDATED = 10**9  # The slot of an article with no publication date: later than any date that it names.


@dataclass(frozen=True)
class Mentions:
    """A row for each sentence and slot that it names. `lag` is the slots from there to the publication.

    `role` is a `DateRole`. A mention is an aside unless it dates the sentence's event, and its role says what it is
    instead: a label ("Monday's vote"), a limit ("since Monday") or a comparison ("the most since 10 May").
    """

    sentence: Array
    article: Array
    slot: Array
    lag: Array
    role: Array
    is_aside: Array
    sources: list[DateMention]

    @property
    def is_comparison(self) -> Array:
        return self.role == DateRole.COMPARISON


@dataclass(frozen=True)
class CoarseMentions:
    """A row for each sentence that names a time of several slots, other than the time that it was published in."""

    sentence: Array
    first: Array
    last: Array
    role: Array
    is_aside: Array
    sources: list[DateMention]


class Evidence:
    """`slots` are the dates that an entry could have, in order; a date is an index into them.

    Syndicated copies are no evidence: their mentions and publication dates are left out. A date that is only compared
    with is among the `mentions`, but has no slot on that account, and its sentence does not support it.
    """

    def __init__(self, corpus: SubCorpus, scale: Scale) -> None:
        self.corpus, self.scale = corpus, scale
        self.sentences = Sentences(corpus.articles, corpus.focus)
        self.is_original = self.sentences.is_original
        published = [indexed.article.published for indexed in corpus.articles]
        self.published = np.array([scale.slot(p) if p and scale.places(p) else UNDATED for p in published], int)
        self._named = named = NamedDates(self.sentences)
        self._is_coarse = named.precision > scale.precision
        self.mentions = self._placed(named, np.flatnonzero(~self._is_coarse))
        self.coarse_mentions = self._coarse(named, np.flatnonzero(self._is_coarse & ~named.holds_publication()))
        mentioned = self.mentions.slot[~self.mentions.is_comparison]
        slots = np.union1d(mentioned, self.published[self.is_original & (self.published != UNDATED)])
        self.slots = slots[np.array([scale.period(slot) in corpus.bounds for slot in slots.tolist()], bool)]

    def period(self, date: int) -> Period:
        return self.scale.period(int(self.slots[date]))

    def mention(self, sentence: int, date: int) -> DateMention | None:
        """Where the sentence names the date, or failing that a longer time around it."""
        exact, coarse, slot = self.mentions, self.coarse_mentions, self.slots[date]
        if len(rows := np.flatnonzero((exact.sentence == sentence) & (exact.slot == slot))):
            return exact.sources[rows[0]]
        around = np.flatnonzero((coarse.sentence == sentence) & (coarse.first <= slot) & (slot <= coarse.last))
        return coarse.sources[around[0]] if len(around) else None

    def mentioning(self, weights: Array | float = 1.0) -> csr_array:
        """Dates by sentences: the weight of each mention."""
        return self._by_date(self.mentions.slot, self.mentions.sentence, weights * ~self.mentions.is_comparison)

    def printed(self, weights: Array, lag: int = 0) -> csr_array:
        """Dates by sentences: the weight of each sentence that was published `lag` slots after the date."""
        article = self.sentences.article
        return self._by_date(
            self.published[article] - lag, np.arange(len(article)), weights * self.is_original[article]
        )

    @functools.cached_property
    def is_undated(self) -> Array:
        """Whether only its publication dates a sentence."""
        dated = self._named.sentence[self._named.overrides_publication(self._is_coarse)]
        return np.bincount(dated, minlength=len(self.sentences)) == 0

    @functools.cached_property
    def articles_behind(self) -> csr_array:
        """Dates by articles: those that mention the date, or were published on it."""
        return (self.mentioning() + self.printed(self.sentences.position == 0)) @ self.sentences.of_article.T

    @functools.cached_property
    def is_counted(self) -> Array:
        """For each article, whether it is the sub-corpus's own, and not only related."""
        return np.array([indexed.article.id not in self.corpus.related for indexed in self.corpus.articles], bool)

    @functools.cached_property
    def coverage(self) -> Array:
        """For each date, how many of those articles are behind it."""
        return (self.articles_behind.sign() @ self.is_counted).astype(int)

    def _by_date(self, slots: Array, sentences: Array, weights: Array | float) -> csr_array:
        dates, weights = positions_in(self.slots, slots), np.broadcast_to(weights, slots.shape)
        kept = (dates >= 0) & (weights > 0)
        return sparse(dates[kept], sentences[kept], (len(self.slots), len(self.sentences)), weights[kept])

    def _placed(self, named: NamedDates, rows: Array) -> Mentions:
        """Where a sentence names a slot twice, the mention that is likelier to date its event stands."""
        rows = rows[np.argsort(named.role[rows], kind="stable")]
        slot = self.scale.slots_of_days(named.first[rows])
        kept = np.unique((named.sentence[rows] << 32) + slot, return_index=True)[1]
        rows, slot = rows[kept], slot[kept]
        article, sources = named.article[rows], [named.sources[row] for row in rows.tolist()]
        lag, is_aside = self.published[article] - slot, named.is_aside(self._is_coarse)[rows]
        return Mentions(named.sentence[rows], article, slot, lag, named.role[rows], is_aside, sources)

    def _coarse(self, named: NamedDates, rows: Array) -> CoarseMentions:
        first, last = (self.scale.slots_of_days(days[rows]) for days in (named.first, named.last))
        is_aside, sources = named.is_aside(self._is_coarse)[rows], [named.sources[row] for row in rows.tolist()]
        return CoarseMentions(named.sentence[rows], first, last, named.role[rows], is_aside, sources)
