"""Which dates in a sentence date its event, and which date the sentence gets."""

import itertools
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from indexer.languages.protocol import DateRole
from indexer.periods import Period
from indexer.records import DateMention
from summarizer.arrays import Array
from summarizer.evidence.named_days import with_story_years
from summarizer.evidence.roles import role_of
from summarizer.evidence.sentences import Sentences


class Basis(Enum):
    STATED = auto()  # The sentence's own words.
    PUBLISHED = auto()  # The day that its article came out.
    INHERITED = auto()  # A sentence near it, in a text with no publication date.


class Dating(NamedTuple):
    period: Period
    basis: Basis
    mention: DateMention | None = None
    role: DateRole | None = None


class NamedDates:
    """A row for each date that an original article names, in the order of the text. `first` and `last` are days.

    Some rules ask which rows are *coarse*: too wide to place an event by, as "in 2003" is in a timeline of days.
    """

    def __init__(self, sentences: Sentences) -> None:
        self._sentences = sentences
        dates = [indexed.dates for indexed in sentences.articles]
        originals = np.flatnonzero(sentences.is_original).tolist()
        self.sources = [mention for number in originals for mention in dates[number]]
        self.article = np.repeat(np.arange(len(dates)), np.fromiter(map(len, dates), int) * sentences.is_original)
        self.sentence = sentences.holding(self.article, np.array([mention.start for mention in self.sources], int))
        self.role = np.fromiter(map(self._role, self.sources, self.article.tolist(), self.sentence.tolist()), int)
        self.sources = with_story_years(sentences, self.sources, self.sentence, self.role)
        self.first, self.last, self.precision = _columns([mention.period for mention in self.sources])
        published = [indexed.article.published for indexed in sentences.articles]
        self._published_first, self._published_last, self._published_precision = _columns(published)[:, self.article]
        self._is_news = self._published_precision >= 0

    def is_aside(self, is_coarse: Array) -> Array:
        """Whether each is named in passing. A coarse date is, unless it opens its sentence."""
        return self.role > np.where(is_coarse, DateRole.SCENE, DateRole.EVENT)

    def holds_publication(self) -> Array:
        return self._is_news & (self.first <= self._published_first) & (self._published_last <= self.last)

    def overrides_publication(self, is_coarse: Array) -> Array:
        """Whether each takes its sentence away from the date of publication.

        A comparison never does, nor does "this year". A lead reports the day's news, whatever it names in passing.
        """
        is_lead = self._sentences.depth[self.sentence] == 0
        stays = (is_coarse & self.holds_publication()) | (is_lead & self.is_aside(is_coarse))
        return ~stays & (self.role != DateRole.COMPARISON)

    def date_sentences(self) -> list[Dating | None]:
        """One date for each sentence, or None where its article has no date of any kind."""
        stated, datings = self._stated(), list[Dating | None]()
        bounds = self._sentences.first_of_article.tolist()
        for number, indexed in enumerate(self._sentences.articles):
            rows = range(bounds[number], bounds[number + 1])
            if published := indexed.article.published:
                default = Dating(published, Basis.PUBLISHED)
                datings += [stated.get(row, default) for row in rows]
                continue
            inherited = next((stated[row] for row in rows if row in stated), None)
            if not inherited and indexed.dates:
                inherited = Dating(indexed.dates[0].period, Basis.INHERITED, indexed.dates[0])
            for row in rows:
                inherited = stated.get(row) or (inherited and inherited._replace(basis=Basis.INHERITED))
                datings.append(inherited)
        return datings

    def _stated(self) -> dict[int, Dating]:
        """By sentence, its first date of a past event. With no publication date to fall back on, a label will do."""
        is_coarse = self._is_news & (self.precision > self._published_precision)
        is_event = self.role <= DateRole.EVENT
        in_news = is_event & self.overrides_publication(is_coarse) & (self.last <= self._published_last)
        rows = np.flatnonzero(np.where(self._is_news, in_news, self.role <= DateRole.LABEL))
        stated: dict[int, Dating] = {}
        for row in rows[np.argsort(~is_event[rows], kind="stable")].tolist():
            mention, role = self.sources[row], DateRole(self.role[row])
            stated.setdefault(int(self.sentence[row]), Dating(mention.period, Basis.STATED, mention, role))
        return stated

    def _role(self, mention: DateMention, article: int, sentence: int) -> DateRole:
        sentences = self._sentences
        text, cues = sentences.articles[article].article.text, sentences.languages[sentence].cues
        return role_of(mention, text, sentences.spans[sentence], cues)


def _columns(periods: Sequence[Period | None]) -> Array:
    """The first days, the last days and the precisions, with -1 for a missing period."""
    values = ((period.first, period.last, period.precision) if period else (-1, -1, -1) for period in periods)
    return np.fromiter(itertools.chain.from_iterable(values), int).reshape(-1, 3).T
