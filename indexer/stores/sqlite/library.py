"""Opening a file with the SQLite that this Python was built with."""

import sqlite3
from pathlib import Path

from indexer.errors import ArchiveError

_OLDEST = (3, 35)  # For RETURNING.
_LOCK_WAIT_SECONDS = 600


def connect(path: Path, options: str = "") -> sqlite3.Connection:
    """`options` is the query of a URI, with its `?`."""
    if sqlite3.sqlite_version_info < _OLDEST:
        raise ArchiveError(
            f"An archive in a folder needs SQLite {'.'.join(map(str, _OLDEST))} or later, and this Python has "
            f"{sqlite3.sqlite_version}: use a Python from python.org or conda-forge"
        )
    uri = without_host(path.absolute().as_uri()) + options
    return sqlite3.connect(uri, timeout=_LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False, uri=True)


def without_host(uri: str) -> str:
    """SQLite refuses a host in a URI, so the server of a Windows share must be a part of the path."""
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)
