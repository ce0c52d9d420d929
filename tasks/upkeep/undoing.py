"""Taking an ingest back."""

import indexer.undo
from indexer.errors import InputError, NotFoundError
from indexer.journal import Journal, PastIngest, UndoReport
from indexer.stores.protocol import Store
from summarizer.corpus import Progress
from tasks.jobs import Limits
from tasks.jobs.parts.board import PartBoard
from tasks.upkeep import extractor

_LAST_PARTS_SECONDS = 60  # A part that was being stored when its ingest stopped is still stored.


def undo(store: Store, ingest_id: str | None, progress: Progress) -> UndoReport:
    past = to_undo(store, ingest_id)
    PartBoard(store.ledger, Limits()).await_running(past.id, _LAST_PARTS_SECONDS)
    names = extractor.recorded(store)["extractor"]
    return indexer.undo.undo(store, past.id, names, lambda done: progress("Undoing the ingest", done))


def to_undo(store: Store, ingest_id: str | None) -> PastIngest:
    """With no id, the latest that has not been undone."""
    journal = Journal(store.ledger)
    if ingest_id is None:
        if past := next((past for past in journal.all() if not past.undone), None):
            return past
        raise NotFoundError("The archive has no record of an ingest that can be undone")
    if (past := journal.get(ingest_id)).undone:
        raise InputError(f"The ingest {ingest_id} has been undone already")
    return past
