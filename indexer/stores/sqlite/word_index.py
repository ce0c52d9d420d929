"""The full-text index, and the articles' lengths in words.

The index keeps no text, so it forgets an article only when it is given the same words again. After a change of stemmer
those are no longer known. A rebuild therefore fills a second index in the order of the keys, and then swaps it in.

FTS5 holds one word at a position. So an article's stems in its own language are a second row, whose number is the
negative of its key, and readers take `abs(rowid)`.
"""

import sqlite3
from collections.abc import Mapping

from indexer.stores.fields import SearchText
from indexer.stores.sqlite import vocabulary

Texts = Mapping[int, SearchText]  # By key.

_COLUMNS = "title_stems, text_stems, title_words, text_words"
_FTS5 = f"fts5 ({_COLUMNS}, content = '', columnsize = 0, tokenize = ascii)"

SCHEMA = f"CREATE VIRTUAL TABLE IF NOT EXISTS words USING {_FTS5}"
# Triggers keep the totals, so they stay right even when release 1.0 removes an article during a migration.
LENGTHS_SCHEMA = """
CREATE TABLE IF NOT EXISTS lengths (key INTEGER PRIMARY KEY, length INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS totals (articles INTEGER NOT NULL, length INTEGER NOT NULL);
INSERT INTO totals SELECT 0, 0 WHERE NOT EXISTS (SELECT * FROM totals);
CREATE TRIGGER IF NOT EXISTS length_added AFTER INSERT ON lengths
    BEGIN UPDATE totals SET articles = articles + 1, length = length + new.length; END;
CREATE TRIGGER IF NOT EXISTS length_removed AFTER DELETE ON lengths
    BEGIN UPDATE totals SET articles = articles - 1, length = length - old.length; END;
CREATE TRIGGER IF NOT EXISTS article_removed AFTER DELETE ON articles
    BEGIN DELETE FROM lengths WHERE key = old.key; END
"""


def write(connection: sqlite3.Connection, texts: Texts) -> None:
    _set_lengths(connection, texts)
    vocabulary.add(connection, texts.values())
    add(connection, texts)


def add(connection: sqlite3.Connection, texts: Texts) -> None:
    """To the index alone."""
    for table, part in _indexes(connection, texts):
        _add(connection, table, part)


def erase(connection: sqlite3.Connection, texts: Texts) -> None:
    """Each word is given once, since FTS5 takes it for damage to forget more words than it was given."""
    distinct = {key: SearchText(*(" ".join(dict.fromkeys(part.split(" "))) for part in texts[key])) for key in texts}
    for table, part in _indexes(connection, distinct):
        forget = f"INSERT INTO {table} ({table}, rowid, {_COLUMNS}) VALUES ('delete', ?, ?, ?, ?, ?)"
        connection.executemany(forget, _rows(part))


def begin_rebuild(connection: sqlite3.Connection) -> None:
    """What an interrupted rebuild left is dropped, since the stemmer may have changed again."""
    connection.execute("DROP TABLE IF EXISTS new_words")
    connection.execute("DROP TABLE IF EXISTS rebuild")
    connection.execute(f"CREATE VIRTUAL TABLE new_words USING {_FTS5}")
    connection.execute("CREATE TABLE rebuild AS SELECT 0 AS last_key")


def last_rebuilt_key(connection: sqlite3.Connection) -> int | None:
    """None when no rebuild is under way."""
    if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'rebuild'").fetchone():
        return None
    return connection.execute("SELECT last_key FROM rebuild").fetchone()[0]


def continue_rebuild(connection: sqlite3.Connection, texts: Texts) -> None:
    _set_lengths(connection, texts)
    _add(connection, "new_words", texts)
    connection.execute("UPDATE rebuild SET last_key = ?", (max(texts),))


def finish_rebuild(connection: sqlite3.Connection) -> None:
    connection.execute("DROP TABLE rebuild")
    connection.execute("DROP TABLE words")
    connection.execute("ALTER TABLE new_words RENAME TO words")
    vocabulary.make_anew(connection)


def _indexes(connection: sqlite3.Connection, texts: Texts) -> list[tuple[str, Texts]]:
    """Each index, with its part of the texts. A rebuild must hear of changes to the articles that it has passed."""
    if last_key := last_rebuilt_key(connection):
        return [("words", texts), ("new_words", {key: text for key, text in texts.items() if key <= last_key})]
    return [("words", texts)]


def _add(connection: sqlite3.Connection, table: str, texts: Texts) -> None:
    connection.executemany(f"INSERT INTO {table} (rowid, {_COLUMNS}) VALUES (?, ?, ?, ?, ?)", _rows(texts))


def _set_lengths(connection: sqlite3.Connection, texts: Texts) -> None:
    connection.executemany("DELETE FROM lengths WHERE key = ?", zip(texts))
    connection.executemany("INSERT INTO lengths VALUES (?, ?)", ((key, text.length) for key, text in texts.items()))


def _rows(texts: Texts) -> list[tuple[int, str, str, str, str]]:
    english = [
        (key, text.title_stems, text.text_stems, text.title_words, text.text_words) for key, text in texts.items()
    ]
    own = [
        (-key, text.title_own, text.text_own, "", "") for key, text in texts.items() if text.title_own or text.text_own
    ]
    return sorted(english + own)
