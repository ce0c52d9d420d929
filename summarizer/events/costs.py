"""What a report loses, in the units of its logit, for reading badly as an entry. References do not teach this."""

from indexer.languages.protocol import Fault
from summarizer.arrays import Array
from summarizer.events.reports import Reports

NEVER = 20.0  # Unless its date is pinned, and has nothing else.
_FAULTS = {Fault.FURNITURE: NEVER, Fault.DANGLING: NEVER, Fault.FRAGMENT: 3.0, Fault.SPEECH: 3.0, Fault.LONG: 2.0}
_IN_PASSING, _FORECAST = 1.0, 0.3


def reading_costs(reports: Reports, rows: Array) -> Array:
    sentences = reports.evidence.sentences
    faults, is_forecast = sentences.faults[reports.sentence[rows]], sentences.is_forecast[reports.sentence[rows]]
    of_faults = sum(cost * (faults & fault > 0) for fault, cost in _FAULTS.items())
    return of_faults + _IN_PASSING * reports.is_aside[rows] + _FORECAST * is_forecast
