"""What a report loses, in the units of its logit, for reading badly as an entry. References do not teach this."""

from indexer.languages.protocol import Fault
from summarizer.arrays import Array
from summarizer.events.reports import Reports
from summarizer.evidence.dated import UNDATED

NEVER = 20.0  # Unless its date is pinned, and has nothing else.
_FAULTS = {Fault.FURNITURE: NEVER, Fault.DANGLING: NEVER, Fault.FRAGMENT: NEVER, Fault.SPEECH: NEVER, Fault.LONG: 2.0}
_OLD_DATE, _LONG_AGO = 3.0, 730
_REACTION, _IN_PASSING, _FORECAST = 1.0, 0.5, 0.15


def reading_costs(reports: Reports, rows: Array) -> Array:
    sentences, quoted = reports.evidence.sentences, reports.quoted[rows]
    faults = sentences.faults[quoted]
    of_faults = sum(cost * (faults & fault > 0) for fault, cost in _FAULTS.items())
    of_wording = _REACTION * sentences.is_reaction[quoted] + _FORECAST * sentences.is_forecast[quoted]
    # A lead tells the day's news. A date of years before in it is that of a law or a birth.
    lag, is_lead = reports.lag[rows], sentences.depth[reports.sentence[rows]] == 0
    is_old = is_lead & (lag > _LONG_AGO) & (reports.evidence.published[reports.article[rows]] != UNDATED)
    return of_faults + of_wording + _OLD_DATE * is_old + _IN_PASSING * reports.is_aside[rows]
