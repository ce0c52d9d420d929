"""Two other graphs for the walk: events in place of sentences, and a language model's vectors in place of TF-IDF."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from benchmarks.comparison.judge import SIZE
from summarizer.arrays import best_first, unit_rows
from summarizer.comparison.clusters import membership
from summarizer.comparison.dynamics import Ranking, rank
from summarizer.comparison.flaws import uncertainty
from summarizer.comparison.layers import Layer
from summarizer.comparison.methods import DEFAULT
from summarizer.encoder import load_encoder
from summarizer.events.grouping import group

_SAME_EVENT = 0.3  # A cosine.
_ENCODED, _TOKENS = 250, 48  # Sentences a side, and tokens of each.


def on_events(layers: Sequence[Layer]) -> list[Ranking]:
    """A vertex is the like sentences of one date, and each of them gets its score."""
    merged, events = [], []
    for layer in layers:
        is_alike = (layer.vectors @ layer.vectors.T > _SAME_EVENT).toarray()
        leaders, event = np.unique(group(is_alike.sum(axis=1), layer.days, is_alike), return_inverse=True)
        merged.append(Layer([layer.sentences[row] for row in leaders], unit_rows(membership(event) @ layer.vectors)))
        events.append(event)
    return [_ranking(found.scores[event]) for found, event in zip(rank(merged, SIZE, DEFAULT), events, strict=True)]


def on_contextual_vectors(layers: Sequence[Layer]) -> list[Ranking]:
    """The model is too slow to read a whole side, so it reads the datable sentences that contrast most."""
    encoded, kept = [], []
    for own, other in (layers, layers[::-1]):
        contrast = own.vectors @ (own.centroid - other.centroid) - np.fromiter(map(uncertainty, own.sentences), int)
        kept.append(rows := np.sort(best_first(contrast)[:_ENCODED]))
        sentences = [own.sentences[row] for row in rows]
        vectors = load_encoder().sentence_vectors([sentence.text for sentence in sentences], _TOKENS, "cpu")
        # The added column makes each affinity (1 + cosine) / 2, since a walk can use no negative one.
        encoded.append(Layer(sentences, unit_rows(sparse.csr_array(np.column_stack([vectors, np.ones(len(rows))])))))
    rankings = []
    for layer, rows, found in zip(layers, kept, rank(encoded, SIZE, DEFAULT), strict=True):
        scores = np.zeros(len(layer))
        scores[rows] = found.scores * len(layer) / len(rows)
        rankings.append(_ranking(scores))
    return rankings


def _ranking(scores: np.ndarray) -> Ranking:
    return Ranking(best_first(scores)[:SIZE], scores)
