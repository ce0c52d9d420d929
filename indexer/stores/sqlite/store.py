"""The store protocol on SQLite with FTS5."""

import contextlib
import json
import sqlite3
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from indexer import disk
from indexer.errors import ArchiveError
from indexer.periods import Period, Precision
from indexer.query.terms import Fuzzy, Wildcard
from indexer.query.tree import Clock, Everything, Label, Query
from indexer.records import IndexedArticle
from indexer.stores import formats, packing
from indexer.stores.batches import batches
from indexer.stores.expansion import Expander
from indexer.stores.missing_ledger import warn_of_missing_ledger
from indexer.stores.protocol import Changes, Known, OnProgress, Statistics
from indexer.stores.sqlite import facets, migration, rebuilding, tables, vocabulary
from indexer.stores.sqlite.database import Database, decoding, format_of
from indexer.stores.sqlite.ledger import SqliteLedger
from indexer.stores.sqlite.matches import Matches
from indexer.stores.sqlite.matching import Matcher, count_each, frequencies


class SqliteStore:
    def __init__(self, folder: Path, *, create: bool = False) -> None:
        self.location = str(folder)
        self.ledger, articles = SqliteLedger(folder / "ledger.sqlite"), folder / "archive.sqlite"
        try:
            if create and not articles.exists():
                folder.mkdir(parents=True, exist_ok=True)
                self.ledger.make()  # First, so that articles without a ledger always mean a loss.
            self._database = Database(articles, tables.SCHEMA, formats.ARTICLES_FORMAT, create=create)
        except OSError as error:
            action = "make an" if create else "open the"
            raise ArchiveError(f"Cannot {action} archive in {folder}: {disk.cause(error)}") from error
        if not self.ledger.exists():
            warn_of_missing_ledger(str(self.ledger.path))
        self._matcher, self._expander = Matcher(), Expander(self)

    @property
    def format_version(self) -> int:
        with self._database.reading() as connection:
            return format_of(connection)

    def migrate(self, on_progress: OnProgress = lambda _: None) -> None:
        migration.migrate(self._database, on_progress)

    def revision(self) -> str:
        with self._database.reading() as connection:
            return tables.revision(connection)

    def known(self, ids: Collection[str]) -> dict[str, Known]:
        sql = "SELECT id, digest, collections FROM articles WHERE id IN (SELECT value FROM json_each(?))"
        with self._database.reading() as connection, decoding():
            rows = connection.execute(sql, (json.dumps(list(ids)),))
            return {id_: Known(tuple(str.split(digests)), tuple(json.loads(names))) for id_, digests, names in rows}

    def suffixed_ids(self) -> list[str]:
        with self._database.reading() as connection:
            return [
                id_ for (id_,) in connection.execute("SELECT id FROM articles WHERE id GLOB '*~????????' ORDER BY id")
            ]

    def insert(self, articles: Sequence[IndexedArticle]) -> list[bool]:
        with self._changing() as connection:
            keys = [tables.claim_id(connection, indexed) for indexed in articles]
            tables.write(connection, {key: indexed for key, indexed in zip(keys, articles, strict=True) if key})
        return list(map(bool, keys))

    def update(self, changes: Changes) -> None:
        with self._changing() as connection:
            old = tables.read(connection, "id", changes)
            new = {key: changes[indexed.article.id](indexed) for key, indexed in old.items()}
            changed = [key for key in old if packing.differ(old[key], new[key])]
            tables.rewrite(connection, {key: old[key] for key in changed}, {key: new[key] for key in changed})

    def rebuild_word_index(self, on_progress: OnProgress) -> None:
        self.migrate()
        rebuilding.rebuild_word_index(self._database, on_progress)

    def remove(self, query: Query) -> int:
        query = self._expander.expand(query)
        with self._changing() as connection:
            matches = self._matcher.matches(connection, query)
            for keys in batches([key for (key,) in matches.select(connection, "key", "articles", "ORDER BY key")]):
                tables.erase(connection, tables.read(connection, "key", keys))
        return matches.count

    def count(self, query: Query) -> int:
        with self._matching(query) as (_, matches):
            return matches.count

    def count_each(self, query: Query, filters: Sequence[Query]) -> list[int]:
        with self._matching(query) as (connection, matches):
            return count_each(connection, matches, filters)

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

    def texts(self, ids: Sequence[str]) -> dict[str, tuple[str, str]]:
        with self._database.reading() as connection:
            return tables.read_texts(connection, ids)

    def tally(self, query: Query, label: Label, limit: int, *, prefix: str = "") -> dict[str, int]:
        with self._matching(query, label) as (connection, matches):
            return facets.tally(connection, matches, label, limit, prefix)

    def histogram(self, query: Query, clock: Clock, precision: Precision) -> dict[Period, int]:
        with self._matching(query) as (connection, matches):
            return facets.histogram(connection, matches, clock, precision)

    def statistics(self) -> Statistics:
        with self._database.reading() as connection:
            return self._statistics(connection)

    def languages(self) -> list[str]:
        with self._database.reading() as connection:
            return facets.values(connection, Label.LANGUAGE)

    def frequencies(self, stems: Collection[str]) -> dict[str, int]:
        with self._database.reading() as connection:
            return frequencies(connection, stems)

    def vocabulary(self, term: Wildcard | Fuzzy, limit: int) -> list[str]:
        with self._database.reading() as connection:
            return vocabulary.matching(connection, term, limit)

    def best(self, weights: Mapping[str, float], within: Query, limit: int) -> list[str]:
        from indexer.stores.sqlite import scoring

        within = self._expander.expand(within)
        with self._database.reading() as connection:
            formats.check_question(format_of(connection), self.location, within)
            return scoring.best(connection, weights, within, limit, self._statistics(connection).mean_length)

    def close(self) -> None:
        self._database.close()
        self.ledger.close()

    def _statistics(self, connection: sqlite3.Connection) -> Statistics:
        if format_of(connection) == 1:
            return Statistics(self._matcher.matches(connection, Everything()).count, None)
        with decoding():
            articles, length = connection.execute("SELECT articles, length FROM totals").fetchone()
            return Statistics(articles, length / articles if articles else None)

    @contextlib.contextmanager
    def _matching(self, query: Query, counted: Label | None = None) -> Iterator[tuple[sqlite3.Connection, Matches]]:
        query = self._expander.expand(query)
        with self._database.reading() as connection:
            formats.check_question(format_of(connection), self.location, query, counted)
            yield connection, self._matcher.matches(connection, query)

    @contextlib.contextmanager
    def _changing(self) -> Iterator[sqlite3.Connection]:
        self.migrate()
        with self._database.writing() as connection:
            before = connection.total_changes
            yield connection
            if connection.total_changes != before:
                tables.new_revision(connection)
