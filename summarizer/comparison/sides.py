"""Which sentences belong to which side."""

import functools
from collections import Counter
from collections.abc import Set
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from indexer.languages import Language
from indexer.records import IndexedArticle, Span
from indexer.words import words
from summarizer.arrays import Array
from summarizer.comparison.outlets import Outlets
from summarizer.comparison.relevance import NO_MATCH, Relevance, match
from summarizer.corpus import ALL_DATES, SubCorpus
from summarizer.evidence.dating import Dating, NamedDates
from summarizer.evidence.sentences import Sentences
from summarizer.languages import is_letters, language_of
from summarizer.results.timeline import Quote

_NEARLY_ALL = 0.8
_NAMES_TRIED = 20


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
    def language(self) -> Language:
        return language_of(self.source)

    @property
    def quote(self) -> Quote:
        return Quote.of(self.source.article, self.span, self.dating.mention)


@dataclass(frozen=True)
class Pair:
    """Two sub-corpora. `overlap` counts all articles that match both queries, and `shared` has those in the corpora."""

    corpora: tuple[SubCorpus, SubCorpus]
    overlap: int = 0
    shared: Set[str] = frozenset()

    @functools.cached_property
    def sentences(self) -> list[Sentences]:
        return [Sentences(corpus.articles, corpus.focus) for corpus in self.corpora]

    @functools.cached_property
    def outlets(self) -> Outlets:
        return Outlets(self.sentences)

    @functools.cached_property
    def is_nearly_one(self) -> bool:
        """Whether nearly every sentence that either query matches is matched by both."""
        if self.overlap < _NEARLY_ALL * max(corpus.matched for corpus in self.corpora):
            return False
        sentences = self.sentences[0]
        own, other = (match(sentences, corpus.focus).relevance <= Relevance.PARTIAL for corpus in self.corpora)
        is_shared = self.is_shared(0)[sentences.article]
        return bool((own & other & is_shared).sum() >= _NEARLY_ALL * ((own | other) & is_shared).sum())

    @functools.cached_property
    def query_stems(self) -> list[set[str]]:
        """Those of each side's query, and of the rest of a name that it gives a part of: "Barack" for `Obama`."""
        return list(map(_query_stems, self.sentences))

    @functools.cached_property
    def stem_languages(self) -> dict[str, Language]:
        """For each stem, the language that uses it most, on the side that uses it most."""
        order = np.concatenate([np.bincount(side.tokens) for side in self.sentences]).argsort(kind="stable")
        stems = np.array([stem for side in self.sentences for stem in side.vocabulary], object)
        languages = np.concatenate([side.stem_languages for side in self.sentences])
        return dict(zip(stems[order], languages[order], strict=True))

    def has_meaning(self, stem: str) -> bool:
        return has_meaning(stem, self.stem_languages[stem])

    def is_vague(self, stem: str) -> bool:
        return stem in self.stem_languages[stem].cues.vague_stems

    def can_bound_phrase(self, stem: str) -> bool:
        return can_bound_phrase(stem, self.stem_languages[stem])

    def is_shared(self, side: int) -> Array:
        """For each of the side's articles, whether the other query matches it too."""
        return np.array([indexed.article.id in self.shared for indexed in self.corpora[side].articles], bool)

    def published(self, side: int) -> Array:
        """The day number of each of the side's articles, or NaN."""
        dates = (indexed.article.published for indexed in self.corpora[side].articles)
        return np.array([date.first if date else np.nan for date in dates])

    def is_narrower(self, side: int) -> bool:
        """Whether the side is a part of the other, which then stands for the rest."""
        return self.overlap == self.corpora[side].matched < self.corpora[1 - side].matched


def has_meaning(stem: str, language: Language) -> bool:
    return not (stem in language.stop_stems or stem in language.cues.calendar_stems)


def can_bound_phrase(stem: str, language: Language) -> bool:
    """Whether a phrase may start or end with it."""
    return len(stem) > 1 and is_letters(stem) and has_meaning(stem, language)


def sentences_of(pair: Pair, side: int) -> list[Sentence]:
    """The side's sentences in order of time. Copies are left out, as is a sentence's repeat on the same date."""
    corpus, sentences = pair.corpora[side], pair.sentences[side]
    matches = match(sentences, corpus.focus)
    is_own = _wins(pair, side, matches.score) & sentences.is_original[sentences.article]
    datings = NamedDates(sentences).date_sentences()
    columns = (np.arange(len(sentences)), sentences.article, sentences.wording, sentences.depth, matches.relevance)
    found: dict[tuple[int, str], Sentence] = {}
    relevances, is_bounded = list(Relevance), corpus.bounds != ALL_DATES
    for row, article, wording, depth, relevance in zip(*(column[is_own].tolist() for column in columns), strict=True):
        if (dating := datings[row]) and (not is_bounded or dating.period in corpus.bounds):
            sentence = Sentence(
                corpus.articles[article], sentences.spans[row], row, depth, dating, relevances[relevance]
            )
            found.setdefault((wording, dating.period.iso), sentence)
    return sorted(found.values(), key=lambda sentence: sentence.dating.period.first + sentence.dating.period.last)


def _wins(pair: Pair, side: int, scores: Array) -> Array:
    """Whether each sentence matches its own query, and better than the other query if that has the article too."""
    sentences, rivals = pair.sentences[side], np.full(len(scores), NO_MATCH)
    if (is_shared := pair.is_shared(side)).any():
        rivals = np.where(is_shared[sentences.article], match(sentences, pair.corpora[1 - side].focus).score, rivals)
    return (scores != NO_MATCH) & (scores >= rivals if pair.is_narrower(side) else scores > rivals)


def _query_stems(sentences: Sentences) -> set[str]:
    asked = {stem for stem, is_asked in zip(sentences.vocabulary, sentences.is_query_stem, strict=True) if is_asked}
    if not asked:
        return asked
    uses = np.bincount(sentences.tokens, minlength=len(sentences.vocabulary))
    names = Counter(mention.name for indexed in sentences.articles for mention in indexed.names)
    found = set(asked)
    for name, mentions in names.most_common(_NAMES_TRIED):
        stems = set().union(*sentences.runs_of(words(name)))
        if any(2 * mentions >= uses[sentences.vocabulary[stem]] for stem in asked & stems):
            found |= stems
    return found
