"""What tells a landmark in any story. None of it knows a name, a date or an event."""

import numpy as np
from scipy.sparse import csr_array

from summarizer.arrays import Array, largest_within, row_of_each_value
from summarizer.events.relevance import relevance_features
from summarizer.events.reports import Reports
from summarizer.events.wording import wording_features

# How the names start of the features that grow with the query's own words.
BY_THE_QUERY = (
    "closeness", "article's relevance", "meaning against", "share of the query", "all of the query", "query early",
    "query in the main",
)  # fmt: skip

_WINDOWS = {"two days": 2, "a week": 8, "a month": 40, "a year": 365, "all time": 10**6}
_ECHO_WINDOWS = ("a week", "a month", "all time")


def report_features(reports: Reports) -> dict[str, Array]:
    return (
        relevance_features(reports)
        | wording_features(reports)
        | _coverage(reports)
        | _recollections(reports)
        | _echoes(reports)
    )


def _coverage(reports: Reports) -> dict[str, Array]:
    """A landmark starts a run of reports, or ends one."""
    weight, sureness = reports.weight, reports.sureness
    features = {
        "size of the story": np.full(len(reports), np.log1p(weight.sum())),
        "reports on the day": np.log(0.3 + reports.between(weight, 0, 1) - weight),
        "progress": reports.between(weight, -_WINDOWS["all time"], 0) / weight.sum(),
        "progress of the surest": reports.between(sureness, -_WINDOWS["all time"], 0),
    }
    for name, days in _WINDOWS.items():
        for side, window in {"before": (-days, 0), "after": (1, days + 1)}.items():
            features[f"reports {name} {side}"] = np.log(0.3 + reports.between(weight, *window))
            features[f"surest {name} {side}"] = np.sqrt(reports.between(sureness, *window))
    best = largest_within(reports.date, weight, len(reports.evidence.slots))
    return features | {"against the day's best": weight / (best[reports.date] + 1e-9)}


def _recollections(reports: Reports) -> dict[str, Array]:
    """Later articles name the dates that mattered."""
    size, lag = len(reports.evidence.slots), reports.lag
    kinds = {"at once": lag <= 1, "within a week": (lag > 1) & (lag <= 7), "later": lag > 7}
    weight = reports.names_date * np.sqrt(reports.weight)
    return {
        f"date named {kind}": np.log1p(np.bincount(reports.date, weight * is_kind, size))[reports.date]
        for kind, is_kind in kinds.items()
    }


def _echoes(reports: Reports) -> dict[str, Array]:
    """A landmark brings words into the story, and later reports repeat them. A tally has only the words of the last."""
    vectors = reports.evidence.sentences.vectors[reports.sentence]
    uses = _Uses(vectors, reports.day, reports.weight)
    squares = vectors.data**2

    def mean(values: Array) -> Array:
        return np.bincount(uses.report, squares * values, len(reports))

    def most(values: Array) -> Array:
        return np.maximum.reduceat(values, vectors.indptr[:-1])

    same_day = (uses.between(0, 1) - reports.weight[uses.report]).clip(0)
    features = {"words on the day": mean(np.log1p(same_day))}
    for name in _ECHO_WINDOWS:
        before, after = uses.between(-_WINDOWS[name], 0), uses.between(1, 1 + _WINDOWS[name])
        rise = np.log((after + 1) / (before + 1))
        features |= {
            f"words {name} before": mean(np.log1p(before)),
            f"words {name} after": mean(np.log1p(after)),
            f"new words in {name}": mean(np.exp(-2 * before)),
            f"new words that last {name}": mean(np.exp(-2 * before) * np.log1p(after)),
            f"greatest rise in {name}": most(rise),
            f"greatest fall in {name}": most(-rise),
        }
    return features


class _Uses:
    """A row for each word of each report."""

    def __init__(self, vectors: csr_array, days: Array, weights: Array) -> None:
        self.report = row_of_each_value(vectors)
        keys = (vectors.indices.astype(np.int64) << 32) + days[self.report] + (1 << 30)
        self._order = np.argsort(keys, kind="stable")
        self._keys = keys[self._order]
        self._running = np.concatenate([[0], np.cumsum(weights[self.report][self._order])])
        self._sums: dict[int, Array] = {}

    def between(self, first: int, end: int) -> Array:
        """The weight of the reports that use the word, from `first` days after this one's to before `end` days."""
        return self._before(end) - self._before(first)

    def _before(self, days: int) -> Array:
        if days not in self._sums:
            self._sums[days] = np.empty(len(self._keys))
            self._sums[days][self._order] = self._running[np.searchsorted(self._keys, self._keys + days)]
        return self._sums[days]
