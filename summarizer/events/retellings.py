"""Later articles retell the events that mattered, often by their month or year alone: "She was sacked in May".

Reports are given here by their sentences and their dates, in order of date.
"""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from indexer.languages.protocol import DateRole
from indexer.periods import Precision
from summarizer.arrays import Array, best_first
from summarizer.evidence.dated import Evidence

_LATER_DAYS = 7
_MOST_READ = 1500
_REPORTS_AT_ONCE = 1000
_BY_CHANCE, _SAME_EVENT = 0.1, 0.4  # Cosines.
_NOTHING_ELSE = 0.6  # The share of a stand-in's words, by their weight, that its report has too.


class _Glances(NamedTuple):
    """A row for each sentence and past time that it names, which runs from the slot `first` to `last`."""

    sentence: Array
    first: Array
    last: Array
    is_statement: Array  # Whether that time dates its event, and is no longer than a month.

    def only(self, rows: Array | slice) -> "_Glances":
        return _Glances(*(column[rows] for column in self))


def times_retold(evidence: Evidence, sentence: Array, date: Array) -> Array:
    """Each retelling counts by its likeness. In a large story it is estimated from a share of them."""
    vectors, glances = evidence.sentences.vectors_without_query, _glances_back(evidence)
    stride = 1 + len(glances.sentence) // _MOST_READ
    glances = glances.only(slice(None, None, stride))
    report, _, cosine = _pairs(evidence, sentence, date, glances, vectors, vectors)
    return stride * np.bincount(report, (cosine - _BY_CHANCE).clip(0), len(sentence))


def stand_ins(evidence: Evidence, sentence: Array, date: Array) -> Array:
    """For each report, a retelling that can be quoted alone and tells nothing else, or else its own sentence."""
    sentences, glances = evidence.sentences, _glances_back(evidence)
    glances = glances.only(glances.is_statement)
    report, retelling, share = _pairs(evidence, sentence, date, glances, sentences.presence, sentences.vectors.power(2))
    cosine = (sentences.vectors[sentence[report]] * sentences.vectors[retelling]).sum(axis=1)
    rows = best_first(cosine)
    rows = rows[(share[rows] > _NOTHING_ELSE) & (cosine[rows] > _SAME_EVENT)]
    rows = rows[sentences.faults[retelling[rows]] == 0]
    reports, likest = np.unique(report[rows], return_index=True)
    quoted = sentence.copy()
    quoted[reports] = retelling[rows[likest]]
    return quoted


def _glances_back(evidence: Evidence) -> _Glances:
    exact, coarse = evidence.mentions, evidence.coarse_mentions
    is_fine = np.array([source.period.precision < Precision.YEAR for source in exact.sources + coarse.sources], bool)
    glances = _Glances(
        np.append(exact.sentence, coarse.sentence),
        np.append(exact.slot, coarse.first),
        np.append(exact.slot, coarse.last),
        is_fine & (np.append(exact.role, coarse.role) <= DateRole.EVENT),
    )
    since = evidence.published[evidence.sentences.article[glances.sentence]] - glances.last
    return glances.only(since > _LATER_DAYS * (glances.first == glances.last))


def _pairs(
    evidence: Evidence, sentence: Array, date: Array, glances: _Glances, as_report: csr_array, as_glance: csr_array
) -> tuple[Array, Array, Array]:
    """Reports, the sentences of other articles that name a time around them, and the product of their two vectors.

    A stretch of reports meets only the glances at its own time, or a large story would have a hundred million pairs.
    """
    slot, article = evidence.slots[date], evidence.sentences.article
    found = [(np.zeros(0, int), np.zeros(0, int), np.zeros(0))]
    for start in range(0, len(sentence), _REPORTS_AT_ONCE):
        rows = np.arange(start, min(start + _REPORTS_AT_ONCE, len(sentence)))
        near = glances.only((glances.first <= slot[rows[-1]]) & (slot[start] <= glances.last))
        pairs = (as_report[sentence[rows]] @ as_glance[near.sentence].T).tocoo()
        report, paired = rows[pairs.row], near.only(pairs.col)
        is_around = (paired.first <= slot[report]) & (slot[report] <= paired.last)
        kept = is_around & (article[paired.sentence] != article[sentence[report]])
        found.append((report[kept], paired.sentence[kept], pairs.data[kept]))
    reports, retellings, products = map(np.concatenate, zip(*found, strict=True))
    return reports, retellings, products
