"""What each article of both sides reports as its news: its title and its first sentences."""

import functools
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from indexer.periods import Precision
from summarizer import arrays
from summarizer.arrays import Array
from summarizer.comparison.layers import Layer
from summarizer.comparison.sides import Pair, Sentence
from summarizer.events.grouping import EVENT_DAYS, group
from summarizer.evidence.bags import Bags
from summarizer.evidence.sentences import Sentences
from summarizer.evidence.vectors import tf_isf

_OPENING = 3  # Sentences.
# Over the root of their number of terms, the cosine of two reports of one event: short ones share more by chance.
_SAME_EVENT = 1.2
_SURELY_SAME = 0.5
_BATCH, _MOST_NEIGHBOURS = 500, 1500


class Openings:
    """A row for each article that opens on its side's query, in order of `day`. `sentences` has those that do.

    `size` counts all that the article has on the query.
    """

    def __init__(self, pair: Pair, layers: Sequence[Layer]) -> None:
        found = [(own, side) for side, layer in enumerate(layers) for own in _news_sentences(layer)]
        found.sort(key=lambda row: row[0][0].dating.period.first)
        self.sentences = [own for own, _ in found]
        self.side = np.array([side for _, side in found], int)
        self.day = np.array([own[0].dating.period.first for own in self.sentences], int)
        self.ids = [own[0].source.article.id for own in self.sentences]
        sizes = [side.of_article @ (side.on_topic > 0) for side in pair.sentences]
        self.size = np.array([sizes[side][pair.sentences[side].article[own[0].row]] for own, side in found])
        self._texts = [_opening(pair.sentences[side], own[0]) for own, side in found]

    def __len__(self) -> int:
        return len(self.sentences)

    @functools.cached_property
    def vectors(self) -> sparse.csr_array:
        return tf_isf(self._bags.counts.sqrt())

    @functools.cached_property
    def stems(self) -> list[str]:
        return list(self._bags.vocabulary)

    @functools.cached_property
    def support(self) -> Array:
        """The sum of each row's cosines to the others that may be of its event."""
        return self._alike.sum(axis=1)

    def leaders(self) -> Array:
        """Each row's event, as the row that leads it. Rows that no chain of likeness joins are grouped apart."""
        _, chains = connected_components(self._alike, directed=False)
        leaders, order = np.arange(len(self)), np.argsort(chains, kind="stable")
        for rows in np.split(order, np.flatnonzero(np.diff(chains[order])) + 1):
            if len(rows) > 1:
                is_alike = (self._alike[rows][:, rows] > 0).toarray()
                leaders[rows] = rows[group(self.support[rows], self.day[rows], is_alike)]
        return leaders

    @functools.cached_property
    def _bags(self) -> Bags:
        return Bags(self._texts, [own[0].language for own in self.sentences])

    @functools.cached_property
    def _alike(self) -> sparse.csr_array:
        links = []
        least = np.minimum(_SURELY_SAME, _SAME_EVENT / np.sqrt(np.maximum(1, np.diff(self.vectors.indptr))))
        for start in range(0, len(self), _BATCH):
            last = min(start + _BATCH, len(self)) - 1
            end = min(np.searchsorted(self.day, self.day[last] + EVENT_DAYS, "right"), last + _MOST_NEIGHBOURS)
            cosines = np.triu((self.vectors[start : last + 1] @ self.vectors[start:end].T).toarray(), 1)
            row, column = np.nonzero(2 * cosines >= least[start : last + 1, None] + least[start:end])
            is_near = self.day[start + column] - self.day[start + row] <= EVENT_DAYS
            links.append((start + row[is_near], start + column[is_near], cosines[row, column][is_near]))
        rows, columns, values = map(np.concatenate, zip(*links, strict=True))
        later = arrays.sparse(rows, columns, (len(self), len(self)), values)
        return later + later.T


def _news_sentences(layer: Layer) -> Iterator[list[Sentence]]:
    """For each article, those of its first sentences that are the side's, and tell of the days before it came out."""
    found = defaultdict(list)
    for sentence in sorted((one for one in layer.sentences if one.depth < _OPENING), key=lambda one: one.row):
        period, published = sentence.dating.period, sentence.source.article.published
        if published and period.precision is Precision.DAY and 0 <= published.first - period.first <= EVENT_DAYS:
            found[sentence.source.article.id].append(sentence)
    return iter(found.values())


def _opening(sentences: Sentences, sentence: Sentence) -> str:
    first, end = sentences.first_of_article[sentences.article[sentence.row] :][:2]
    rows = first + np.flatnonzero(sentences.depth[first:end] < _OPENING)
    return " ".join([sentence.source.article.title, *(sentences.texts[row] for row in rows[: 3 * _OPENING])])
