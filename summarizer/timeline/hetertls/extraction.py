"""Choosing the dates as a set, and the sentences of each (section 3.4).

The network predicts what a reference timeline would hold. The costs here add what a reader needs: an entry that stands
alone, reports its date's event, is on the topic, and repeats no other.
"""

import itertools

import numpy as np

from summarizer.arrays import Array, best_first, compact, values_at
from summarizer.evidence.dated import Evidence
from summarizer.timeline.centroid import centroid_opt
from summarizer.timeline.entries import ALTERNATIVES, Pick
from summarizer.timeline.hetertls.judgement import Judgement
from summarizer.timeline.hetertls.shortlist import UNQUOTABLE, Shortlist
from summarizer.timeline.options import Options

# A date's costs, in the units of its logit.
_NO_REPORT = 3.0  # All its sentences are forecasts.
_NO_STATEMENT = 0.4  # None of them tells an event of the topic on that date.
_COVERAGE = 2.5

# A sentence's costs, where 1 is the closeness of the best sentence to the centroid.
_FAULTY = _FORECAST = 1.0
_OTHER_CLUSTER, _SAME_CLUSTER = 0.02, 0.05
# Further costs for an entry's first sentence, which must make sense alone.
_LAST_RESORT = 10.0
_OFF_TOPIC, _PARTLY_OFF_TOPIC = 0.8, 0.15
_IN_PASSING, _LOOKS_AHEAD, _BACKGROUND, _NOT_A_LEAD = 0.3, 0.2, 0.1, 0.4
_SENTENCE_HEAD = 0.5

_LENGTH_EXPONENT = 1.3
_REDUNDANT = 0.5  # The cosine above which two sentences report the same event.


class Extractor:
    def __init__(self, evidence: Evidence, listed: Shortlist, judged: Judgement, options: Options) -> None:
        self._evidence, self._listed, self._judged, self._options = evidence, listed, judged, options
        sentences, rows, lag = evidence.sentences, listed.sentence, listed.lag
        self._length = options.length(evidence)
        self._support = np.diff(evidence.articles_behind.indptr)
        self._on_topic = sentences.on_topic[rows]
        self._is_off_subject = ~sentences.is_on_subject[rows]
        self._vectors = sentences.vectors_without_query[rows]
        self._looks_ahead = sentences.is_forecast[rows]
        self._is_forecast = (lag < 0) | (self._looks_ahead & (lag == 0) & listed.names_date)
        self._is_lead = (sentences.depth[rows] == 0) & np.isin(lag, (0, 1))
        self._is_background = ~listed.names_date & ~self._is_lead
        self._is_redundant = np.zeros(len(rows), bool)

    def picks(self) -> list[Pick]:
        """Greedily: the pins first, then each time the date that adds most."""
        listed = self._listed
        # Scores are unreliable where dates have only an article or two, so costs and coverage then weigh more.
        sparsity = 1 / np.sort(self._support)[-self._length :].mean()
        scores = self._judged.date_scores + 1e3 * listed.is_pinned - self._date_costs(sparsity)
        shares = self._support / self._support.sum()
        quantiles = np.cumsum(shares) - shares / 2  # Distance is counted in articles between two dates, not in days.
        kernel_matrix = np.exp(-abs(quantiles[listed.dates, None] - quantiles) * self._length)
        covered, is_open = np.zeros(len(shares)), ~listed.is_rejected
        picks: list[Pick] = []
        while is_open.any() and (len(picks) < self._length or listed.is_pinned[is_open].any()):
            newly_covered = np.sqrt(np.maximum(0, kernel_matrix - covered) @ shares * self._length)
            date = int(best_first(np.where(is_open, scores + _COVERAGE * sparsity * newly_covered, -np.inf))[0])
            is_open[date] = False
            if pick := self._pick(date):
                picks.append(pick)
                covered = np.maximum(covered, kernel_matrix[date])
        return picks

    def _date_costs(self, sparsity: float) -> Array:
        listed = self._listed
        is_report = (listed.faults == 0) & ~self._is_forecast
        is_statement = is_report & ~self._is_background & ~listed.is_aside & (self._on_topic > 0)
        reports, statements = (np.bincount(listed.date, rows, len(listed.dates)) for rows in (is_report, is_statement))
        return _NO_REPORT * (reports == 0) + (_NO_STATEMENT + sparsity) * (statements == 0)

    def _pick(self, date: int) -> Pick | None:
        listed, judged, count = self._listed, self._judged, self._options.sentences
        rows = self._candidates(date)
        if not len(rows):
            return None
        costs = (
            _FAULTY * (listed.faults[rows] > 0)
            + _FORECAST * self._is_forecast[rows]
            + _OTHER_CLUSTER * ~judged.in_candidate_cluster[rows]
        )
        clusters, opening_costs = judged.clusters[rows], self._opening_costs(date, rows)

        def bonus(chosen: list[int]) -> Array:
            return -costs - (_SAME_CLUSTER * np.isin(clusters, clusters[chosen]) if chosen else opening_costs)

        vectors, columns = compact(self._evidence.sentences.presence[listed.sentence[rows]])
        centroid = values_at(judged.centroids, np.full(len(columns), date), columns)
        order = centroid_opt(vectors, centroid, length_exponent=_LENGTH_EXPONENT, bonus=bonus)
        ranked = rows[list(itertools.islice(order, count + ALTERNATIVES))]
        self._is_redundant |= (self._vectors @ self._vectors[ranked[:count]].T).toarray().max(axis=1) > _REDUNDANT
        numbers = listed.sentence[ranked].tolist()
        return Pick(int(listed.dates[date]), numbers[:count], numbers[count:], bool(listed.is_pinned[date]))

    def _candidates(self, date: int) -> Array:
        listed = self._listed
        own = listed.date == date
        quotable = own & (listed.faults & UNQUOTABLE == 0)
        if listed.is_pinned[date]:  # A pinned date gets a sentence even if all are poor.
            return np.flatnonzero(
                next((rows for rows in (quotable & ~self._is_redundant, quotable) if rows.any()), own)
            )
        openers = own & (listed.faults == 0) & ~self._is_off_subject
        if (openers & ~self._is_forecast).any():
            openers &= ~self._is_forecast
        # A date is skipped unless it has a faultless first sentence that no earlier entry repeats.
        return np.flatnonzero(quotable & ~self._is_redundant & (openers & ~self._is_redundant).any())

    def _opening_costs(self, date: int, rows: Array) -> Array:
        on_topic, scores = self._on_topic[rows], self._judged.sentence_scores[rows]
        return (
            _LAST_RESORT * ((self._listed.faults[rows] > 0) + 0.5 * self._is_forecast[rows])
            + _LAST_RESORT * self._is_off_subject[rows]
            + _OFF_TOPIC * (on_topic == 0)
            + _PARTLY_OFF_TOPIC * (1 - on_topic / max(on_topic.max(), 1e-9))
            + _IN_PASSING * self._listed.is_aside[rows]
            + _LOOKS_AHEAD * self._looks_ahead[rows]
            + _BACKGROUND * self._is_background[rows]
            # With few articles there is no agreement to go by, and a lead is the reporter's own summary.
            + _NOT_A_LEAD * ~self._is_lead[rows] / self._support[self._listed.dates[date]] ** 0.5
            - _SENTENCE_HEAD * scores / max(scores.max(), 1e-3)
        )
