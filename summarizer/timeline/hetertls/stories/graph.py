"""The graph of a story's shortlist."""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
import torch
from scipy.special import expit, softmax
from torch import Tensor

from indexer.languages import for_code
from indexer.languages.protocol import Fault
from summarizer.arrays import Array, sparse, unit_vectors, with_values
from summarizer.encoder import Encoder
from summarizer.events.facts import Facts
from summarizer.events.grouping import EVENT_DAYS
from summarizer.events.salience import RELEVANCE, SALIENCE
from summarizer.evidence.quotability import faults
from summarizer.timeline.hetertls.graph import Edges, meta_paths, tf_inverse

_TOKENS = 40
_OF_THE_REPORT = ("size of the story", "query is a name", "closeness by coverage", "article's relevance", "first")
_COMMON_MEANING = 0.7  # How much of what all the reports share is taken out before they are compared.


@dataclass(frozen=True)
class StoryGraph:
    """A row for each report of the shortlist. `of_date` and `of_word` average the reports of each of those nodes."""

    logits: Tensor
    meanings: Tensor
    features: Tensor
    feature_names: list[str]
    date: Tensor
    of_date: Tensor
    of_word: Tensor
    paths: dict[str, Edges]

    def to(self, device: torch.device) -> Self:
        tensors: dict[str, Any] = {
            name: value.to(device) for name, value in vars(self).items() if isinstance(value, Tensor)
        }
        return replace(self, **tensors, paths={name: edges.to(device) for name, edges in self.paths.items()})


def read_in_context(facts: Facts, rows: Array, encoder: Encoder, device: torch.device) -> tuple[Array, Array]:
    """The vectors of these reports, and the query's."""
    vectors = encoder.sentence_vectors([*facts.texts[rows], facts.query], _TOKENS, str(device))
    return vectors[:-1], vectors[-1]


def build_graph(facts: Facts, rows: Array, logits: Array, vectors: Array, query: Array) -> StoryGraph:
    """`vectors` and `query` are from `read_in_context`."""
    salience, relevance = logits[:, SALIENCE], logits[:, RELEVANCE]
    meanings = vectors - _COMMON_MEANING * vectors.mean(axis=0)
    features = {
        **_rank_features(salience, facts.day[rows]),
        **_story_features(vectors, query, facts.weight[rows], salience),
        **_relevance_features(vectors, query, facts.day[rows], relevance),
        **{name: facts.feature(name)[rows] for name in _OF_THE_REPORT},
        **_neighbour_features(unit_vectors(meanings), facts.day[rows], salience),
        **_reading_features(facts.texts[rows], facts.languages[rows]),
    }
    holds = with_values(facts.vectors[rows], 1)
    holders = np.bincount(holds.indices)
    holds = holds[:, np.flatnonzero(holders >= min(2, int(holders.max())))]  # A word of one report joins nothing.
    date = np.unique(facts.day[rows], return_inverse=True)[1]
    of_date = sparse(date, np.arange(len(rows)), (int(date.max()) + 1, len(rows)))
    return StoryGraph(
        torch.from_numpy(logits).float(),
        torch.from_numpy(meanings),
        torch.from_numpy(np.stack(list(features.values()), axis=1, dtype=np.float32)),
        list(features),
        torch.from_numpy(date),
        _averaging(of_date.toarray()),
        _averaging(holds.T.toarray()),
        meta_paths(tf_inverse(holds), tf_inverse(of_date @ holds)),
    )


def _averaging(holds: Array) -> Tensor:
    return torch.from_numpy(holds / holds.sum(axis=1, keepdims=True))


def _rank_features(salience: Array, days: Array) -> dict[str, Array]:
    return {
        "salience": salience - salience.max(),
        "rank": np.log1p((salience > salience[:, None]).sum(axis=1)),
        "below the day's best": salience - np.where(days == days[:, None], salience, -np.inf).max(axis=1),
    }


def _story_features(vectors: Array, query: Array, weights: Array, salience: Array) -> dict[str, Array]:
    return {
        "like the query": vectors @ query,
        "like the query, against the rest": vectors @ query - np.average(vectors @ query, weights=weights),
        "like the story": vectors @ unit_vectors(weights @ vectors),
        "like its salient reports": vectors @ unit_vectors(_shares(salience) @ vectors),
    }


def _relevance_features(vectors: Array, query: Array, days: Array, relevance: Array) -> dict[str, Array]:
    """A report is on the story if it is like, and near in time to, those that surely are."""
    to_query, cosines = vectors @ query, vectors @ vectors.T
    nearness = np.exp(-abs(days - days[:, None]) / 60)
    others = softmax(np.where(np.eye(len(days), dtype=bool), -50, 15 * cosines), axis=1)
    features = {
        "relevance": relevance,
        "less like the query than the nearest": to_query - np.sort(to_query)[-3:].mean(),
        "relevance of its like": others @ expit(relevance),
        "its like are like the query": others @ to_query - to_query.max(),
    }
    sure = {"nearest the query": softmax(20 * to_query), "most relevant": softmax(relevance)}
    for name, shares in sure.items():
        likeness = cosines @ shares
        features[f"like those {name}"] = likeness
        features[f"like those {name}, as they are"] = likeness - shares @ likeness
        features[f"like one of those {name}"] = np.log(np.exp(10 * (cosines - np.eye(len(days)))) @ shares) / 10
        features[f"in the time of those {name}"] = np.sqrt(nearness @ shares)
    return features


def _neighbour_features(meanings: Array, days: Array, salience: Array) -> dict[str, Array]:
    cosines = (meanings @ meanings.T).clip(0) * ~np.eye(len(days), dtype=bool)
    gaps = days - days[:, None]
    times = {
        "earlier": gaps < -EVENT_DAYS,
        "just before": (gaps < 0) & (gaps >= -EVENT_DAYS),
        "on the day": gaps == 0,
        "just after": (gaps > 0) & (gaps <= EVENT_DAYS),
        "later": gaps > EVENT_DAYS,
    }
    features = {}
    for time, is_then in times.items():
        then = cosines * is_then
        features[f"like a report {time}"] = then.max(axis=1)
        features[f"like the reports {time}"] = np.log1p(np.square(then).sum(axis=1))
        features[f"like salient reports {time}"] = np.sqrt(np.square(then) @ _shares(salience))
    return features


def _reading_features(texts: Array, codes: Array) -> dict[str, Array]:
    read = list(zip(texts, map(for_code, codes), strict=True))
    found = np.array([faults(text, language) for text, language in read], int)
    return {
        **{str(fault.name): found & fault > 0 for fault in Fault},
        "forecast": np.array([language.cues.is_forecast(text) for text, language in read]),
        "attribution": np.array([language.cues.is_attributed(text) for text, language in read]),
    }


def _shares(salience: Array) -> Array:
    chances = np.exp((salience - salience.max()) / 2)
    return chances / chances.sum()
