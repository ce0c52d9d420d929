"""Which reports tell the entries of a reference timeline."""

from collections.abc import Mapping, Sequence

import numpy as np

from indexer.periods import Period
from summarizer.arrays import Array
from summarizer.events.reports import Reports
from summarizer.evidence.bags import Bags
from summarizer.story.passages import Passages

_DAYS_EARLY, _DAYS_LATE = 1, 2
_A_DAY_OFF = 0.05
_LEAST_LIKENESS, _NEARLY_AS_LIKE = 0.38, 0.07
_FIRST_SENTENCES = 2


def tellings(reports: Reports, reference: Mapping[Period, Sequence[str]]) -> Array:
    """Entries by reports. An entry that no report tells is left out."""
    sentences, days = reports.evidence.sentences, reports.day
    found = []
    for date, lines in reference.items():
        opening = lines[:_FIRST_SENTENCES]
        entry = Passages(Bags(opening, [sentences.language] * len(opening)), reports.corpus.encoder)
        rows = np.flatnonzero((date.first - _DAYS_EARLY <= days) & (days <= date.last + _DAYS_LATE))
        if not (len(rows) and len(entry) and entry.words):
            continue
        near = reports.sentence[rows]
        weights = entry.bags.presence.toarray() * entry.words.rarity
        columns = np.array([sentences.vocabulary.get(stem, -1) for stem in entry.bags.vocabulary], int)
        shared = (
            sentences.presence[near][:, columns].toarray() * (columns >= 0) @ weights.T / (weights.sum(axis=1) + 1e-9)
        )
        likeness = (shared + reports.passages.meanings[near] @ entry.meanings.T).max(axis=1) / 2
        likeness -= _A_DAY_OFF * abs(days[rows] - days[rows].clip(date.first, date.last))
        if likeness.max() >= _LEAST_LIKENESS:
            found.append(np.isin(np.arange(len(reports)), rows[likeness >= likeness.max() - _NEARLY_AS_LIKE]))
    return np.array(found, bool).reshape(len(found), len(reports))
