"""The ledger has a file of its own, so that a long ingest never holds up a job's progress."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from pathlib import Path

from indexer.stores.formats import LEDGER_FORMAT
from indexer.stores.protocol import Document
from indexer.stores.sqlite.database import Database, decoding, is_read_only, size_of

_SCHEMA = "CREATE TABLE IF NOT EXISTS documents (kind TEXT, key TEXT, body TEXT NOT NULL, PRIMARY KEY (kind, key))"


class SqliteLedger:
    """While its file is missing it holds nothing, and the first write makes the file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._database: Database | None = None

    @property
    def is_read_only(self) -> bool:
        return is_read_only(self.path)

    def make(self) -> Database:
        self._database = self._database or Database(self.path, _SCHEMA, LEDGER_FORMAT)
        return self._database

    def exists(self) -> bool:
        """It is opened if it does, so a newer format is refused."""
        return bool(self._database or (size_of(self.path) and self.make()))

    def get(self, kind: str, key: str) -> Document | None:
        if not self.exists():
            return None
        with self.make().reading() as connection:
            return _read(connection, kind, key)

    def update(self, kind: str, key: str, change: Callable[[Document | None], Document | None]) -> Document | None:
        with self.make().writing() as connection:
            document = change(_read(connection, kind, key))
            if document is None:
                connection.execute("DELETE FROM documents WHERE kind = ? AND key = ?", (kind, key))
            else:
                connection.execute("REPLACE INTO documents VALUES (?, ?, ?)", (kind, key, json.dumps(document)))
        return document

    def items(self, kind: str) -> Iterator[tuple[str, Document]]:
        if not self.exists():
            return iter(())
        with self.make().reading() as connection:
            rows = connection.execute("SELECT key, body FROM documents WHERE kind = ? ORDER BY key", (kind,)).fetchall()
            with decoding():
                return iter([(key, json.loads(body)) for key, body in rows])

    def kinds(self) -> list[str]:
        if not self.exists():
            return []
        with self.make().reading() as connection:
            return [kind for (kind,) in connection.execute("SELECT DISTINCT kind FROM documents ORDER BY kind")]

    def close(self) -> None:
        if self._database:
            self._database.close()


def _read(connection: sqlite3.Connection, kind: str, key: str) -> Document | None:
    row = connection.execute("SELECT body FROM documents WHERE kind = ? AND key = ?", (kind, key)).fetchone()
    with decoding():
        return row and json.loads(row[0])
