"""Bringing an archive to today's format."""

from indexer.query.tree import Everything
from indexer.stores.formats import ARTICLES_FORMAT
from indexer.stores.protocol import Store
from summarizer.corpus import Progress


def migrate(store: Store, progress: Progress) -> int:
    """Count the articles, or give 0 if there was nothing to do. Any write would migrate too, but show no progress."""
    if store.format_version == ARTICLES_FORMAT:
        return 0
    stage = f"Migrating the archive to format {ARTICLES_FORMAT}"
    progress(stage, 0.0)
    store.migrate(lambda done: progress(stage, done))
    return store.count(Everything())
