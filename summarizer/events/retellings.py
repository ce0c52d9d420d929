"""Later articles retell the events that mattered, often by their month or year alone: "She was sacked in May".

Reports are given here by their sentences and their dates.
"""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from indexer.languages.protocol import DateRole
from indexer.periods import Precision
from summarizer.arrays import Array, best_first, unit_rows
from summarizer.evidence.dated import Evidence

_LATER_DAYS = 7
_MOST_READ = 1500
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
    sentences, glances = evidence.sentences, _glances_back(evidence)
    stride = 1 + len(glances.sentence) // _MOST_READ
    glances = glances.only(slice(None, None, stride))
    vectors = unit_rows(sentences.vectors.multiply(~sentences.is_query_stem).tocsr())
    report, _, cosine = _pairs(evidence, sentence, date, glances, vectors[sentence] @ vectors[glances.sentence].T)
    return stride * np.bincount(report, (cosine - _BY_CHANCE).clip(0), len(sentence))


def stand_ins(evidence: Evidence, sentence: Array, date: Array) -> Array:
    """For each report, a retelling that can be quoted alone and tells nothing else, or else its own sentence."""
    sentences, glances = evidence.sentences, _glances_back(evidence)
    glances = glances.only(glances.is_statement)
    shares = sentences.presence[sentence] @ sentences.vectors[glances.sentence].power(2).T
    report, retelling, share = _pairs(evidence, sentence, date, glances, shares)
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
    evidence: Evidence, sentence: Array, date: Array, glances: _Glances, likeness: csr_array
) -> tuple[Array, Array, Array]:
    """Reports, the sentences of other articles that name a time around them, and their likeness."""
    pairs, article = likeness.tocoo(), evidence.sentences.article
    slot = evidence.slots[date][pairs.row]
    kept = np.flatnonzero((glances.first[pairs.col] <= slot) & (slot <= glances.last[pairs.col]))
    report, retelling = pairs.row[kept], glances.sentence[pairs.col[kept]]
    is_other = article[retelling] != article[sentence[report]]
    return report[is_other], retelling[is_other], pairs.data[kept[is_other]]
