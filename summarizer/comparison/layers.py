"""Each side's sentences as TF-ISF vectors: the two layers of the graph."""

import functools
import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import sparse

from summarizer import arrays
from summarizer.comparison.sides import Pair, Sentence
from summarizer.evidence.sentences import Sentences
from summarizer.evidence.vectors import tf_isf
from summarizer.languages import is_letters, language_of

_LONGEST_NAME = 6  # Words in a title. A longer one is a headline.


class Term(NamedTuple):
    """A column of the vectors. `word` is the commonest that has the stem."""

    stem: str
    word: str
    is_vague: bool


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
        numbers: defaultdict[str, int] = defaultdict(itertools.count().__next__)
        return np.fromiter((numbers[sentence.source.article.id] for sentence in self.sentences), int, len(self))

    @functools.cached_property
    def article_ids(self) -> list[str]:
        """In the order of their numbers."""
        return list(dict.fromkeys(sentence.source.article.id for sentence in self.sentences))

    @functools.cached_property
    def centroid(self) -> np.ndarray:
        return self.vectors.sum(axis=0, dtype=float) / len(self)


def build_layers(pair: Pair, sides: Sequence[Sequence[Sentence]]) -> tuple[list[Layer], list[Term]]:
    """The layers, and the columns of their vectors."""
    terms = _terms(pair)
    counts = [
        _counts(read, terms)[[sentence.row for sentence in side]]
        for read, side in zip(pair.sentences, sides, strict=True)
    ]
    vectors, split = tf_isf(sparse.vstack(counts, format="csr")), len(sides[0])
    return [Layer(sides[0], vectors[:split]), Layer(sides[1], vectors[split:])], terms


def _terms(pair: Pair) -> list[Term]:
    """The stems that carry meaning and do not merely identify a side, by the uses of their commonest words."""
    masked, uses = {*pair.outlets.own_stems, *_identifying_stems(pair)}, Counter[tuple[str, str]]()
    for side in pair.sentences:
        stems = np.array(list(side.vocabulary), object)[side.form_stems]
        for stem, word, count in zip(stems, side.forms, side.form_counts.tolist(), strict=True):
            uses[stem, word] += count
    first, second = pair.sentences
    terms: dict[str, Term] = {}
    for (stem, word), _ in uses.most_common():
        if stem not in terms and stem not in masked and len(word) > 1 and is_letters(word) and pair.has_meaning(stem):
            terms[stem] = Term(stem, second.as_written(first.as_written(word)), pair.is_vague(stem))
    return list(terms.values())


def _counts(sentences: Sentences, terms: Sequence[Term]) -> sparse.csr_array:
    """A side's counts, in the columns that both sides share."""
    own = np.array([sentences.vocabulary.get(term.stem, -1) for term in terms], int)
    return sentences.counts @ arrays.sparse(
        own[own >= 0], np.flatnonzero(own >= 0), (len(sentences.vocabulary), len(own))
    )


def _identifying_stems(pair: Pair) -> Iterator[str]:
    """The stems of the queries' terms, and of the names of the subjects of histories and biographies."""
    yield from itertools.chain(*pair.query_stems)
    for corpus in pair.corpora:
        for indexed in corpus.articles:
            title = [] if indexed.article.published else language_of(indexed).stems(indexed.article.title)
            if len(title) <= _LONGEST_NAME:
                yield from title
