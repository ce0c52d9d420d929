"""Sets of articles as compressed bitmaps of their keys, about a megabyte at most for ten million articles.

They cross between SQLite and Python a block at a time, so no string or list grows with the archive.
"""

import itertools
import sqlite3
from collections.abc import Iterable, Iterator

import msgspec
from pyroaring import AbstractBitMap, BitMap

from indexer.stores.sqlite.database import decoding

Keys = AbstractBitMap

BLOCK = 1 << 16
_MOST_AT_ONCE = 1 << 21
_decode = msgspec.json.Decoder(list[int]).decode


def in_index(connection: sqlite3.Connection, index: str, expression: str, last_key: int) -> BitMap:
    """Of the rows that an FTS5 table finds, whose numbers are keys or their negatives."""
    sql = f"SELECT json_group_array(abs(rowid)) FROM {index}(?) WHERE rowid >= ? AND rowid < ?"
    starts = range(-last_key, last_key + 1, _MOST_AT_ONCE)
    return _joined(connection.execute(sql, (expression, start, start + _MOST_AT_ONCE)).fetchone() for start in starts)


def in_groups(connection: sqlite3.Connection, source: str, *parameters: str | int) -> BitMap:
    """As `in_rows`, where `source` ends in GROUP BY."""
    return _joined(connection.execute(f"SELECT json_group_array(key) FROM {source}", parameters))


def in_rows(connection: sqlite3.Connection, source: str, *parameters: str | int) -> BitMap:
    """`source` follows FROM, and has a column `key`."""
    with decoding():
        return BitMap(itertools.chain.from_iterable(connection.execute(f"SELECT key FROM {source}", parameters)))


def blocks(keys: Keys) -> Iterator[tuple[range, Keys]]:
    """Each range of `BLOCK` keys that holds some of these, with those."""
    for start in range(0, keys.max() + 1 if keys else 0, BLOCK):
        if keys.range_cardinality(start, start + BLOCK):
            block = range(start, start + BLOCK)
            yield block, keys & BitMap(block)


def narrowed(table: str, keys: Keys) -> tuple[str, tuple[str | int, ...]]:
    """A FROM clause and the start of a WHERE clause for the rows of one block's keys, and their parameters."""
    if keys.max() - keys.min() < len(keys):
        return f"{table} WHERE key BETWEEN ? AND ?", (keys.min(), keys.max())
    listed = msgspec.json.encode(list(keys)).decode()
    return f"(SELECT value AS wanted FROM json_each(?)) CROSS JOIN {table} WHERE key = wanted", (listed,)


def passing(connection: sqlite3.Connection, keys: Keys, condition: str, *parameters: int) -> BitMap:
    """Those that have a row in `articles` which meets a condition."""
    found = BitMap()
    for _, block in blocks(keys):
        source, listed = narrowed("articles", block)
        found |= in_rows(connection, f"{source} AND {condition}", *listed, *parameters)
    return found


def _joined(rows: Iterable[tuple[str]]) -> BitMap:
    """A JSON array reaches Python three times as fast as a row a number."""
    keys = BitMap()
    for (listed,) in rows:
        with decoding():
            keys.update(_decode(listed))
    return keys
