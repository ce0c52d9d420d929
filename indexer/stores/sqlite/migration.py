"""From format 1 to format 2, in place.

A batch at a time, new tables take the articles' lengths, and the keys of those whose words are no longer what release
1.0 made of them. The file stays a whole archive of format 1 until one last transaction indexes those anew, adds the new
columns and the list of words, and raises the version. A migration that was killed goes on from its last batch.
"""

import shutil
import sqlite3

from indexer.stores import fields, formats
from indexer.stores.batches import batches
from indexer.stores.protocol import OnProgress
from indexer.stores.sqlite import facets, tables, vocabulary, word_index
from indexer.stores.sqlite.database import Database, format_of

_BATCH = 1000
_BYTES_AN_ARTICLE = 20
_BYTES_OF_LOG = 8_000_000  # SQLite's write-ahead log grows to about half of this between checkpoints.
_REWORDED_SCHEMA = "CREATE TABLE IF NOT EXISTS reworded (key INTEGER PRIMARY KEY)"


def migrate(database: Database, on_progress: OnProgress) -> None:
    with database.reading() as connection:
        if format_of(connection) > 1:
            return
        needed = tables.last_key(connection) * _BYTES_AN_ARTICLE + _BYTES_OF_LOG
    folder = database.path.parent
    formats.check_space(needed, shutil.disk_usage(folder).free, str(folder))
    database.run_script(f"{word_index.LENGTHS_SCHEMA}; {tables.ARRIVALS_SCHEMA}; {_REWORDED_SCHEMA}")
    while not _finish(database):
        on_progress(_measure_next_batch(database))


def _measure_next_batch(database: Database) -> float:
    """Give the part that is done. Words are counted outside the write lock, so that other writers get their turn."""
    with database.reading() as connection:
        batch = tables.read_after(connection, _last_measured_key(connection), _BATCH)
    texts = {key: fields.search_text(indexed.article) for key, indexed in batch.items()}
    lengths = [(text.length, key) for key, text in texts.items()]
    reworded = [key for key, text in texts.items() if text != fields.search_text_in_format_1(batch[key].article)]
    with database.writing() as connection:
        if format_of(connection) == 1:
            connection.executemany("INSERT OR IGNORE INTO reworded VALUES (?)", zip(reworded))
        # Meanwhile an article may have been removed, or measured by another process.
        connection.executemany("INSERT OR IGNORE INTO lengths SELECT key, ? FROM articles WHERE key = ?", lengths)
        return _last_measured_key(connection) / max(1, tables.last_key(connection))


def _finish(database: Database) -> bool:
    """Whether the file is now in format 2, as it is once every article has been measured."""
    with database.writing() as connection:
        if format_of(connection) == 1 and _last_measured_key(connection) == tables.last_key(connection):
            _index_reworded(connection)
            facets.add_columns(connection, formats.LABELS_SINCE_FORMAT_2)
            vocabulary.make_if_missing(connection)
            tables.new_revision(connection)
            connection.execute("PRAGMA user_version = 2")
        return format_of(connection) > 1


def _index_reworded(connection: sqlite3.Connection) -> None:
    for keys in batches([key for (key,) in connection.execute("SELECT key FROM reworded")], _BATCH):
        articles = {key: indexed.article for key, indexed in tables.read(connection, "key", keys).items()}
        word_index.erase(connection, {key: fields.search_text_in_format_1(each) for key, each in articles.items()})
        word_index.add(connection, {key: fields.search_text(each) for key, each in articles.items()})
    connection.execute("DROP TABLE reworded")


def _last_measured_key(connection: sqlite3.Connection) -> int:
    return connection.execute("SELECT coalesce(max(key), 0) FROM lengths").fetchone()[0]
