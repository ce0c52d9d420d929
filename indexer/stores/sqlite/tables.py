"""The tables, and how an article goes into them and out again."""

import json
import sqlite3
import zlib
from collections.abc import Iterable, Mapping

from indexer.query.tree import Label
from indexer.records import IndexedArticle
from indexer.stores import fields

SCHEMA = """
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

CREATE TABLE IF NOT EXISTS labels (
    label INTEGER PRIMARY KEY, field TEXT NOT NULL, value TEXT NOT NULL, folded TEXT NOT NULL, UNIQUE (field, value)
);
CREATE INDEX IF NOT EXISTS labels_folded ON labels (field, folded);
CREATE TABLE IF NOT EXISTS labelled (
    field TEXT, key INTEGER, label INTEGER, PRIMARY KEY (field, key, label)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS labelled_by_label ON labelled (field, label);

-- day, month and year are the first days of the calendar units that hold the date.
CREATE TABLE IF NOT EXISTS dates (
    clock TEXT, key INTEGER, first INTEGER, last INTEGER, day INTEGER, month INTEGER, year INTEGER,
    PRIMARY KEY (clock, key, first, last)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS dates_in_order ON dates (clock, first)
"""

_WORD_COLUMNS = ", ".join(fields.SearchText._fields)


def write(connection: sqlite3.Connection, key: int, indexed: IndexedArticle) -> None:
    """Everything but the article's row in `articles`."""
    connection.execute("INSERT INTO contents VALUES (?, ?)", (key, zlib.compress(fields.pack(indexed).encode(), 1)))
    connection.execute(
        f"INSERT INTO words (rowid, {_WORD_COLUMNS}) VALUES (?, ?, ?, ?, ?)",
        (key, *fields.search_text(indexed.article)),
    )
    add_labels(connection, key, fields.labels(indexed))
    rows = []
    for clock, periods in fields.periods(indexed).items():
        for period in periods:
            units = (fields.calendar_unit(period, precision) for precision in fields.CALENDAR_UNITS)
            rows.append((clock.value, key, period.first, period.last, *(unit and unit.first for unit in units)))
    connection.executemany("INSERT INTO dates VALUES (?, ?, ?, ?, ?, ?, ?)", rows)


def erase(connection: sqlite3.Connection, key: int) -> None:
    """Undo `write`."""
    (packed,) = connection.execute("DELETE FROM contents WHERE key = ? RETURNING packed", (key,)).fetchone()
    # The word index keeps no text, so it must be told which words to forget.
    connection.execute(
        f"INSERT INTO words (words, rowid, {_WORD_COLUMNS}) VALUES ('delete', ?, ?, ?, ?, ?)",
        (key, *fields.search_text(read(packed, "", "[]").article)),
    )
    connection.executemany("DELETE FROM labelled WHERE field = ? AND key = ?", ((label.value, key) for label in Label))
    connection.execute("DELETE FROM dates WHERE clock IN ('published', 'event') AND key = ?", (key,))


def read(packed: bytes, article_id: str, collections: str) -> IndexedArticle:
    return fields.unpack(zlib.decompress(packed), article_id, tuple(json.loads(collections)))


def add_labels(connection: sqlite3.Connection, key: int, labels: Mapping[Label, Iterable[str]]) -> None:
    rows = [(label.value, value) for label, values in labels.items() for value in values]
    connection.executemany(
        "INSERT OR IGNORE INTO labels (field, value, folded) VALUES (?, ?, ?)",
        ((field, value, fields.label_key(value)) for field, value in rows),
    )
    connection.executemany(
        "INSERT OR IGNORE INTO labelled SELECT field, ?, label FROM labels WHERE field = ? AND value = ?",
        ((key, field, value) for field, value in rows),
    )


def drop_unused_labels(connection: sqlite3.Connection) -> None:
    uses = "SELECT * FROM labelled WHERE field = labels.field AND label = labels.label"
    connection.execute(f"DELETE FROM labels WHERE NOT EXISTS ({uses})")


def new_revision(connection: sqlite3.Connection) -> None:
    connection.execute("UPDATE state SET revision = hex(randomblob(8))")
