"""Each side's sentences as TF-IDF vectors: the two layers of the graph."""

import array
import functools
import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from indexer.languages import DEFAULT, stem, stems
from indexer.periods import MONTH_NAMES, WEEKDAY_NAMES
from indexer.words import words
from summarizer.comparison.sides import Pair, Sentence

_CALENDAR = frozenset(stems(" ".join((*MONTH_NAMES, *WEEKDAY_NAMES, "yesterday today BC BCE AD CE"))))
_LONGEST_NAME = 6  # Words in a title. A longer one is a headline.


@dataclass(frozen=True)
class Layer:
    """A side's sentences in order of time, with a row of `vectors` each. A row has length 1, or 0 with no terms."""

    sentences: Sequence[Sentence]
    vectors: sparse.csr_array

    def __len__(self) -> int:
        return len(self.sentences)

    @functools.cached_property
    def days(self) -> np.ndarray:
        """The middle of each sentence's period."""
        periods = (sentence.dating.period for sentence in self.sentences)
        return np.fromiter(((period.first + period.last) // 2 for period in periods), int, len(self))

    @functools.cached_property
    def documents(self) -> np.ndarray:
        """Each sentence's article, numbered from 0."""
        numbers = _numbering()
        return np.fromiter((numbers[sentence.source.article.id] for sentence in self.sentences), int, len(self))

    @functools.cached_property
    def centroid(self) -> np.ndarray:
        return self.vectors.sum(axis=0, dtype=float) / len(self)


def build_layers(pair: Pair, sides: Sequence[Sequence[Sentence]]) -> tuple[list[Layer], list[str]]:
    """The layers, and the commonest word for each column of their vectors."""
    word_counts, vocabulary = _count_words([sentence.text for side in sides for sentence in side])
    counts, terms = _merge_by_stem(word_counts, vocabulary, pair)
    counts.data = 1 + np.log(counts.data)
    holders = np.bincount(counts.indices, minlength=len(terms))
    counts.data *= (1 + np.log((1 + counts.shape[0]) / (1 + holders)))[counts.indices]
    vectors, split = unit_rows(counts), len(sides[0])
    return [Layer(sides[0], vectors[:split]), Layer(sides[1], vectors[split:])], terms


def unit_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    lengths = np.sqrt(matrix.power(2).sum(axis=1))
    scaled = matrix.data / np.repeat(lengths, np.diff(matrix.indptr))
    return sparse.csr_array((scaled, matrix.indices, matrix.indptr), shape=matrix.shape)


def _count_words(texts: Sequence[str]) -> tuple[sparse.csr_array, list[str]]:
    numbers = _numbering()
    columns, ends = array.array("i"), array.array("i", [0])
    for text in texts:
        columns.extend(map(numbers.__getitem__, words(text)))
        ends.append(len(columns))
    ones = np.ones(len(columns), np.float32)
    return sparse.csr_array((ones, np.array(columns), np.array(ends)), shape=(len(texts), len(numbers))), list(numbers)


def _merge_by_stem(counts: sparse.csr_array, vocabulary: list[str], pair: Pair) -> tuple[sparse.csr_array, list[str]]:
    """Keep the words that carry meaning and that do not give a side away."""
    masked = DEFAULT.stop_stems | _CALENDAR | set(_giveaways(pair))
    prefixes = tuple(prefix for corpus in pair.corpora for prefix in corpus.focus.prefixes)
    totals = np.bincount(counts.indices, minlength=len(vocabulary))
    forms: dict[str, list[int]] = defaultdict(list)
    for column in np.argsort(-totals, kind="stable").tolist():
        word = vocabulary[column]
        if len(word) > 1 and word.isalpha() and (root := stem(word)) not in masked and not root.startswith(prefixes):
            forms[root].append(column)
    groups = list(forms.values())
    rows = np.fromiter(itertools.chain.from_iterable(groups), int)
    columns = np.repeat(np.arange(len(groups)), np.fromiter(map(len, groups), int))
    merge = sparse.csr_array((np.ones(len(rows), np.float32), (rows, columns)), shape=(len(vocabulary), len(groups)))
    return counts @ merge, [vocabulary[group[0]] for group in groups]


def _giveaways(pair: Pair) -> Iterator[str]:
    """The stems of the queries' terms, and of the names of the subjects of histories and biographies."""
    for corpus in pair.corpora:
        yield from itertools.chain(*corpus.focus.phrases, *map(stems, corpus.focus.names))
        for indexed in corpus.articles:
            if not indexed.article.published and len(title := stems(indexed.article.title)) <= _LONGEST_NAME:
                yield from title


def _numbering() -> defaultdict[str, int]:
    return defaultdict(itertools.count().__next__)
