"""Where articles are kept: SQLite in a folder, or a search server."""

from pathlib import Path

from indexer.stores.protocol import Store
from indexer.stores.sqlite.store import SqliteStore


def open_store(location: str, *, create: bool = False) -> Store:
    """The archive in a folder, or at a URL such as `http://localhost:9200/news`."""
    if is_url(location):
        from indexer.stores.server.store import ServerStore

        return ServerStore(location, create=create)
    return SqliteStore(Path(location).expanduser(), create=create)


def full_location(store: Store) -> str:
    """The same from any working folder."""
    return store.location if is_url(store.location) else str(Path(store.location).resolve())


def is_url(location: str) -> bool:
    """`pathlib` folds the two slashes into one, and a URL's password must not become the name of a folder."""
    return "://" in location or location.lower().startswith(("http:", "https:"))
