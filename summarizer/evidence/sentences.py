"""The sentences of a sub-corpus, as arrays."""

import functools
import itertools
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from indexer.languages import Language
from indexer.languages.scans import is_scan
from indexer.records import IndexedArticle
from indexer.words import fold, words
from summarizer.arrays import Array, LazyColumn, sparse, unit_rows
from summarizer.corpus import Focus
from summarizer.evidence.bags import Bags
from summarizer.evidence.boilerplate import without_boilerplate
from summarizer.evidence.copies import find_copies
from summarizer.evidence.quotability import SHORTEST, faults
from summarizer.evidence.scans.legibility import depths, most_legible, sentence_texts
from summarizer.evidence.vectors import inverse_frequencies, tf_isf
from summarizer.languages import language_of

_OPENING_WORDS = 5
_CLOSERS = ".!?\"'”’)“«»。！？؟।۔"


class Sentences(Bags):
    """Each array has a row for each sentence, in the order of the articles. Boilerplate has none.

    `faults` and `is_forecast` are indexed like arrays, but read only the sentences that are asked for.
    """

    def __init__(self, articles: Sequence[IndexedArticle], focus: Focus) -> None:
        self.articles, self.focus = without_boilerplate(most_legible(articles)), focus
        sizes = [len(indexed.sentences) for indexed in self.articles]
        self.first_of_article = np.cumsum([0, *sizes])
        self.article = np.repeat(np.arange(len(articles)), sizes)
        self.position = np.arange(len(self.article)) - self.first_of_article[self.article]
        self.spans = [span for indexed in self.articles for span in indexed.sentences]
        texts = [text for indexed in self.articles for text in sentence_texts(indexed)]
        languages = np.array(list(map(language_of, self.articles)), object)[self.article].tolist()
        super().__init__(texts, languages)
        self.faults = LazyColumn(len(texts), lambda row: faults(texts[row], languages[row]), int)
        self.is_forecast = LazyColumn(len(texts), lambda row: languages[row].cues.is_forecast(texts[row]), bool)
        self.is_reaction = LazyColumn(len(texts), lambda row: languages[row].cues.is_reaction(texts[row]), bool)

    def holding(self, articles: Array, offsets: Array) -> Array:
        """The sentence that holds each character offset of each article."""
        return np.maximum(0, np.searchsorted(self._starts, (articles << 32) + offsets, side="right") - 1)

    def terms_held(self, focus: Focus) -> Array:
        """Sentences by the query's terms: whether each holds each."""
        holders = (
            self._with_phrases(focus.phrases) + self._with_prefixes(focus.prefixes) + self._with_names(focus.names)
        )
        is_held = np.zeros((len(holders), len(self)), bool)
        for row, sentences in zip(is_held, holders, strict=True):
            row[sentences] = True
        return is_held.T

    def terms_in_titles(self, focus: Focus) -> Array:
        """Articles by the query's terms, which are in the order of `terms_held`."""
        titles, rows = self._titles
        terms = {language: _sought_in_titles(focus, language) for language in {language for _, language in titles}}
        held = [[term in title for term in terms[language]] for title, language in titles]
        return np.array(held, bool).reshape(len(titles), len(_sought_in_titles(focus, self.language)))[rows]

    @functools.cached_property
    def is_original(self) -> Array:
        """For each article, whether it is no syndicated copy of an earlier one."""
        return ~find_copies(self.articles, self.article, self.wording, self.length)

    @functools.cached_property
    def depth(self) -> Array:
        """How many whole sentences stand before each in its article. Headings, bylines and datelines do not count."""
        is_whole = (self.length >= SHORTEST) & np.array([text[-1] in _CLOSERS for text in self.texts], bool)
        before = np.cumsum(is_whole) - is_whole
        depth = before - before[self.first_of_article[self.article]]
        for first, indexed in zip(self.first_of_article, self.articles, strict=False):
            if is_scan(indexed.article.text):
                depth[first : first + len(indexed.sentences)] = depths(indexed)
        return depth

    @functools.cached_property
    def is_query_stem(self) -> Array:
        said = list(itertools.chain(*self.focus.phrases, *map(words, self.focus.names)))
        is_asked = self.among(lambda language: set(map(language.stem, said)))
        is_asked[self.columns_from(self.focus.prefixes)] = True
        return is_asked

    @functools.cached_property
    def of_article(self) -> csr_array:
        """Articles by sentences."""
        return sparse(self.article, np.arange(len(self)), (len(self.articles), len(self)))

    @functools.cached_property
    def isf(self) -> Array:
        return inverse_frequencies(self.counts)

    @functools.cached_property
    def vectors(self) -> csr_array:
        return tf_isf(self.counts)

    @functools.cached_property
    def vectors_without_query(self) -> csr_array:
        """Most sentences have the query's words, so those do not show that two tell the same."""
        return unit_rows(self.vectors.multiply(~self.is_query_stem).tocsr())

    @functools.cached_property
    def on_topic(self) -> Array:
        """The share of the query's terms that each sentence holds: 1 for all, where the query has none."""
        return self.terms_held(self.focus).mean(axis=1) if self.focus else np.ones(len(self))

    @functools.cached_property
    def is_on_subject(self) -> Array:
        """Whether each holds the query's subjects, with its words in the sentence, the one before or the title.

        If no sentence does, all pass.
        """
        is_held = np.ones(len(self), bool)
        for names in self.focus.subjects:
            is_held &= self.terms_held(Focus(names=names)).any(axis=1)
        if self.focus.subjects and (topic := Focus(self.focus.phrases, self.focus.prefixes)):
            has_words = self.terms_held(topic).any(axis=1)
            follows_words = np.roll(has_words, 1) & (self.position > 0)
            is_held &= has_words | follows_words | self.terms_in_titles(topic)[self.article].any(axis=1)
        return is_held if is_held.any() else ~is_held

    @functools.cached_property
    def opens_on_topic(self) -> Array:
        """Whether a word of the query is among a sentence's first, and so is likely its subject."""
        is_query = self.is_query_stem[self.tokens]
        return np.bincount(self.token_text[is_query & (self.places < _OPENING_WORDS)], minlength=len(self)) > 0

    @functools.cached_property
    def title_on_topic(self) -> Array:
        return self.terms_in_titles(self.focus).sum(axis=1) > 0 if self.focus else np.zeros(len(self.articles), bool)

    @functools.cached_property
    def _titles(self) -> tuple[list[tuple[str, Language]], Array]:
        """Each distinct title as its stems between spaces and then its words after tabs, and which each article has."""
        numbers: defaultdict[tuple[str, Language], int] = defaultdict(itertools.count().__next__)
        rows = np.array([numbers[indexed.article.title, language_of(indexed)] for indexed in self.articles], int)
        split = ((words(title), language) for title, language in numbers)
        return [("\t".join([_stem_line(own, language), *own]), language) for own, language in split], rows

    @functools.cached_property
    def _starts(self) -> Array:
        return (self.article << 32) + np.array([span.start for span in self.spans], int)

    def _with_phrases(self, phrases: Sequence[tuple[str, ...]]) -> list[Array]:
        runs = [[run for run in self.runs_of(phrase) if set(run) <= self.vocabulary.keys()] for phrase in phrases]
        openings = self.places_of([[self.vocabulary[run[0]] for run in own] for own in runs])
        return [
            np.concatenate([np.zeros(0, int), *(self._with_run(run, places) for run in own)])
            for own, places in zip(runs, openings, strict=True)
        ]

    def _with_run(self, stems: tuple[str, ...], places: Array) -> Array:
        """`places` are the tokens at which it may start."""
        places = places[places <= len(self.tokens) - len(stems)]
        for offset, stem in enumerate(stems):
            places = places[self.tokens[places + offset] == self.vocabulary[stem]]
        starts, ends = self.token_text[places], self.token_text[places + len(stems) - 1]
        return starts[starts == ends]

    def _with_prefixes(self, prefixes: Sequence[str]) -> list[Array]:
        columns = [np.unique(self.columns_from((prefix,))).tolist() for prefix in prefixes]
        return [self.token_text[places] for places in self.places_of(columns)] if prefixes else []

    def _with_names(self, names: tuple[str, ...]) -> list[Array]:
        places: dict[str, list[tuple[int, int]]] = {name: [] for name in names}
        for number, indexed in enumerate(self.articles if names else ()):
            for start, end, name, _ in indexed.names:
                if start < end:  # A name that only the title holds has no place in the text.
                    places.get(fold(name), []).append((number, start))
        return [self.holding(*np.array(found, int).reshape(-1, 2).T) for found in places.values()]


def _sought_in_titles(focus: Focus, language: Language) -> list[str]:
    terms = [_stem_line(phrase, language) for phrase in focus.phrases] + [f"\t{prefix}" for prefix in focus.prefixes]
    return terms + [_stem_line(words(name), language) for name in dict.fromkeys(focus.names)]


def _stem_line(folded_words: Sequence[str], language: Language) -> str:
    return f" {' '.join(map(language.stem, folded_words))} "
