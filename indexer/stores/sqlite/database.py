"""A versioned SQLite file that threads and processes can share."""

import contextlib
import os
import shutil
import sqlite3
import struct
import time
import zlib
from collections.abc import Iterator
from pathlib import Path

from indexer import disk
from indexer.errors import ArchiveError, InputError
from indexer.stores.formats import refuse_newer
from indexer.stores.sqlite import library

_SHARED_MEMORY_BYTES = 32768  # The least that a -shm file has while it is in use.
_NO_ROOM_BYTES = 1_000_000
_DISK_ERRORS = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN")
_NO_LOCKS = "win32-none" if os.name == "nt" else "unix-none"
_SETTINGS = """
PRAGMA synchronous = NORMAL; PRAGMA cache_size = -65536; PRAGMA temp_store = MEMORY;
PRAGMA journal_size_limit = 67108864
"""


class Database:
    """`version` is the format that `schema` makes. A file in a newer one is refused."""

    def __init__(self, path: Path, schema: str, version: int, *, create: bool = True) -> None:
        self.path, self._version = path, version
        self.is_read_only = is_read_only(path)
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
        with self._transaction(to_write=False) as connection:
            yield connection

    @contextlib.contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A connection whose changes are stored all together or not at all."""
        with self._transaction(to_write=True) as connection:
            yield connection

    def run_script(self, script: str) -> None:
        """Several statements, as one transaction."""
        with self._connection(to_write=True) as connection, connection:
            connection.executescript(f"BEGIN IMMEDIATE; {script}; COMMIT")

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    @contextlib.contextmanager
    def _transaction(self, *, to_write: bool) -> Iterator[sqlite3.Connection]:
        with self._connection(to_write=to_write) as connection, connection:
            connection.execute("BEGIN IMMEDIATE" if to_write else "BEGIN DEFERRED")
            refuse_newer(format_of(connection), self._version, str(self.path.parent))
            yield connection

    @contextlib.contextmanager
    def _connection(self, *, to_write: bool) -> Iterator[sqlite3.Connection]:
        if to_write and self.is_read_only:
            raise ArchiveError(
                f"Cannot change {self.path}: it or its folder is read-only. `timeloom copy` makes a copy to work in"
            )
        if self._process != os.getpid():  # A connection must not cross a fork.
            self._idle, self._process = [], os.getpid()
        try:
            if connection := self._writable_connection(is_needed=to_write):
                try:
                    yield connection
                finally:
                    self._idle.append(connection)
            else:  # It is not kept: the owner may still write to the file, which only a new one would notice.
                with contextlib.closing(self._read_only_connection()) as connection:
                    yield connection
        except (sqlite3.OperationalError, sqlite3.DataError) as error:
            raise ArchiveError(f"Cannot use {self.path}: {self._cause(error)}") from error
        except sqlite3.DatabaseError as error:
            raise ArchiveError(f"{self.path} is damaged ({error}): restore the folder from a backup") from error

    def _writable_connection(self, *, is_needed: bool) -> sqlite3.Connection | None:
        """Even to read, it makes files of its own, and a full disk has no room for them."""
        with contextlib.suppress(IndexError):
            return self._idle.pop()
        try:
            return None if self.is_read_only else self._connect()
        except sqlite3.OperationalError as error:
            if is_needed or not _is_disk_error(error):
                raise
            return None

    def _read_only_connection(self) -> sqlite3.Connection:
        """A file in WAL mode is read with its log and an index to that, and neither can be made here."""
        if size_of(Path(f"{self.path}-shm")) >= _SHARED_MEMORY_BYTES and Path(f"{self.path}-wal").exists():
            return self._connect("?mode=ro")
        if size_of(Path(f"{self.path}-wal")):  # A connection that shares nothing keeps the index in its memory.
            return self._connect(f"?mode=ro&vfs={_NO_LOCKS}", "PRAGMA locking_mode = EXCLUSIVE;")
        return self._connect("?immutable=1")

    def _connect(self, options: str = "", first_settings: str = "") -> sqlite3.Connection:
        connection = library.connect(self.path, options)
        try:
            connection.executescript(first_settings + _SETTINGS)
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _cause(self, error: sqlite3.Error) -> str:
        """SQLite calls only some writes to a full disk that, and the others an I/O error."""
        if not (_is_disk_error(error) and self.path.parent.is_dir()):
            return str(error)
        if error.sqlite_errorname == "SQLITE_FULL" or shutil.disk_usage(self.path.parent).free < _NO_ROOM_BYTES:
            return f"{disk.FULL}. What was stored is safe: make room, and try again"
        return f"{error}. Check its permissions, the disk, and any quota or limit on a file's size"

    def _open(self, schema: str, create: bool) -> None:
        tables = 0
        if self.path.is_file():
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
        with self._connection(to_write=True) as connection:
            # Changing the journal mode does not wait for a lock, and another process may be creating the file too.
            for _ in range(100):
                with contextlib.suppress(sqlite3.OperationalError):
                    connection.execute("PRAGMA journal_mode = WAL")
                    break
                time.sleep(0.02)
        self.run_script(f"{schema}; PRAGMA user_version = {self._version}")


def is_read_only(path: Path) -> bool:
    """SQLite writes beside the file too."""
    return not os.access(path.parent, os.W_OK) or (path.exists() and not os.access(path, os.W_OK))


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def _is_disk_error(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(_DISK_ERRORS)


def format_of(connection: sqlite3.Connection) -> int:
    return connection.execute("PRAGMA user_version").fetchone()[0]


@contextlib.contextmanager
def decoding() -> Iterator[None]:
    """SQLite keeps no checksums, so damage inside a value shows only when the value is decoded."""
    try:
        yield
    except (ValueError, TypeError, LookupError, InputError, struct.error, zlib.error) as error:
        raise sqlite3.DatabaseError("a stored value cannot be read") from error
