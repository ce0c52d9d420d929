"""The store protocol on SQLite with FTS5."""

import contextlib
import json
import sqlite3
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from pathlib import Path

from indexer.errors import ArchiveError
from indexer.periods import Period, Precision
from indexer.query.tree import Clock, Everything, Label, Query
from indexer.records import IndexedArticle
from indexer.stores import changes
from indexer.stores.batches import batches
from indexer.stores.protocol import Known, Statistics
from indexer.stores.sqlite import facets, tables
from indexer.stores.sqlite.database import Database, decoding
from indexer.stores.sqlite.ledger import SqliteLedger
from indexer.stores.sqlite.matching import Matcher, Matches


class SqliteStore:
    def __init__(self, folder: Path, *, create: bool = False) -> None:
        self.location = str(folder)
        try:
            if create:
                folder.mkdir(parents=True, exist_ok=True)
            self._database = Database(folder / "archive.sqlite", tables.SCHEMA, create=create)
        except OSError as error:
            action = "make an" if create else "open the"
            raise ArchiveError(f"Cannot {action} archive in {folder}: {error.strerror}") from error
        self.ledger = SqliteLedger(folder / "ledger.sqlite")
        self._matcher = Matcher()

    def revision(self) -> str:
        with self._database.reading() as connection:
            return tables.revision(connection)

    def known(self, ids: Collection[str]) -> dict[str, Known]:
        sql = "SELECT id, digest, collections FROM articles WHERE id IN (SELECT value FROM json_each(?))"
        with self._database.reading() as connection, decoding():
            rows = connection.execute(sql, (json.dumps(list(ids)),))
            return {article_id: Known(digest, tuple(json.loads(names))) for article_id, digest, names in rows}

    def insert(self, articles: Sequence[IndexedArticle]) -> list[bool]:
        with self._changing() as connection:
            keys = [tables.claim_id(connection, indexed.article) for indexed in articles]
            tables.write(connection, {key: indexed for key, indexed in zip(keys, articles, strict=True) if key})
        return list(map(bool, keys))

    def add_to_collections(self, collections_by_id: Mapping[str, Collection[str]]) -> None:
        self._apply(changes.joining(collections_by_id))

    def reindex(self, analyse: Callable[[Iterator[IndexedArticle]], Iterator[IndexedArticle]]) -> int:
        return changes.reindex(self, analyse, self._apply)

    def remove(self, query: Query) -> int:
        with self._changing() as connection:
            matches = self._matcher.matches(connection, query)
            for keys in batches([key for (key,) in matches.select(connection, "key", "articles", "ORDER BY key")]):
                tables.erase(connection, tables.read(connection, "key", keys))
        return matches.count

    def count(self, query: Query) -> int:
        with self._matching(query) as (_, matches):
            return matches.count

    def ids(self, query: Query, *, newest_first: bool = False, offset: int = 0, limit: int | None = None) -> list[str]:
        order = "published DESC, id DESC" if newest_first else "published, id"
        with self._matching(query) as (connection, matches):
            most = matches.count if limit is None else min(limit, matches.count)
            ending = f"ORDER BY {order} LIMIT {most:d} OFFSET {min(offset, matches.count):d}"
            return [article_id for (article_id,) in matches.select(connection, "id", "articles", ending)]

    def get(self, ids: Sequence[str]) -> list[IndexedArticle]:
        with self._database.reading() as connection:
            found = {indexed.article.id: indexed for indexed in tables.read(connection, "id", ids).values()}
        return [found[article_id] for article_id in ids if article_id in found]

    def tally(self, query: Query, label: Label, limit: int, *, prefix: str = "") -> dict[str, int]:
        with self._matching(query) as (connection, matches):
            return facets.tally(connection, matches, label, limit, prefix)

    def histogram(self, query: Query, clock: Clock, precision: Precision) -> dict[Period, int]:
        with self._matching(query) as (connection, matches):
            return facets.histogram(connection, matches, clock, precision)

    def statistics(self) -> Statistics:
        return Statistics(self.count(Everything()), None)

    def frequencies(self, stems: Collection[str]) -> dict[str, int]:
        from indexer.stores.sqlite import scoring

        with self._database.reading() as connection:
            return scoring.frequencies(connection, stems)

    def best(self, weights: Mapping[str, float], within: Query, limit: int) -> list[str]:
        from indexer.stores.sqlite import scoring

        with self._database.reading() as connection:
            return scoring.best(connection, weights, within, limit)

    def close(self) -> None:
        self._database.close()
        self.ledger.close()

    def _apply(self, changes_by_id: changes.Changes) -> None:
        with self._changing() as connection:
            old = tables.read(connection, "id", changes_by_id)
            new = {key: changes_by_id[indexed.article.id](indexed) for key, indexed in old.items()}
            changed = [key for key in old if new[key] != old[key]]
            tables.rewrite(connection, {key: old[key] for key in changed}, {key: new[key] for key in changed})

    @contextlib.contextmanager
    def _matching(self, query: Query) -> Iterator[tuple[sqlite3.Connection, Matches]]:
        with self._database.reading() as connection:
            yield connection, self._matcher.matches(connection, query)

    @contextlib.contextmanager
    def _changing(self) -> Iterator[sqlite3.Connection]:
        with self._database.writing() as connection:
            before = connection.total_changes
            yield connection
            if connection.total_changes != before:
                tables.new_revision(connection)
