"""A versioned SQLite file that threads and processes can share."""

import contextlib
import os
import sqlite3
import struct
import time
import zlib
from collections.abc import Iterator
from pathlib import Path

from indexer.errors import ArchiveError, InputError
from indexer.stores.formats import refuse_newer

_LOCK_WAIT_SECONDS = 600
_SETTINGS = """
PRAGMA synchronous = NORMAL; PRAGMA cache_size = -65536; PRAGMA temp_store = MEMORY;
PRAGMA journal_size_limit = 67108864
"""


class Database:
    """`version` is the format that `schema` makes. A file in a newer one is refused."""

    def __init__(self, path: Path, schema: str, version: int, *, create: bool = True) -> None:
        self.path, self._version = path, version
        self._is_read_only = path.exists() and not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK))
        self._idle: list[sqlite3.Connection] = []
        self._process = os.getpid()
        try:
            self._open(schema, create)
        except ArchiveError:
            self.close()
            raise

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

    def run_script(self, script: str) -> None:
        """Several statements, as one transaction."""
        with self._connection() as connection, connection:
            connection.executescript(f"BEGIN IMMEDIATE; {script}; COMMIT")

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    @contextlib.contextmanager
    def _transaction(self, mode: str) -> Iterator[sqlite3.Connection]:
        with self._connection() as connection, connection:
            connection.execute(f"BEGIN {mode}")
            refuse_newer(format_of(connection), self._version, str(self.path.parent))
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
                self._release(connection)
        except sqlite3.OperationalError as error:  # Such as a full disk, or a folder that may not be written to.
            raise ArchiveError(f"Cannot use {self.path}: {error}") from error
        except sqlite3.DatabaseError as error:
            raise ArchiveError(f"{self.path} is damaged ({error}): restore the folder from a backup") from error

    def _connect(self) -> sqlite3.Connection:
        uri = self.path.absolute().as_uri()
        if self._is_read_only:
            # To read a file in WAL mode, SQLite makes its log if there is none, unless the file is called immutable.
            uri += "?mode=ro" if Path(f"{self.path}-wal").exists() else "?immutable=1"
        connection = sqlite3.connect(uri, _LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False, uri=True)
        connection.executescript(_SETTINGS)
        return connection

    def _release(self, connection: sqlite3.Connection) -> None:
        if self._is_read_only:  # Its owner may still write to it, which only a new connection would notice.
            connection.close()
        else:
            self._idle.append(connection)

    def _open(self, schema: str, create: bool) -> None:
        tables = 0
        if create or self.path.is_file():
            with self.reading() as connection:
                if format_of(connection):
                    return
                (tables,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
        if tables:
            raise ArchiveError(f"{self.path} was not made by Timeloom: choose another folder")
        if not create:
            folder = self.path.parent
            raise ArchiveError(f"There is no archive in {folder}: make one with `timeloom ingest`, or check --archive")
        self._create(schema)

    def _create(self, schema: str) -> None:
        with self._connection() as connection:
            # Changing the journal mode does not wait for a lock, and another process may be creating the file too.
            for _ in range(100):
                with contextlib.suppress(sqlite3.OperationalError):
                    connection.execute("PRAGMA journal_mode = WAL")
                    break
                time.sleep(0.02)
        self.run_script(f"{schema}; PRAGMA user_version = {self._version}")


def format_of(connection: sqlite3.Connection) -> int:
    return connection.execute("PRAGMA user_version").fetchone()[0]


@contextlib.contextmanager
def decoding() -> Iterator[None]:
    """SQLite keeps no checksums, so damage inside a value shows only when the value is decoded."""
    try:
        yield
    except (ValueError, TypeError, LookupError, InputError, struct.error, zlib.error) as error:
        raise sqlite3.DatabaseError("a stored value cannot be read") from error
