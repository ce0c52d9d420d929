"""The one function behind every job, wherever it runs."""

from indexer.garbage import collector_paused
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

            with collector_paused():
                return timeline(request, store, progress)
        case ComparisonRequest():
            from tasks.summaries.comparisons import compare

            with collector_paused():
                return compare(request, store, progress)
        case IngestRequest():
            from tasks.upkeep.indexing import ingest

            return ingest(request, store, progress, on_note)
