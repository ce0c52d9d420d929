"""The store protocol on SQLite with FTS5."""

import itertools
import json
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from indexer.errors import ArchiveError
from indexer.periods import Period, Precision
from indexer.query.tree import Clock, Everything, Label, Query
from indexer.records import IndexedArticle
from indexer.stores.protocol import Known
from indexer.stores.sqlite import tables
from indexer.stores.sqlite.conditions import condition
from indexer.stores.sqlite.database import Database
from indexer.stores.sqlite.ledger import SqliteLedger

_REINDEX_BATCH = 200
_LISTED = "(SELECT value FROM json_each(?))"  # One parameter carries a list of any length.


class SqliteStore:
    def __init__(self, folder: Path, *, create: bool = False) -> None:
        self.location = str(folder)
        path = folder / "archive.sqlite"
        if not create and not path.is_file():
            raise ArchiveError(f"There is no archive in {folder}: make one with `timeloom ingest`, or check --archive")
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise ArchiveError(f"Cannot make an archive in {folder}: {error.strerror}") from error
        self._database = Database(path, tables.SCHEMA)
        self.ledger = SqliteLedger(folder / "ledger.sqlite")

    def revision(self) -> str:
        return self._rows("SELECT revision FROM state")[0][0]

    def known(self, ids: Collection[str]) -> dict[str, Known]:
        rows = self._rows(f"SELECT id, digest, collections FROM articles WHERE id IN {_LISTED}", json.dumps(list(ids)))
        return {article_id: Known(digest, tuple(json.loads(names))) for article_id, digest, names in rows}

    def insert(self, articles: Sequence[IndexedArticle]) -> list[bool]:
        stored = []
        with self._database.writing() as connection:
            for indexed in articles:
                article = indexed.article
                published = article.published and article.published.first
                row = connection.execute(
                    "INSERT OR IGNORE INTO articles VALUES (NULL, ?, ?, ?, ?) RETURNING key",
                    (article.id, published, article.digest, json.dumps(sorted(set(article.collections)))),
                ).fetchone()
                if row:
                    tables.write(connection, row[0], indexed)
                stored.append(bool(row))
            if any(stored):
                tables.new_revision(connection)
        return stored

    def add_to_collections(self, collections_by_id: Mapping[str, Collection[str]]) -> None:
        with self._database.writing() as connection:
            rows = connection.execute(
                f"SELECT key, id, collections FROM articles WHERE id IN {_LISTED}",
                (json.dumps(list(collections_by_id)),),
            )
            for key, article_id, present in rows.fetchall():
                names = sorted({*json.loads(present), *collections_by_id[article_id]})
                connection.execute("UPDATE articles SET collections = ? WHERE key = ?", (json.dumps(names), key))
                tables.add_labels(connection, key, {Label.COLLECTION: names})
            tables.new_revision(connection)

    def reindex(self, analyse: Callable[[Iterator[IndexedArticle]], Iterator[IndexedArticle]]) -> int:
        ids = self.ids(Everything())
        batches = (self.get(ids[start : start + _REINDEX_BATCH]) for start in range(0, len(ids), _REINDEX_BATCH))
        analysed = analyse(itertools.chain.from_iterable(batches))
        while batch := list(itertools.islice(analysed, _REINDEX_BATCH)):
            self._rewrite(batch)
        with self._database.writing() as connection:
            tables.drop_unused_labels(connection)
        return len(ids)

    def _rewrite(self, articles: Sequence[IndexedArticle]) -> None:
        with self._database.writing() as connection:
            for indexed in articles:
                # Since it was read, the article may have been removed or put in another collection.
                lookup = "SELECT key, collections FROM articles WHERE id = ? AND digest = ?"
                if row := connection.execute(lookup, (indexed.article.id, indexed.article.digest)).fetchone():
                    article = replace(indexed.article, collections=tuple(json.loads(row[1])))
                    tables.erase(connection, row[0])
                    tables.write(connection, row[0], replace(indexed, article=article))
            tables.new_revision(connection)

    def remove(self, query: Query) -> int:
        where, parameters = condition(query)
        with self._database.writing() as connection:
            keys = connection.execute(f"DELETE FROM articles WHERE {where} RETURNING key", parameters).fetchall()
            for (key,) in sorted(keys):
                tables.erase(connection, key)
            if keys:
                tables.drop_unused_labels(connection)
                tables.new_revision(connection)
        return len(keys)

    def count(self, query: Query) -> int:
        where, parameters = condition(query)
        return self._rows(f"SELECT count(*) FROM articles WHERE {where}", *parameters)[0][0]

    def ids(self, query: Query, *, newest_first: bool = False, offset: int = 0, limit: int | None = None) -> list[str]:
        where, parameters = condition(query)
        order = "published DESC, id DESC" if newest_first else "published, id"
        sql = f"SELECT id FROM articles WHERE {where} ORDER BY {order} LIMIT ? OFFSET ?"
        return [article_id for (article_id,) in self._rows(sql, *parameters, -1 if limit is None else limit, offset)]

    def get(self, ids: Sequence[str]) -> list[IndexedArticle]:
        sql = f"SELECT packed, id, collections FROM articles JOIN contents USING (key) WHERE id IN {_LISTED}"
        found = {row[1]: tables.read(*row) for row in self._rows(sql, json.dumps(list(ids)))}
        return [found[article_id] for article_id in ids if article_id in found]

    def tally(
        self, query: Query, label: Label, limit: int, *, among: Collection[str] | None = None, prefix: str = ""
    ) -> dict[str, int]:
        where, parameters = condition(query)
        if among is not None:
            where += f" AND label IN (SELECT label FROM labels WHERE field = ? AND value IN {_LISTED})"
            parameters += (label.value, json.dumps(list(among)))
        if prefix:
            where += " AND label IN (SELECT label FROM labels WHERE field = ? AND value BETWEEN ? AND ?)"
            parameters += (label.value, prefix, prefix + "\U0010ffff")
        counts = f"SELECT label, count(*) AS articles FROM labelled WHERE field = ? AND {where} GROUP BY label"
        sql = f"SELECT value, articles FROM ({counts}) JOIN labels USING (label) ORDER BY articles DESC, value LIMIT ?"
        return dict(self._rows(sql, label.value, *parameters, limit))

    def histogram(self, query: Query, clock: Clock, precision: Precision) -> dict[Period, int]:
        where, parameters = condition(query)
        unit = precision.name.lower()
        sql = (
            f"SELECT {unit}, count(DISTINCT key) FROM dates WHERE clock = ? AND {unit} NOT NULL AND {where} GROUP BY 1"
        )
        return {
            Period.around(day, precision): count for day, count in sorted(self._rows(sql, clock.value, *parameters))
        }

    def close(self) -> None:
        self._database.close()
        self.ledger.close()

    def _rows(self, sql: str, *parameters: str | int) -> list[Any]:
        with self._database.reading() as connection:
            return connection.execute(sql, parameters).fetchall()
