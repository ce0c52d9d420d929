"""The tables, and how articles go into them and out again.

Each table is written for a whole batch in one go and in the order of the keys. Otherwise FTS5 would write a segment
for every article, and spend most of an ingest merging them.
"""

import json
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence

import msgspec

from indexer.garbage import collector_paused
from indexer.languages import for_code
from indexer.records import IndexedArticle
from indexer.stores import fields, packing
from indexer.stores.fields import SearchText
from indexer.stores.sqlite import facets, word_index
from indexer.stores.sqlite.database import decoding, format_of
from indexer.versions import all_digests

Batch = Mapping[int, IndexedArticle]  # By key.

ARRIVALS_SCHEMA = """
CREATE TABLE IF NOT EXISTS arrivals (time INTEGER, key INTEGER, PRIMARY KEY (time, key)) WITHOUT ROWID
"""
SCHEMA = f"""
CREATE TABLE IF NOT EXISTS state (revision TEXT NOT NULL);
INSERT INTO state SELECT hex(randomblob(8)) WHERE NOT EXISTS (SELECT * FROM state);

-- Narrow, so that sorting and counting never read an article's text. `digest` lists those of all its versions.
CREATE TABLE IF NOT EXISTS articles (
    key INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, published INTEGER,
    digest TEXT NOT NULL, collections TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS articles_in_order ON articles (published, id);
CREATE TABLE IF NOT EXISTS contents (key INTEGER PRIMARY KEY, packed BLOB NOT NULL);

CREATE TABLE IF NOT EXISTS dates (
    clock TEXT, first INTEGER, last INTEGER, key INTEGER, PRIMARY KEY (clock, first, last, key)
) WITHOUT ROWID;
{ARRIVALS_SCHEMA};
{word_index.SCHEMA};
{word_index.LENGTHS_SCHEMA};
{facets.SCHEMA}
"""

_decode_collections = msgspec.json.Decoder(tuple[str, ...]).decode


class Prepared:
    """What the tables hold of an article. Working it out takes longer than writing it, and needs no lock."""

    def __init__(self, indexed: IndexedArticle) -> None:
        self.indexed, self.row = indexed, _row(indexed)
        self.packed = zlib.compress(packing.pack(indexed), 1)
        self.facets = facets.values_of(indexed)


def insert(connection: sqlite3.Connection, articles: Sequence[Prepared], texts: Sequence[SearchText]) -> list[bool]:
    """Each with its text, unless its id is taken."""
    keys = [_claim_id(connection, prepared) for prepared in articles]
    _write_findings(connection, {key: prepared for key, prepared in zip(keys, articles, strict=True) if key})
    word_index.write(connection, {key: text for key, text in zip(keys, texts, strict=True) if key})
    return list(map(bool, keys))


def rewrite(connection: sqlite3.Connection, old: Batch, new: Batch) -> None:
    """Replace articles by others with the same keys and ids."""
    labels = _erase_findings(connection, old)
    _write_findings(connection, {key: Prepared(indexed) for key, indexed in new.items()})
    facets.drop_unused(connection, labels)
    connection.executemany(
        "UPDATE articles SET published = ?, digest = ?, collections = ? WHERE key = ?",
        ((*_row(indexed), key) for key, indexed in new.items()),
    )
    reworded = [key for key in new if _wording(new[key]) != _wording(old[key])]
    word_index.erase(connection, _texts(old, reworded))
    word_index.write(connection, _texts(new, reworded))


def erase(connection: sqlite3.Connection, batch: Batch) -> None:
    connection.executemany("DELETE FROM articles WHERE key = ?", zip(batch))
    facets.drop_unused(connection, _erase_findings(connection, batch))
    word_index.erase(connection, _texts(batch, batch))


def read(connection: sqlite3.Connection, column: str, values: Iterable[str | int]) -> Batch:
    """The articles that have one of these values as their `id`, or as their `key`."""
    return _read(connection, f"{column} IN (SELECT value FROM json_each(?))", json.dumps(list(values)))


def read_texts(connection: sqlite3.Connection, ids: Iterable[str]) -> dict[str, tuple[str, str]]:
    sql = "SELECT id, packed FROM articles JOIN contents USING (key) WHERE id IN (SELECT value FROM json_each(?))"
    with decoding():
        rows = connection.execute(sql, (json.dumps(list(ids)),))
        return {article_id: packing.unpack_text(zlib.decompress(packed)) for article_id, packed in rows}


def read_after(connection: sqlite3.Connection, key: int, most: int) -> Batch:
    """The articles with the next keys. Keys are never used twice, so a new article always comes last."""
    return _read(connection, "key IN (SELECT key FROM articles WHERE key > ? ORDER BY key LIMIT ?)", key, most)


def count(connection: sqlite3.Connection) -> int:
    sql = "SELECT count(*) FROM articles" if format_of(connection) == 1 else "SELECT articles FROM totals"
    with decoding():
        return connection.execute(sql).fetchone()[0]


def suffixed_ids(connection: sqlite3.Connection, ids: Iterable[str], most: int) -> dict[str, list[str]]:
    suffixed = "articles WHERE id > value || '~' AND id < value || char(127) AND length(id) = length(value) + 9"
    sql = f"""
    SELECT value, (SELECT json_group_array(id) FROM (SELECT id FROM {suffixed} ORDER BY id LIMIT ?))
    FROM (SELECT value FROM json_each(?)) WHERE EXISTS (SELECT 1 FROM {suffixed})
    """
    return {id_: json.loads(listed) for id_, listed in connection.execute(sql, (most, json.dumps(list(ids))))}


def last_key(connection: sqlite3.Connection) -> int:
    return connection.execute("SELECT coalesce(max(key), 0) FROM articles").fetchone()[0]


def revision(connection: sqlite3.Connection) -> str:
    with decoding():
        return connection.execute("SELECT revision FROM state").fetchone()[0]


def new_revision(connection: sqlite3.Connection) -> None:
    connection.execute("UPDATE state SET revision = hex(randomblob(8))")


def _read(connection: sqlite3.Connection, condition: str, *parameters: str | int) -> Batch:
    sql = f"SELECT key, packed, id, collections FROM articles LEFT JOIN contents USING (key) WHERE {condition}"
    with decoding(), collector_paused():
        return {
            key: packing.unpack(zlib.decompress(packed), article_id, _decode_collections(collections))
            for key, packed, article_id, collections in connection.execute(sql, parameters)
        }


def _claim_id(connection: sqlite3.Connection, prepared: Prepared) -> int | None:
    """Add the row in `articles` and give its key, unless the id is taken."""
    row = (prepared.indexed.article.id, *prepared.row)
    added = connection.execute("INSERT OR IGNORE INTO articles VALUES (NULL, ?, ?, ?, ?)", row)
    return added.lastrowid if added.rowcount else None


def _write_findings(connection: sqlite3.Connection, batch: Mapping[int, Prepared]) -> None:
    articles = {key: prepared.indexed for key, prepared in batch.items()}
    connection.executemany("INSERT INTO contents VALUES (?, ?)", ((key, batch[key].packed) for key in batch))
    connection.executemany("INSERT OR IGNORE INTO dates VALUES (?, ?, ?, ?)", _date_rows(articles))
    connection.executemany("INSERT INTO arrivals VALUES (?, ?)", _arrival_rows(articles))
    facets.write(connection, {key: prepared.facets for key, prepared in batch.items()})


def _erase_findings(connection: sqlite3.Connection, batch: Batch) -> set[int]:
    connection.executemany("DELETE FROM contents WHERE key = ?", zip(batch))
    connection.executemany("DELETE FROM dates WHERE (clock, first, last, key) = (?, ?, ?, ?)", _date_rows(batch))
    connection.executemany("DELETE FROM arrivals WHERE (time, key) = (?, ?)", _arrival_rows(batch))
    return facets.erase(connection, batch)


def _wording(indexed: IndexedArticle) -> tuple[str, str]:
    """What its words in the index depend on."""
    return indexed.article.digest, for_code(indexed.article.language).code


def _texts(batch: Batch, keys: Iterable[int]) -> word_index.Texts:
    return {key: fields.search_text(batch[key].article) for key in keys}


def _arrival_rows(batch: Batch) -> Iterator[tuple[int, int]]:
    return ((fields.microseconds(indexed.arrival.time), key) for key, indexed in batch.items() if indexed.arrival)


def _date_rows(batch: Batch) -> Iterator[tuple[str, int, int, int]]:
    for key, indexed in batch.items():
        for clock, periods in fields.periods(indexed).items():
            yield from ((clock.value, period.first, period.last, key) for period in periods)


def _row(indexed: IndexedArticle) -> tuple[int | None, str, str]:
    """The columns of `articles` after the id."""
    article = indexed.article
    published = article.published.first if article.published else None
    return published, " ".join(all_digests(indexed)), json.dumps(sorted(set(article.collections)))
