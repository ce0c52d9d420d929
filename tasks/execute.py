"""The one function behind every job, wherever it runs."""

from indexer.ingest import IngestReport
from indexer.stores.protocol import Store
from summarizer.corpus import Progress
from summarizer.results.comparison import Comparison
from summarizer.results.timeline import Timeline
from tasks.requests import ComparisonRequest, IngestRequest, Request, TimelineRequest

Outcome = Timeline | Comparison | IngestReport


def execute(request: Request, store: Store, progress: Progress) -> Outcome:
    match request:
        case TimelineRequest():
            from tasks.timelines import timeline

            return timeline(request, store, progress)
        case ComparisonRequest():
            from tasks.comparisons import compare

            return compare(request, store, progress)
        case IngestRequest():
            from tasks.indexing import ingest

            return ingest(request, store, progress)
