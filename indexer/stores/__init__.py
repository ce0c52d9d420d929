"""Where articles are kept: SQLite in a folder, or a search server."""

from pathlib import Path

from indexer.stores.protocol import Store
from indexer.stores.sqlite.store import SqliteStore


def open_store(location: str, *, create: bool = False) -> Store:
    """The archive in a folder, or at a URL such as `http://localhost:9200/news`."""
    return SqliteStore(Path(location).expanduser(), create=create)
