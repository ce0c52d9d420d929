"""The one function behind every job, wherever it runs."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from typing import TypeVar

from indexer.garbage import collector_paused
from indexer.ingest_report import IngestReport
from indexer.stores.protocol import Store
from summarizer.corpus import Progress
from summarizer.devices import explaining_missing_torch
from summarizer.results.comparison import Comparison
from summarizer.results.timeline import Timeline
from tasks.notes import OnNote
from tasks.requests import ComparisonRequest, IngestRequest, Request, SuggestionRequest, TimelineRequest

Outcome = Timeline | Comparison | IngestReport
Asked = TypeVar("Asked", TimelineRequest, ComparisonRequest)
Made = TypeVar("Made", Timeline, Comparison)


@explaining_missing_torch()
def execute(request: Request, store: Store, progress: Progress, on_note: OnNote) -> Outcome:
    match request:
        case TimelineRequest():
            from tasks.summaries.timelines import timeline

            return _summarized(timeline, request, store, progress)
        case ComparisonRequest():
            from tasks.summaries.comparisons import compare

            return _summarized(compare, request, store, progress)
        case SuggestionRequest():
            from tasks.summaries.suggestions import suggest

            with collector_paused():
                return suggest(request, store, progress)
        case IngestRequest():
            from tasks.upkeep.indexing import ingest

            return ingest(request, store, progress, on_note)


def _summarized(
    summarize: Callable[[Asked, Store, Progress], Made], request: Asked, store: Store, progress: Progress
) -> Timeline | Comparison:
    from tasks.summaries.provenance import encoders_of, provenance

    with collector_paused():
        started, origin = datetime.now(UTC), provenance(replace(request, save=None), store)
        made = summarize(request, store, progress)
        result = replace(made, provenance=replace(origin, encoder=encoders_of(request, store)))
    if request.save is None:
        return result
    from tasks.documents.document import Document
    from tasks.documents.shelf import Shelf

    progress("Saving", None)  # A job that has been cancelled stops here.
    return Shelf(store.ledger).save(Document.of(request, result, started), request.save).result
