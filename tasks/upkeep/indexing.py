"""Ingest and reindex."""

import dataclasses
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path

from indexer.analysis import analyse_all
from indexer.detector import Detector
from indexer.ingest import Ingest, Record, Terms
from indexer.ingest_report import IngestReport
from indexer.journal import new_ingest_id
from indexer.query.tree import ArrivedSince, Everything
from indexer.readers import read
from indexer.readers.cleaning import storable
from indexer.records import IndexedArticle
from indexer.stores.protocol import Store
from indexer.stores.reanalysis import reanalyse
from summarizer.corpus import Progress
from tasks.notes import OnNote
from tasks.requests import IngestRequest
from tasks.upkeep import extractor
from tasks.upkeep.migrating import migrate

_FILES_NAMED = 3


def ingest(request: IngestRequest, store: Store, progress: Progress, on_note: OnNote) -> IngestReport:
    prepared, records = prepare(request, store, progress, on_note)
    return prepared.run(records)


def prepare(
    request: IngestRequest, store: Store, progress: Progress, on_note: OnNote
) -> tuple[Ingest, Iterable[Record]]:
    options = dataclasses.replace(request.read_options, follows_release_1=_holds_articles_of_release_1(store))
    records = read(request.paths, options)
    names = extractor.for_ingest(store, request.names)
    for note in extractor.unfinished_reindex(store):
        on_note(note)
    migrate(store, progress)

    def on_progress(count: int) -> None:
        progress(f"Read {count:,} articles", None)

    terms = Terms(request.id or new_ingest_id(), names, request.replace, request.collections, _in_words(request.paths))
    return Ingest(store, terms, on_progress), records


def reindex(store: Store, names: str | None, progress: Progress) -> int:
    names = extractor.begin_reindex(store, names)
    migrate(store, progress)
    store.rebuild_word_index(lambda done: progress("Rebuilding the word index", done))
    total = store.count(Everything())

    def analysed(stored: Iterator[IndexedArticle]) -> Iterator[IndexedArticle]:
        done = 0
        for batch in analyse_all(Detector(store).with_languages(indexed.article for indexed in stored), names):
            yield from batch
            done += len(batch)
            progress("Reindexing", min(1.0, done / max(1, total)))

    count = reanalyse(store, analysed)
    extractor.finish_reindex(store, names)
    return count


def _holds_articles_of_release_1(store: Store) -> bool:
    """They have no record of their arrival."""
    recorded = 0 if store.format_version == 1 else store.count(ArrivedSince(datetime.fromtimestamp(0, UTC)))
    return recorded < store.count(Everything())


def _in_words(paths: Sequence[str]) -> str:
    """Without their folders, which for an upload are the server's."""
    named = ", ".join(storable(Path(path).name or path) for path in paths[:_FILES_NAMED])
    return f"{named} and {len(paths) - _FILES_NAMED:,} more" if len(paths) > _FILES_NAMED else named
