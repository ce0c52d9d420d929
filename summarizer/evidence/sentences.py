"""The sentences of a sub-corpus, as arrays."""

import functools
import itertools
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from indexer.languages import DEFAULT, stem, stems
from indexer.records import IndexedArticle
from indexer.words import fold, words
from summarizer.arrays import Array, sparse, unit_rows, with_values
from summarizer.corpus import Focus
from summarizer.evidence.boilerplate import spans_without_labels

_OPENING_WORDS = 5
_SHORTEST_WHOLE = 6
_CLOSERS = ".!?\"'”’)"


class Sentences:
    """Each array has a row for each sentence, in the order of the articles. A column of a matrix is a stem."""

    def __init__(self, articles: Sequence[IndexedArticle], focus: Focus) -> None:
        self.articles, self.focus = articles, focus
        sizes = [len(indexed.sentences) for indexed in articles]
        self.first_of_article = np.cumsum([0, *sizes])
        self.article = np.repeat(np.arange(len(articles)), sizes)
        self.position = np.arange(len(self.article)) - self.first_of_article[self.article]
        self.spans = spans_without_labels(articles)
        sources = (articles[number].article.text for number in self.article.tolist())
        self.texts = [text[start:end] for text, (start, end) in zip(sources, self.spans, strict=True)]

        word_numbers: defaultdict[str, int] = defaultdict(itertools.count().__next__)
        numbered = [tuple(map(word_numbers.__getitem__, words(text))) for text in self.texts]
        self.length = np.array(list(map(len, numbered)), int)
        # Sentences with the same words have the same number here.
        self.wording = np.unique(np.array(list(map(hash, numbered)), int), return_inverse=True)[1]

        stem_numbers: defaultdict[str, int] = defaultdict(itertools.count().__next__)
        stem_of_word = np.array([stem_numbers[stem(word)] for word in word_numbers], int)
        self.vocabulary = dict(stem_numbers)
        self._tokens = stem_of_word[np.fromiter(itertools.chain.from_iterable(numbered), int)]
        self._token_sentence = np.repeat(np.arange(len(numbered)), self.length)
        # Each stem as it is first written.
        self.spellings = np.array(list(word_numbers), object)[np.unique(stem_of_word, return_index=True)[1]]

    def __len__(self) -> int:
        return len(self.texts)

    def holding(self, articles: Array, offsets: Array) -> Array:
        """The sentence that holds each character offset of each article."""
        return np.maximum(0, np.searchsorted(self._starts, (articles << 32) + offsets, side="right") - 1)

    @functools.cached_property
    def depth(self) -> Array:
        """How many whole sentences stand before each in its article. Headings, bylines and datelines do not count."""
        is_whole = (self.length >= _SHORTEST_WHOLE) & np.array([text[-1] in _CLOSERS for text in self.texts], bool)
        before = np.cumsum(is_whole) - is_whole
        return before - before[self.first_of_article[self.article]]

    @functools.cached_property
    def is_query_stem(self) -> Array:
        whole = set(itertools.chain(*self.focus.phrases, *map(stems, self.focus.names)))
        return np.array([word in whole or word.startswith(self.focus.prefixes) for word in self.vocabulary], bool)

    @functools.cached_property
    def of_article(self) -> csr_array:
        """Articles by sentences."""
        return sparse(self.article, np.arange(len(self)), (len(self.articles), len(self)))

    @functools.cached_property
    def counts(self) -> csr_array:
        """How often each sentence has each stem, stop words aside."""
        is_content = np.array([word not in DEFAULT.stop_stems for word in self.vocabulary], bool)[self._tokens]
        return sparse(self._token_sentence[is_content], self._tokens[is_content], (len(self), len(self.vocabulary)))

    @functools.cached_property
    def presence(self) -> csr_array:
        return with_values(self.counts, 1)

    @functools.cached_property
    def isf(self) -> Array:
        """The inverse sentence frequency of each stem (Eq. 16)."""
        return np.log(len(self) / np.maximum(1, self.presence.sum(axis=0)))

    @functools.cached_property
    def vectors(self) -> csr_array:
        """TF-ISF, at unit length."""
        return unit_rows(with_values(self.counts, self.counts.data * (1 + self.isf[self.counts.indices])))

    @functools.cached_property
    def on_topic(self) -> Array:
        """The share of the query's terms that each sentence holds: 1 for all, where the query has none."""
        focus = self.focus
        if not focus:
            return np.ones(len(self))
        holders = [*map(self._with_phrase, focus.phrases), *map(self._with_prefix, focus.prefixes)]
        holders += self._with_names(focus.names)
        return np.mean([np.bincount(sentences, minlength=len(self)) > 0 for sentences in holders], axis=0)

    @functools.cached_property
    def opens_on_topic(self) -> Array:
        """Whether a word of the query is among a sentence's first, and so is likely its subject."""
        is_query = self.is_query_stem[self._tokens]
        places = np.arange(len(self._tokens)) - (np.cumsum(self.length) - self.length)[self._token_sentence]
        return np.bincount(self._token_sentence[is_query & (places < _OPENING_WORDS)], minlength=len(self)) > 0

    @functools.cached_property
    def title_on_topic(self) -> Array:
        return np.array([self.focus.hits(stems(indexed.article.title)) > 0 for indexed in self.articles], bool)

    @functools.cached_property
    def _starts(self) -> Array:
        starts = np.array([span.start for indexed in self.articles for span in indexed.sentences], int)
        return (self.article << 32) + starts

    def _with_phrase(self, phrase: tuple[str, ...]) -> Array:
        places = np.arange(len(self._tokens) - len(phrase) + 1)
        for offset, word in enumerate(phrase):
            places = places[self._tokens[places + offset] == self.vocabulary.get(word, -1)]
        return self._token_sentence[places]

    def _with_prefix(self, prefix: str) -> Array:
        has_prefix = np.array([word.startswith(prefix) for word in self.vocabulary], bool)
        return self._token_sentence[has_prefix[self._tokens]]

    def _with_names(self, names: tuple[str, ...]) -> list[Array]:
        places: dict[str, list[tuple[int, int]]] = {name: [] for name in names}
        for number, indexed in enumerate(self.articles if names else ()):
            for start, end, name, _ in indexed.names:
                if start < end:  # A name that only the title holds has no place in the text.
                    places.get(fold(name), []).append((number, start))
        return [self.holding(*np.array(found, int).reshape(-1, 2).T) for found in places.values()]
