"""Choosing the dates as a set, and the sentences of each (section 3.4)."""

import itertools
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from summarizer.hetertls.shortlist import Shortlist
from summarizer.hetertls.text_features import FORECAST
from summarizer.readability import Fault
from summarizer.timeline.arrays import Array, best_first, compact, values_at
from summarizer.timeline.centroid import centroid_opt
from summarizer.timeline.entries import Pick
from summarizer.timeline.evidence import Evidence
from summarizer.timeline.options import Options

K = dict(
    brevity=1.3,
    head=0.0,
    near=0.0,
    again=0.0,
    echo=0.0,
    echo0=0.3,
    retold=0.6,
    off=0.0,
    forecast=0.3,
    fault=0.3,
    weak=1.0,
    rel=0.0,
    window=7,
    deep=0.0,
    thin=0.0,
    aside=0.0,
    doff=0.0,
    dgood=0,
)
_ALTERNATIVES = 4


@dataclass(frozen=True)
class Judgement:
    """What the network makes of a shortlist."""

    date_scores: Array
    centroids: csr_array  # Dates by stems: the chance that the date's entry has the word.
    sentence_scores: Array
    clusters: Array
    in_candidate_cluster: Array
    date_likeness: Array


class Extractor:
    def __init__(self, evidence: Evidence, listed: Shortlist, judged: Judgement, options: Options) -> None:
        self.evidence, self.listed, self.judged, self.options = evidence, listed, judged, options
        sentences = evidence.sentences
        self._vectors = sentences.vectors[listed.sentence]
        self._is_told = np.zeros(len(listed.sentence), bool)
        lag = evidence.published[sentences.article[listed.sentence]] - evidence.slots[listed.dates[listed.date]]
        looks_ahead = np.array([bool(FORECAST.search(sentences.texts[row])) for row in listed.sentence])
        self._is_forecast = (lag < 0) | (looks_ahead & (lag == 0))
        self._is_background = ~listed.names_date & (sentences.depth[listed.sentence] > 0)
        self._is_quotable = listed.faults & (Fault.FRAGMENT | Fault.FURNITURE | Fault.LONG) == 0

    def picks(self) -> list[Pick]:
        listed, judged = self.listed, self.judged
        slots = self.evidence.slots[listed.dates]
        has_good = (
            np.bincount(
                listed.date,
                (listed.faults == 0)
                & ~self._is_forecast
                & ~((K["dgood"] > 0) & (self._is_background | listed.is_aside))
                & ~((K["dgood"] > 1) & (self.evidence.sentences.on_topic[listed.sentence] == 0)),
                len(slots),
            )
            > 0
        )
        scores = judged.date_scores + 1e3 * listed.is_pinned - K["weak"] * ~has_good
        echo = np.zeros(len(slots))
        is_open = ~listed.is_rejected
        picks: list[Pick] = []
        length = self.options.length(self.evidence)
        while is_open.any() and (len(picks) < length or listed.is_pinned[is_open].any()):
            date = int(best_first(np.where(is_open, scores - K["echo"] * echo, -np.inf))[0])
            is_open[date] = False
            if pick := self._pick(date):
                picks.append(pick)
                echo = np.maximum(
                    echo, (judged.date_likeness[date] - K["echo0"]) * (abs(slots - slots[date]) <= K["window"])
                )
        return picks

    def _pick(self, date: int) -> Pick | None:
        listed, judged, sentences = self.listed, self.judged, self.evidence.sentences
        own = listed.date == date
        rows = np.flatnonzero(own & self._is_quotable & ~self._is_told)
        if not len(rows) and listed.is_pinned[date]:
            rows = np.flatnonzero(own)
        if not len(rows):
            return None
        vectors, columns = compact(sentences.presence[listed.sentence[rows]])
        centroid = values_at(judged.centroids, np.full(len(columns), date), columns)
        clusters = judged.clusters[rows]
        fixed = (
            K["head"] * judged.sentence_scores[rows] / max(1e-3, judged.sentence_scores[rows].max())
            + K["near"] * judged.in_candidate_cluster[rows]
            - K["off"] * (sentences.on_topic[listed.sentence[rows]] == 0)
            - K["forecast"] * self._is_forecast[rows]
            - K["fault"] * (listed.faults[rows] > 0)
        )
        numbers = listed.sentence[rows]
        support = self.evidence.articles_behind[[listed.dates[date]]].nnz
        opening = (K["deep"] + K["thin"] / support**0.5) * self._is_background[rows] + K["aside"] * listed.is_aside[
            rows
        ]
        opening += K["doff"] * (1 - sentences.on_topic[numbers] / max(1e-9, sentences.on_topic[numbers].max()))
        order = centroid_opt(
            vectors,
            centroid,
            brevity=K["brevity"],
            bonus=lambda chosen: fixed - opening * (not chosen) - K["again"] * np.isin(clusters, clusters[chosen]),
        )
        count = self.options.sentences
        ranked = rows[list(itertools.islice(order, count + _ALTERNATIVES))]
        self._is_told |= (self._vectors @ self._vectors[ranked[:count]].T).toarray().max(axis=1) > K["retold"]
        numbers = listed.sentence[ranked].tolist()
        return Pick(int(listed.dates[date]), numbers[:count], numbers[count:], bool(listed.is_pinned[date]))
