"""Building the word index anew, while others read and write."""

import sqlite3

from indexer.stores import fields
from indexer.stores.protocol import OnProgress
from indexer.stores.sqlite import facets, tables, word_index
from indexer.stores.sqlite.database import Database

_BATCH = 500


def rebuild_word_index(database: Database, on_progress: OnProgress) -> None:
    """How far it has come is kept in the file, so two rebuilds at once share the work."""
    with database.writing() as connection:
        word_index.begin_rebuild(connection)
    while True:
        # The slow part takes no lock, or other writers would never get a turn.
        with database.reading() as connection:
            ready = {each.article: fields.search_text(each.article) for each in _next_batch(connection).values()}
        with database.writing() as connection:
            batch = _next_batch(connection)
            if not batch:
                _finish(connection)
                return
            texts = {key: ready.get(each.article) or fields.search_text(each.article) for key, each in batch.items()}
            word_index.continue_rebuild(connection, texts)
            done = max(batch) / tables.last_key(connection)
        on_progress(done)


def _next_batch(connection: sqlite3.Connection) -> tables.Batch:
    last_key = word_index.last_rebuilt_key(connection)
    return {} if last_key is None else tables.read_after(connection, last_key, _BATCH)


def _finish(connection: sqlite3.Connection) -> None:
    if word_index.last_rebuilt_key(connection) is not None:  # Or another process has finished it.
        word_index.finish_rebuild(connection)
        facets.fold_again(connection)
        tables.new_revision(connection)
