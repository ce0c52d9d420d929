"""A versioned SQLite file that threads and processes can share."""

import contextlib
import os
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path

from indexer.errors import ArchiveError
from indexer.stores.protocol import FORMAT_VERSION, check_format

_LOCK_WAIT_SECONDS = 600


class Database:
    def __init__(self, path: Path, schema: str) -> None:
        self.path = path
        self._idle: list[sqlite3.Connection] = []
        self._process = os.getpid()
        with self.reading() as connection:
            (version,) = connection.execute("PRAGMA user_version").fetchone()
        check_format(version, str(path.parent))
        if not version:
            self._create(schema)

    @contextlib.contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """A connection that sees one state of the file throughout."""
        with self._transaction("DEFERRED") as connection:
            yield connection

    @contextlib.contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A connection whose changes are stored all together or not at all."""
        with self._transaction("IMMEDIATE") as connection:
            yield connection

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    @contextlib.contextmanager
    def _transaction(self, mode: str) -> Iterator[sqlite3.Connection]:
        with self._connection() as connection, connection:
            connection.execute(f"BEGIN {mode}")
            yield connection

    @contextlib.contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        if self._process != os.getpid():  # A connection must not cross a fork.
            self._idle, self._process = [], os.getpid()
        try:
            try:
                connection = self._idle.pop()
            except IndexError:
                connection = self._connect()
            try:
                yield connection
            finally:
                self._idle.append(connection)
        except sqlite3.DatabaseError as error:
            raise ArchiveError(f"Cannot use {self.path}: {error}") from error

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self.path, _LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False)
        connection.executescript("PRAGMA synchronous = NORMAL; PRAGMA cache_size = -65536; PRAGMA temp_store = MEMORY")
        return connection

    def _create(self, schema: str) -> None:
        with self._connection() as connection:
            # Changing the journal mode does not wait for a lock, and another process may be creating the file too.
            for _ in range(100):
                with contextlib.suppress(sqlite3.OperationalError):
                    connection.execute("PRAGMA journal_mode = WAL")
                    break
                time.sleep(0.02)
            connection.executescript(f"BEGIN IMMEDIATE; {schema}; PRAGMA user_version = {FORMAT_VERSION}; COMMIT")
