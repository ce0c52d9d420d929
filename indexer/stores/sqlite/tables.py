"""The tables, and how articles go into them and out again.

Each table is written for a whole batch in one go and in the order of the keys. Otherwise FTS5 would write a segment
for every article, and spend most of an ingest merging them.
"""

import json
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Mapping

import msgspec

from indexer.records import Article, IndexedArticle
from indexer.stores import fields
from indexer.stores.sqlite import facets
from indexer.stores.sqlite.database import decoding

Batch = Mapping[int, IndexedArticle]  # By key.

SCHEMA = f"""
CREATE TABLE IF NOT EXISTS state (revision TEXT NOT NULL);
INSERT INTO state SELECT hex(randomblob(8)) WHERE NOT EXISTS (SELECT * FROM state);

-- Narrow, so that sorting and counting never read an article's text.
CREATE TABLE IF NOT EXISTS articles (
    key INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, published INTEGER,
    digest TEXT NOT NULL, collections TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS articles_in_order ON articles (published, id);
CREATE TABLE IF NOT EXISTS contents (key INTEGER PRIMARY KEY, packed BLOB NOT NULL);

CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5 (
    title_stems, text_stems, title_words, text_words, content = '', columnsize = 0, tokenize = ascii
);
CREATE TABLE IF NOT EXISTS dates (
    clock TEXT, first INTEGER, last INTEGER, key INTEGER, PRIMARY KEY (clock, first, last, key)
) WITHOUT ROWID;
{facets.SCHEMA}
"""

_WORD_COLUMNS = ", ".join(fields.SearchText._fields)
_names = msgspec.json.Decoder(tuple[str, ...]).decode


def claim_id(connection: sqlite3.Connection, article: Article) -> int | None:
    """Add the row in `articles` and give its key, unless the id is taken."""
    published = article.published and article.published.first
    added = connection.execute(
        "INSERT OR IGNORE INTO articles VALUES (NULL, ?, ?, ?, ?)",
        (article.id, published, article.digest, _collections(article)),
    )
    return added.lastrowid if added.rowcount else None


def write(connection: sqlite3.Connection, batch: Batch) -> None:
    """Everything but the articles' rows in `articles`."""
    _write_findings(connection, batch)
    connection.executemany(f"INSERT INTO words (rowid, {_WORD_COLUMNS}) VALUES (?, ?, ?, ?, ?)", _word_rows(batch))


def rewrite(connection: sqlite3.Connection, old: Batch, new: Batch) -> None:
    """Replace articles by others with the same words."""
    labels = _erase_findings(connection, old)
    _write_findings(connection, new)
    facets.drop_unused(connection, labels)
    connection.executemany(
        "UPDATE articles SET collections = ? WHERE key = ?",
        ((_collections(indexed.article), key) for key, indexed in new.items()),
    )


def erase(connection: sqlite3.Connection, batch: Batch) -> None:
    connection.executemany("DELETE FROM articles WHERE key = ?", zip(batch))
    facets.drop_unused(connection, _erase_findings(connection, batch))
    # The word index keeps no text, so it must be told which words to forget.
    forget = f"INSERT INTO words (words, rowid, {_WORD_COLUMNS}) VALUES ('delete', ?, ?, ?, ?, ?)"
    connection.executemany(forget, _word_rows(batch))


def read(connection: sqlite3.Connection, column: str, values: Iterable[str | int]) -> Batch:
    """The articles that have one of these values as their `id`, or as their `key`."""
    rows = connection.execute(
        "SELECT key, packed, id, collections FROM articles JOIN contents USING (key)"
        f" WHERE {column} IN (SELECT value FROM json_each(?))",
        (json.dumps(list(values)),),
    )
    with decoding():
        return {
            key: fields.unpack(zlib.decompress(packed), article_id, _names(collections))
            for key, packed, article_id, collections in rows
        }


def revision(connection: sqlite3.Connection) -> str:
    with decoding():
        return connection.execute("SELECT revision FROM state").fetchone()[0]


def new_revision(connection: sqlite3.Connection) -> None:
    connection.execute("UPDATE state SET revision = hex(randomblob(8))")


def _write_findings(connection: sqlite3.Connection, batch: Batch) -> None:
    connection.executemany(
        "INSERT INTO contents VALUES (?, ?)",
        ((key, zlib.compress(fields.pack(indexed).encode(), 1)) for key, indexed in batch.items()),
    )
    connection.executemany("INSERT OR IGNORE INTO dates VALUES (?, ?, ?, ?)", _date_rows(batch))
    facets.write(connection, batch)


def _erase_findings(connection: sqlite3.Connection, batch: Batch) -> set[int]:
    connection.executemany("DELETE FROM contents WHERE key = ?", zip(batch))
    connection.executemany("DELETE FROM dates WHERE (clock, first, last, key) = (?, ?, ?, ?)", _date_rows(batch))
    return facets.erase(connection, batch)


def _word_rows(batch: Batch) -> Iterator[tuple[int | str, ...]]:
    return ((key, *fields.search_text(batch[key].article)) for key in sorted(batch))


def _date_rows(batch: Batch) -> Iterator[tuple[str, int, int, int]]:
    for key, indexed in batch.items():
        for clock, periods in fields.periods(indexed).items():
            yield from ((clock.value, period.first, period.last, key) for period in periods)


def _collections(article: Article) -> str:
    return json.dumps(sorted(set(article.collections)))
