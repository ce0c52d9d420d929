"""What an editor minds more than the references teach, in the units of a logit."""

import numpy as np

from summarizer.arrays import Array
from summarizer.events.facts import Facts
from summarizer.events.reports import Reports
from summarizer.events.retellings import times_retold

# An event set off a run of news, was official, or has its date recalled.
_BY_FEATURE = {"reports two days after": 0.25, "tells of formality": 1.0, "date named later": 1.0}
_RETOLD, _DEATH_OF_ITS_SUBJECT = 1.0, 2.0


def emphasis(reports: Reports, facts: Facts) -> Array:
    of_features = sum(weight * facts.feature(name) for name, weight in _BY_FEATURE.items())
    subject_dies = facts.feature("tells of death") * facts.feature("query early")
    retold = np.log1p(times_retold(reports.evidence, reports.sentence, reports.date))
    return of_features + _RETOLD * retold + _DEATH_OF_ITS_SUBJECT * subject_dies
