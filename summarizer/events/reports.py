"""A story's reports: each a sentence, with a date on which what it tells may have happened."""

import functools

import numpy as np

from indexer.languages.protocol import DateRole
from summarizer.arrays import Array, positions_in
from summarizer.events.retellings import stand_ins
from summarizer.evidence.bags import Bags
from summarizer.evidence.capitals import is_ordinary
from summarizer.evidence.dated import Evidence
from summarizer.evidence.sentences import Sentences
from summarizer.languages import language_of
from summarizer.story.corpus import StoryCorpus
from summarizer.story.passages import Passages
from summarizer.story.profile import Closeness, Profile, terms_held

_LEAD = 3  # Below it, a sentence with no date is background, unless it is on the story.
_ON_THE_STORY = 0.4


class Reports:
    """Every array has a row for each report, in order of date. `date` is an index into the evidence's slots."""

    def __init__(self, evidence: Evidence) -> None:
        corpus = evidence.corpus
        assert isinstance(corpus, StoryCorpus)
        self.evidence, self.corpus = evidence, corpus
        sentences, mentions = evidence.sentences, evidence.mentions
        self.passages = Passages(sentences, corpus.encoder)
        self._held, self._closeness = _read_with_titles(self.passages, sentences, corpus.profile)

        is_told = (sentences.depth < _LEAD) | (self._closeness.overall > _ON_THE_STORY)
        printed = np.flatnonzero(evidence.is_undated & is_told & evidence.is_original[sentences.article])
        named = np.flatnonzero((mentions.role <= DateRole.LABEL) & (mentions.lag >= 0))
        sentence = np.concatenate([mentions.sentence[named], printed])
        slot = np.concatenate([mentions.slot[named], evidence.published[sentences.article[printed]]])
        role = np.concatenate([mentions.role[named], np.full(len(printed), -1)])
        date = positions_in(evidence.slots, slot)
        rows = np.unique((date << 32) + sentence, return_index=True)[1]
        rows = rows[(date[rows] >= 0) & (np.diff(sentences.presence.indptr)[sentence[rows]] > 0)]
        rows = rows[sentences.is_on_subject[sentence[rows]]]

        self.date, self.sentence = date[rows], sentence[rows]
        self.names_date, self.is_aside = role[rows] >= 0, role[rows] == DateRole.LABEL
        self.article = sentences.article[self.sentence]
        self.lag = evidence.published[self.article] - slot[rows]

    def __len__(self) -> int:
        return len(self.date)

    @functools.cached_property
    def closeness(self) -> Closeness:
        return Closeness(*(values[self.sentence] for values in self._closeness))

    @property
    def is_own(self) -> Array:
        """Whether its article is the story's own, and not only related."""
        return self.evidence.is_counted[self.article]

    @property
    def terms_held(self) -> Array:
        """Reports by the query's terms."""
        return self._held[self.sentence]

    @property
    def has_whole_query(self) -> Array:
        return self.terms_held.min(axis=1) == 1

    @functools.cached_property
    def quoted(self) -> Array:
        """The sentence that an entry would quote. One that gives the day but cannot stand alone may have a stand-in."""
        rows = np.flatnonzero(self.names_date & ~self.is_aside)
        rows, quoted = rows[self.evidence.sentences.faults[self.sentence[rows]] > 0], self.sentence.copy()
        quoted[rows] = stand_ins(self.evidence, self.sentence[rows], self.date[rows])
        return quoted

    @functools.cached_property
    def is_common_word(self) -> Array:
        """For each stem, whether it is no number and no name."""
        sentences = self.evidence.sentences
        return is_ordinary(sentences) & np.array([not stem[0].isdigit() for stem in sentences.vocabulary], bool)

    @functools.cached_property
    def in_main_clause(self) -> Array:
        """For each token of the evidence, whether no "after" or "due to" stands before it in its sentence."""
        sentences = self.evidence.sentences
        is_turn = sentences.among(lambda language: language.cues.subordinating_stems)[sentences.tokens]
        turns = np.cumsum(is_turn)
        starts = np.arange(len(turns)) - sentences.places
        return turns - (turns - is_turn)[starts] == 0

    @functools.cached_property
    def day(self) -> Array:
        return np.array([self.evidence.period(date).first for date in range(len(self.evidence.slots))])[self.date]

    @functools.cached_property
    def weight(self) -> Array:
        """How much each counts as coverage of the story. Together, an article's reports count about once."""
        relevance = np.minimum(1, (self.corpus.relevance[self.article] + self.closeness.overall) / 1.6).clip(0.01) ** 3
        return relevance / (1 + self.evidence.sentences.depth[self.sentence].clip(max=4))

    @functools.cached_property
    def sureness(self) -> Array:
        """Weights that add up to 1, nearly all of it on the reports that are surely of the story."""
        return self.weight**3 / (self.weight**3).sum()

    def between(self, values: Array, first: int, end: int) -> Array:
        """The sum of the values of the reports from `first` days after each to before `end` days."""
        running = np.concatenate([[0], np.cumsum(values)])
        start, stop = (running[np.searchsorted(self.day, self.day + days)] for days in (first, end))
        return np.maximum(0, stop - start)


def _read_with_titles(passages: Passages, sentences: Sentences, profile: Profile) -> tuple[Array, Closeness]:
    """Each sentence's terms and closeness. A lead need not repeat its headline, and so is at least as close as that."""
    held = terms_held(profile.terms, passages)
    closeness = profile.closeness(passages, held)
    titles = [indexed.article.title for indexed in sentences.articles]
    if any(titles):
        of_titles = Passages(Bags(titles, list(map(language_of, sentences.articles))), passages.encoder)
        in_titles = terms_held(profile.terms, of_titles)
        leads = np.flatnonzero((sentences.depth == 0) & (of_titles.bags.length > 0)[sentences.article])
        for own, titled in zip((held, *closeness), (in_titles, *profile.closeness(of_titles, in_titles)), strict=True):
            own[leads] = np.maximum(own[leads], titled[sentences.article[leads]])
    return held, closeness
