"""An archive of articles, and all that can be asked of it."""

from __future__ import annotations

import functools
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from indexer.errors import InputError, NotFoundError
from indexer.query.tree import Among
from indexer.readers import existing
from indexer.readers.options import DateOrder
from indexer.stores import open_store
from indexer.stores.formats import ARTICLES_FORMAT
from indexer.stores.protocol import Store
from summarizer.corpus import Progress, no_progress
from summarizer.results.listing import with_provenance
from tasks.notes import OnNote, as_stages
from tasks.options import request_of, several, takes_options
from tasks.requests import (
    ComparisonRequest,
    CountRequest,
    IngestRequest,
    NamesRequest,
    Request,
    SearchRequest,
    TimelineRequest,
)
from tasks.search import hits
from tasks.search.queries import resolve
from tasks.summaries.provenance import of_hits

if TYPE_CHECKING:
    from indexer.ingest_report import IngestReport
    from indexer.journal import PastIngest, UndoReport
    from indexer.records import IndexedArticle
    from summarizer.results.comparison import Comparison
    from summarizer.results.count import Count
    from summarizer.results.names import NameList
    from summarizer.results.search import SearchResult
    from summarizer.results.timeline import Timeline
    from tasks.documents.saved import SavedWork
    from tasks.jobs import Jobs
    from tasks.upkeep.info import ArchiveInfo


class Archive:
    """The archive in a folder, or at a search server's URL such as `http://localhost:9200/news`.

    The first ingest creates it, or `create=True`. With a `broker`, Celery workers do the long work.
    Dates are ISO prefixes: `2010-04-20`, `2010-04`, `2010`. Every error is a `TimeloomError`.
    Long work tells `progress` its stage and the part that is done, and gives `on_note` each note for the user.
    """

    def __init__(self, location: str | Path, *, broker: str | None = None, create: bool = False) -> None:
        self._location, self._broker = os.fspath(location), broker
        self._store: Store | None = open_store(self._location, create=True) if create else None

    def ingest(
        self,
        *paths: str | Path,
        collection: str | Iterable[str] = (),
        columns: Mapping[str, str] | None = None,
        date_order: DateOrder | None = None,
        language: str | None = None,
        roles: Mapping[str, str] | None = None,
        names: str | None = None,
        replace: bool = False,
        progress: Progress = no_progress,
        on_note: OnNote | None = None,
    ) -> IngestReport:
        """Store the articles in these files and folders. None is stored twice.

        A later version of a stored article takes its place. The earlier one is kept with it, unless `replace` is set.
        """
        from indexer.journal import new_ingest_id

        # A worker has another working folder.
        places = tuple(str(path.absolute() if self._broker else path) for path in map(existing, paths))
        request = IngestRequest(
            places,
            several(collection),
            dict(columns or {}),
            date_order,
            names,
            language,
            dict(roles or {}),
            replace,
            new_ingest_id(),
        )
        self._store = self._store or open_store(self._location, create=True)
        return self._run(request, progress, on_note)

    def ingests(self) -> list[PastIngest]:
        """Each ingest that the archive has a record of, the latest first."""
        from indexer.journal import Journal

        return Journal(self.store.ledger).all()

    def undo(self, ingest_id: str | None = None, *, progress: Progress = no_progress) -> UndoReport:
        """Take an ingest back: by default, the latest that stands. What another ingest also brought stays."""
        from tasks.upkeep.undoing import undo

        return undo(self.store, ingest_id, progress)

    @takes_options(SearchRequest)
    def search(
        self, query: str, *, limit: int | None = 10, offset: int = 0, oldest_first: bool = False, **options: Any
    ) -> SearchResult:
        """The matching articles, newest first or most relevant first. With `limit=None`, all of them."""
        if min(limit or 0, offset) < 0:
            raise InputError("A search's limit and offset cannot be negative")
        request = request_of(SearchRequest, query, **options)
        found = hits.search(self.store, request, limit, offset, oldest_first)
        return with_provenance(found, of_hits(request, self.store, limit and limit + offset, oldest_first))

    def more_like(self, article_id: str, *, limit: int = 10) -> SearchResult:
        """The articles that are most like this one."""
        if limit < 0:
            raise InputError("A search's limit cannot be negative")
        return hits.more_like(self.store, article_id, limit)

    @takes_options(CountRequest)
    def count(self, query: str, **options: Any) -> Count:
        """How many articles match, for each period and for each value of a field."""
        from tasks.search.counts import count

        return count(self.store, request_of(CountRequest, query, **options))

    @takes_options(TimelineRequest)
    def timeline(
        self, query: str, *, progress: Progress = no_progress, on_note: OnNote | None = None, **options: Any
    ) -> Timeline:
        """The main events in the matching articles, as `dates` entries of `sentences` quoted sentences each."""
        return self._run(request_of(TimelineRequest, query, **options), progress, on_note)

    @takes_options(ComparisonRequest)
    def compare(
        self,
        query_a: str,
        query_b: str,
        *,
        progress: Progress = no_progress,
        on_note: OnNote | None = None,
        **options: Any,
    ) -> Comparison:
        """Two timelines of `sentences` sentences, each typical of its own side and unlike the other, with themes."""
        return self._run(request_of(ComparisonRequest, query_a, query_b, **options), progress, on_note)

    @takes_options(NamesRequest)
    def names(self, query: str = "*", *, limit: int = 20, **options: Any) -> NameList:
        """The names in the matching articles, with those that look like spellings of one."""
        from tasks.search.names import list_names

        return list_names(self.store, request_of(NamesRequest, query, **options), limit)

    def merge_names(self, name: str, into: str) -> str:
        """From now on, count and find `name` as `into`. It gives the name that both then count as."""
        from tasks.search.names import merge

        return merge(self.store, name, into)

    def unmerge_name(self, name: str) -> None:
        from tasks.search.names import unmerge

        unmerge(self.store, name)

    def sources(self, query: str = "*") -> Count:
        """The matching articles by source. The notes say which sources are merged, and which may be one outlet."""
        from tasks.search.sources import list_sources

        return list_sources(self.store, query)

    def merge_sources(self, source: str, into: str) -> str:
        """From now on, count and find `source` as `into`. It gives the source that both then count as."""
        from tasks.search.sources import merge

        return merge(self.store, source, into)

    def unmerge_source(self, source: str) -> None:
        from tasks.search.sources import unmerge

        unmerge(self.store, source)

    def article(self, article_id: str) -> IndexedArticle:
        """An article with its sentences, dates and names."""
        if found := self.store.get([article_id]):
            return found[0]
        raise NotFoundError(f"The archive has no article {article_id!r}")

    def info(self) -> ArchiveInfo:
        from tasks.upkeep.info import describe

        return describe(self.store)

    def remove(self, query: str, *, progress: Progress = no_progress) -> int:
        """Delete the articles that `search` finds, and count them. Saved work keeps the text that it quotes."""
        matching = resolve(query, self.store)
        if not self.store.count(matching):
            return 0
        if self.store.format_version < ARTICLES_FORMAT:  # A migration may index words anew, and so find more.
            matching = Among(tuple(self.store.ids(matching)))
            self.migrate(progress=progress)
        return self.store.remove(matching)

    def migrate(self, *, progress: Progress = no_progress) -> int:
        """Bring the archive to the newest stored format, and count its articles. One that is there already gives 0."""
        from tasks.upkeep.migrating import migrate

        return migrate(self.store, progress)

    def reindex(self, *, names: str | None = None, progress: Progress = no_progress) -> int:
        """Index the words and find sentences, dates and names anew in the stored text, and count the articles."""
        from tasks.upkeep.indexing import reindex

        return reindex(self.store, names, progress)

    def copy(self, destination: str | Path, *, progress: Progress = no_progress, on_note: OnNote | None = None) -> int:
        """Copy the articles, settings and saved work to another folder or server, and count the articles."""
        from tasks.upkeep.copying import copy

        return copy(self.store, os.fspath(destination), progress, on_note or as_stages(progress))

    @property
    def saved(self) -> SavedWork:
        """Its saved timelines and comparisons: list, show, edit, update and delete them."""
        from tasks.documents.saved import SavedWork

        return SavedWork(self.store, lambda request: self._run(request, no_progress, None))

    @property
    def store(self) -> Store:
        """For Timeloom's own packages: no part of the public interface."""
        self._store = self._store or open_store(self._location)
        return self._store

    @functools.cached_property
    def jobs(self) -> Jobs:
        """For Timeloom's own packages: no part of the public interface."""
        from tasks.jobs import Jobs

        return Jobs(self.store, self._location, self._broker)

    def close(self) -> None:
        if jobs := vars(self).pop("jobs", None):
            jobs.close()
        if self._store:
            self._store.close()
            self._store = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _run(self, request: Request, progress: Progress, on_note: OnNote | None) -> Any:
        on_note = on_note or as_stages(progress)
        if self._broker:
            return self.jobs.run(request, progress, on_note)
        from tasks.execute import execute

        return execute(request, self.store, progress, on_note)
