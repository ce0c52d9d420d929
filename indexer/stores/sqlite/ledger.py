"""The ledger has a file of its own, so that a long ingest never holds up a job's progress."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from pathlib import Path

from indexer.stores.formats import LEDGER_FORMAT
from indexer.stores.protocol import Document
from indexer.stores.sqlite.database import Database, decoding

_SCHEMA = "CREATE TABLE IF NOT EXISTS documents (kind TEXT, key TEXT, body TEXT NOT NULL, PRIMARY KEY (kind, key))"


class SqliteLedger:
    def __init__(self, path: Path) -> None:
        self._database = Database(path, _SCHEMA, LEDGER_FORMAT)

    def get(self, kind: str, key: str) -> Document | None:
        with self._database.reading() as connection:
            return _read(connection, kind, key)

    def update(self, kind: str, key: str, change: Callable[[Document | None], Document | None]) -> Document | None:
        with self._database.writing() as connection:
            document = change(_read(connection, kind, key))
            if document is None:
                connection.execute("DELETE FROM documents WHERE kind = ? AND key = ?", (kind, key))
            else:
                connection.execute("REPLACE INTO documents VALUES (?, ?, ?)", (kind, key, json.dumps(document)))
        return document

    def items(self, kind: str) -> Iterator[tuple[str, Document]]:
        with self._database.reading() as connection:
            rows = connection.execute("SELECT key, body FROM documents WHERE kind = ? ORDER BY key", (kind,)).fetchall()
            with decoding():
                return iter([(key, json.loads(body)) for key, body in rows])

    def kinds(self) -> list[str]:
        with self._database.reading() as connection:
            return [kind for (kind,) in connection.execute("SELECT DISTINCT kind FROM documents ORDER BY kind")]

    def close(self) -> None:
        self._database.close()


def _read(connection: sqlite3.Connection, kind: str, key: str) -> Document | None:
    row = connection.execute("SELECT body FROM documents WHERE kind = ? AND key = ?", (kind, key)).fetchone()
    with decoding():
        return row and json.loads(row[0])
