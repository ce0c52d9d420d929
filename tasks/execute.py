"""The one function behind every job, wherever it runs."""

import contextlib
import gc
from collections.abc import Iterator

from indexer.ingest import IngestReport
from indexer.stores.protocol import Store
from summarizer.corpus import Progress
from summarizer.results.comparison import Comparison
from summarizer.results.timeline import Timeline
from tasks.notes import OnNote
from tasks.requests import ComparisonRequest, IngestRequest, Request, TimelineRequest

Outcome = Timeline | Comparison | IngestReport


def execute(request: Request, store: Store, progress: Progress, on_note: OnNote) -> Outcome:
    match request:
        case TimelineRequest():
            from tasks.summaries.timelines import timeline

            with _collector_paused():
                return timeline(request, store, progress)
        case ComparisonRequest():
            from tasks.summaries.comparisons import compare

            with _collector_paused():
                return compare(request, store, progress)
        case IngestRequest():
            from tasks.upkeep.indexing import ingest

            return ingest(request, store, progress, on_note)


@contextlib.contextmanager
def _collector_paused() -> Iterator[None]:
    """Pause the garbage collector, which spends a fifth of the time scanning a large sub-corpus's records."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()
