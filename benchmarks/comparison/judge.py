"""Judging a comparison with no reference summary: half of the documents are summarized, and the other half judges.

The judge has its own sentence splitter, dates and vectors, so that it shares no mistake with the product.
"""

import random
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, CountVectorizer, TfidfVectorizer

from summarizer.results.timeline import Entry

SIZE = 10
_PHRASES, _FEWEST_DOCUMENTS = 50, 3
_WORD = r"\b[^\W\d_]{2,}\b"
_SENTENCE_BREAK = re.compile(r"(?<=[a-z0-9)\"][.!?])\s+(?=[A-Z])|\n+")
_YEAR = re.compile(r"\b(?:[Ii]n|[Bb]y|of|from|since|until|[A-Z][a-z]+(?: \d\d?,)?) (1\d{3}|20[012]\d)\b")

Document = dict[str, Any]


class Line(NamedTuple):
    text: str
    document: str
    year: float | None


Summary = list[list[Line]]


class Card(NamedTuple):
    contrast: float  # How often an unseen sentence's nearest entry is of its own side. Chance is 0.5.
    phrases: float  # The share of the unseen half's most telling phrases that the entries hold. No choice aims at it.
    diversity: float  # The paper's Eq. 11, which is at most 0.9 for ten sentences.
    time: float  # The share of the side's tenths of time that hold an entry.
    documents: float  # The share of entries that come from different documents.
    words: float  # Words a sentence. Long sentences inflate contrast, so read the two together.


class Judge:
    """One seeded split of a pair's documents. `shown` is the half to summarize."""

    def __init__(self, sides: Sequence[Sequence[Document]], seed: int) -> None:
        rng = random.Random(seed)
        shuffled = [rng.sample(side, len(side)) for side in sides]
        self.shown = [side[::2] for side in shuffled]
        self._seen, unseen = ([list(_lines(side[start::2])) for side in shuffled] for start in (0, 1))
        self.random: Summary = [rng.sample(side, SIZE) for side in self._seen]
        names = {word for side in sides for document in side for word in re.findall(r"\w+", document["title"].lower())}
        self._space = TfidfVectorizer(
            stop_words=list(names | ENGLISH_STOP_WORDS), sublinear_tf=True, min_df=2, token_pattern=_WORD
        )
        self._space.fit(line.text for side in self._seen + unseen for line in side)
        self._unseen = [self._vectors(side) for side in unseen]
        self._telling = _telling_phrases([side[1::2] for side in shuffled], list(names | ENGLISH_STOP_WORDS))

    def most_central(self) -> Summary:
        """The sentences with the greatest sum of cosines to their own side."""
        sums = (matrix @ np.asarray(matrix.sum(axis=0)).ravel() for matrix in map(self._vectors, self._seen))
        return self._best(sums)

    def lexrank(self) -> Summary:
        """Continuous LexRank (Erkan and Radev 2004) on each side alone."""
        return self._best(_lexrank(self._vectors(side)) for side in self._seen)

    def card(self, summary: Summary) -> Card:
        return Card(*np.mean([self._side_card(side, summary) for side in (0, 1)], axis=0))

    def _side_card(self, side: int, summary: Summary) -> Card:
        entries = summary[side]
        own, other = self._vectors(entries), self._vectors(summary[1 - side])
        to_own, to_other = ((self._unseen[side] @ vectors.T).toarray().max(axis=1) for vectors in (own, other))
        cosines = (own @ own.T).toarray()
        np.fill_diagonal(cosines, 1)
        tenths = np.quantile([line.year for line in self._seen[side] if line.year], np.arange(1, 10) / 10)
        return Card(
            contrast=((to_own > to_other) + 0.5 * (to_own == to_other)).mean(),
            phrases=(self._telling[side].transform([" ".join(line.text for line in entries)]) > 0).mean(),
            diversity=(1 - cosines).mean(),
            time=len({np.searchsorted(tenths, line.year) for line in entries if line.year}) / 10,
            documents=len({line.document for line in entries}) / min(SIZE, len(self.shown[side])),
            words=float(np.mean([len(line.text.split()) for line in entries])),
        )

    def _best(self, scores: Iterable[np.ndarray]) -> Summary:
        return [
            [side[row] for row in np.argsort(-found)[:SIZE]] for side, found in zip(self._seen, scores, strict=True)
        ]

    def _vectors(self, lines: Iterable[Line]) -> Any:
        return self._space.transform(line.text for line in lines)


def summary_of(timelines: Iterable[Iterable[Entry]]) -> Summary:
    return [
        [Line(quote.text, quote.article_id, _year(entry.date)) for entry in entries for quote in entry.sentences]
        for entries in timelines
    ]


def _telling_phrases(sides: Sequence[Sequence[Document]], stop_words: list[str]) -> list[CountVectorizer]:
    """For each side, a finder of the words and pairs that lean to it most, by the z-score of their documents."""
    options = {"stop_words": stop_words, "ngram_range": (1, 2), "token_pattern": _WORD, "binary": True}
    every = CountVectorizer(min_df=_FEWEST_DOCUMENTS, **options)
    held = every.fit_transform(document["text"] for side in sides for document in side).tocsr()
    first, second = held[: len(sides[0])].mean(axis=0).A1, held[len(sides[0]) :].mean(axis=0).A1
    pooled = held.mean(axis=0).A1
    lean = (first - second) / np.sqrt(pooled * (1 - pooled) + 1e-9)
    ranked = every.get_feature_names_out()[np.argsort(-lean, kind="stable")]
    return [CountVectorizer(vocabulary=own[:_PHRASES], **options) for own in (ranked, ranked[::-1])]


def _lines(documents: Iterable[Document]) -> Iterator[Line]:
    for document in documents:
        for text in _SENTENCE_BREAK.split(document["text"]):
            if len(text.split()) >= 5:
                date = document["published"] or next(iter(_YEAR.findall(text)), None)
                yield Line(text, str(document["id"]), _year(date) if date else None)


def _year(iso: str) -> float:
    """`2010-04-20`, `189X` or `-0043` as a fractional year."""
    year, month = re.findall(r"^(-?[\dX]{4})(?:-(\d\d))?", iso)[0]
    return int(year.replace("X", "5")) + (int(month or 7) - 0.5) / 12


def _lexrank(vectors: Any, damping: float = 0.85, steps: int = 50) -> np.ndarray:
    count = vectors.shape[0]
    degrees = np.maximum(vectors @ (vectors.T @ np.ones(count)), 1)
    scores = np.full(count, 1 / count)
    for _ in range(steps):
        scores = damping * (vectors @ (vectors.T @ (scores / degrees))) + (1 - damping) / count
    return scores
