"""Counting every frequent run of a few stems in both sides' articles."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from summarizer.arrays import Array, positions_in
from summarizer.comparison.sides import Pair

LONGEST, _CONTEXT = 4, 4  # Words.


class Ngrams(NamedTuple):
    """Of one length. `stems` has a row of numbers for each, and the others a column for each side.

    `uses_on_topic` are those in a sentence that holds a term of the side's query.
    """

    stems: Array
    articles: Array
    uses: Array
    uses_on_topic: Array


class Tokens:
    """Both sides' words in one run, with their `sentence` and `article`. The first side's come first.

    Copies, repeated sentences and the articles that both sides have an equal claim to are left out.
    """

    def __init__(self, pair: Pair) -> None:
        self.vocabulary = list(dict.fromkeys(stem for side in pair.sentences for stem in side.vocabulary))
        self._numbers = {stem: number for number, stem in enumerate(self.vocabulary)}
        stems, sentences = zip(*(self._read(pair, side) for side in (0, 1)), strict=True)
        articles = [side.article[rows] for side, rows in zip(pair.sentences, sentences, strict=True)]
        on_topic = [(side.on_topic > 0)[rows] for side, rows in zip(pair.sentences, sentences, strict=True)]
        self.lengths = list(map(len, stems))
        self.sizes = [int(np.count_nonzero(np.bincount(own))) for own in articles]
        self._first_of_second = len(pair.sentences[0].articles)
        self.stem, self.sentence = np.concatenate(stems), np.concatenate(sentences)
        self.article = np.concatenate([articles[0], articles[1] + self._first_of_second])
        self._places = 2 * self.article + np.concatenate(on_topic)  # In one number, so that one sort counts both.
        self._ends_sentence = np.append((np.diff(self.sentence) != 0) | (np.diff(self.article) != 0), True)
        self._can_bound = np.fromiter(map(pair.can_bound_phrase, self.vocabulary), bool, len(self.vocabulary))

    def ngrams(self, fewest_articles: int) -> Iterator[Ngrams]:
        """Those that start and end with a word of some meaning. Only a frequent run is made longer."""
        starts = np.flatnonzero(self._can_bound[self.stem])
        runs, stems = np.zeros(len(starts), int), np.zeros((1, 0), int)
        for length in range(LONGEST):
            keys = runs * len(self.vocabulary) + self.stem[starts + length]
            frequent, tables = self._count(keys, self._places[starts], fewest_articles)
            shorter, last = np.divmod(frequent, len(self.vocabulary))
            stems = np.column_stack([stems[shorter], last])
            yield Ngrams(*(values[self._can_bound[last]] for values in (stems, *tables)))
            runs = positions_in(frequent, keys)
            goes_on = (runs >= 0) & ~self._ends_sentence[starts + length]
            starts, runs = starts[goes_on], runs[goes_on]

    def places_of(self, stems: Sequence[int], side: int) -> Array:
        """Where each of a run's uses on a side ends."""
        first, end = (0, self.lengths[0]) if side == 0 else (self.lengths[0], len(self.stem))
        places = first + np.flatnonzero(self.stem[first:end] == stems[0])
        for stem in stems[1:]:
            places = places[~self._ends_sentence[places]] + 1
            places = places[self.stem[places] == stem]
        return places

    def is_formula(self, places: Array, length: int) -> bool:
        """Whether most uses of a run have the same words before or after them, as in a teaser run into sentences."""
        sides = (-length - np.arange(_CONTEXT), 1 + np.arange(_CONTEXT))
        contexts = (self.stem.take(places[:, None] + offsets, mode="clip") for offsets in sides)
        return any(2 * np.unique(words, axis=0, return_counts=True)[1].max() > len(places) for words in contexts)

    def _read(self, pair: Pair, side: int) -> tuple[Array, Array]:
        sentences = pair.sentences[side]
        is_counted = sentences.is_original & (~pair.is_shared(side) | pair.is_narrower(side))
        rows = np.flatnonzero(is_counted[sentences.article])
        is_first = np.zeros(len(sentences), bool)
        is_first[rows[np.unique(sentences.wording[rows], return_index=True)[1]]] = True
        kept = is_first[sentences.token_text]
        numbers = np.array([self._numbers[stem] for stem in sentences.vocabulary], int)
        return numbers[sentences.tokens[kept]], sentences.token_text[kept]

    def _count(self, keys: Array, places: Array, fewest: int) -> tuple[Array, list[Array]]:
        """The keys that enough articles have, in order, and the counts of `Ngrams` for them."""
        span = int(places.max(initial=0)) // 2 * 2 + 2
        uses = np.sort(keys * span + places)
        keys, places = np.divmod(uses, span)
        is_new_key, is_new_article = np.diff(keys, prepend=-1) != 0, np.diff(uses // 2, prepend=-1) != 0
        cells = 2 * (np.cumsum(is_new_key) - 1) + (places >= 2 * self._first_of_second)
        counted = (cells[is_new_article], cells, cells[places % 2 == 1])
        tables = [np.bincount(some, minlength=2 * is_new_key.sum()).reshape(-1, 2) for some in counted]
        is_frequent = tables[0].sum(axis=1) >= fewest
        return keys[is_new_key][is_frequent], [table[is_frequent] for table in tables]
