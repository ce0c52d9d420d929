"""Analysing and storing one part."""

import contextlib
import os
from datetime import UTC, datetime
from typing import Any

import msgspec

from indexer.analysis import analyse
from indexer.garbage import collector_paused
from indexer.ingest import Ingest, Terms
from indexer.stores.batches import batches
from indexer.stores.protocol import Store
from summarizer.corpus import Progress
from tasks.jobs.limits import Limits
from tasks.jobs.outages import patiently
from tasks.jobs.parts.board import PartBoard

_NICENESS = 10


def store_part(part_id: str, request: dict[str, Any], store: Store, progress: Progress) -> dict[str, Any]:
    """Give its `Tally` as JSON."""
    _give_way_to_timelines()
    board, terms = PartBoard(store.ledger, Limits.from_environment()), msgspec.convert(request["terms"], Terms)
    analysed = []
    for batch in batches(patiently(lambda: board.articles(part_id))):
        progress("Analysing", None)  # A part that is no longer this worker's stops here.
        with collector_paused():
            analysed += [analyse(article, terms.names) for article in batch]
    patiently(lambda: board.check_is_wanted(part_id))
    ingest, now = Ingest(store, terms), datetime.now(UTC)
    ingest.admit(analysed, now, tried=board.begin_storing(part_id, now))
    return msgspec.to_builtins(ingest.admitted)


def _give_way_to_timelines() -> None:
    """For good, since this process only ever runs parts."""
    if hasattr(os, "setpriority"):
        with contextlib.suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, 0, _NICENESS)
