"""An archive that has lost its ledger is still read. Only a write begins a new one, so the old one can be put back."""

import logging

_log = logging.getLogger(__name__)


def warn_of_missing_ledger(place: str) -> None:
    _log.warning(
        "The ledger %s is missing, and with it the archive's saved work, merges and record of ingests."
        " Restore it from a backup before the next change, which begins an empty one.",
        place,
    )
