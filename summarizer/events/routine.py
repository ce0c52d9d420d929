"""Tallies and other routine reports, which say the same again and again with other names and numbers."""

import numpy as np

from summarizer.arrays import Array, unit_rows, with_values
from summarizer.events.reports import Reports

_COMPARED_WITH, _BATCH = 300, 2000
_SAME_WORDS = 0.6  # A cosine.
_OTHER_NEWS_DAYS = 7  # Nearer than this, like reports may be of one event.
_FEW, _COST = 4, 1.6


def routine_costs(reports: Reports) -> Array:
    """In the units of a logit. It grows with the number of like reports at other times, as a sample shows it."""
    sentences = reports.evidence.sentences
    vectors = sentences.vectors[reports.sentence]
    is_wording = reports.is_common_word & ~sentences.is_query_stem
    vectors = with_values(vectors, vectors.data * is_wording[vectors.indices])
    vectors.eliminate_zeros()
    vectors = unit_rows(vectors)
    sample = np.unique(np.linspace(0, len(reports) - 1, _COMPARED_WITH).astype(int))
    others, likes = vectors[sample].T.tocsr(), np.zeros(len(reports))
    for start in range(0, len(reports), _BATCH):
        row, column = np.nonzero((vectors[start : start + _BATCH] @ others).toarray() > _SAME_WORDS)
        is_apart = abs(reports.day[start + row] - reports.day[sample[column]]) > _OTHER_NEWS_DAYS
        np.add.at(likes, start + row[is_apart], 1)
    return _COST * np.log1p(np.maximum(0, likes - 1) * len(reports) / len(sample) / _FEW)
