"""Counting the numbers in a column of `facets`, a block of articles at a time.

A block that is asked for often is read whole and kept as arrays, which count about fifty times as fast.
"""

import sqlite3
from collections import Counter
from typing import NamedTuple

import numpy as np
from pyroaring import BitMap

from indexer.stores.sqlite.database import decoding
from indexer.stores.sqlite.keys import Keys, blocks, narrowed

_MOST_BYTES = 200_000_000
_WORTH_KEEPING = 0.25  # Of a block's articles, in all the questions so far.


class _Block(NamedTuple):
    """Each number, and the place in the block of the article that has it."""

    numbers: np.ndarray
    places: np.ndarray


class Columns:
    """Of one revision of an archive, whose articles are `everything`."""

    def __init__(self, everything: Keys) -> None:
        self._everything = everything
        self._kept: dict[tuple[str, range], _Block] = {}
        self._asked: Counter[tuple[str, range]] = Counter()
        self._room = _MOST_BYTES

    def counted(self, connection: sqlite3.Connection, column: str, keys: Keys) -> tuple[np.ndarray, np.ndarray]:
        """The numbers that these articles have, in order, and how many have each."""
        numbers, counts = np.zeros(0, np.int32), np.zeros(0, np.int64)
        for block, wanted in blocks(keys):
            with decoding():
                more, more_counts = np.unique(self._numbers(connection, column, block, wanted), return_counts=True)
            numbers, counts = _added(np.concatenate([numbers, more]), np.concatenate([counts, more_counts]))
        return numbers, counts

    def _numbers(self, connection: sqlite3.Connection, column: str, block: range, keys: Keys) -> np.ndarray:
        if not (kept := self._kept.get((column, block))):
            self._asked[column, block] += len(keys)
            whole = self._everything & BitMap(block)
            if self._room <= 0 or self._asked[column, block] < _WORTH_KEEPING * len(whole):
                return _read_numbers(connection, column, keys)
            kept = self._kept[column, block] = _read_block(connection, column, block)
            self._room -= kept.numbers.nbytes + kept.places.nbytes
        is_wanted = np.zeros(len(block), bool)
        is_wanted[np.frombuffer(keys.to_array(), np.uint32) - block.start] = True
        return kept.numbers[is_wanted[kept.places]]


def _read_numbers(connection: sqlite3.Connection, column: str, keys: Keys) -> np.ndarray:
    source, parameters = narrowed("facets", keys)
    sql = f"SELECT group_concat(hex({column}), '') FROM {source} AND {column} != x''"
    return _from_hex(*connection.execute(sql, parameters).fetchone())


def _read_block(connection: sqlite3.Connection, column: str, block: range) -> _Block:
    sql = f"""
    SELECT group_concat(hex({column}), ''), group_concat(length({column}) / 4 * {len(block)} + key - ?1)
    FROM facets WHERE key >= ?1 AND key < ?2 AND {column} != x''
    """
    joined, rows = connection.execute(sql, (block.start, block.stop)).fetchone()
    lengths, places = np.divmod(np.fromstring(rows or "", np.int64, sep=","), len(block))
    if len(numbers := _from_hex(joined)) != lengths.sum():
        raise ValueError("a row ends within a number")
    return _Block(numbers, np.repeat(places.astype(np.uint16), lengths))


def _from_hex(joined: str | None) -> np.ndarray:
    return np.frombuffer(bytes.fromhex(joined or ""), "<i4")


def _added(numbers: np.ndarray, counts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each number once, with the sum of its counts. They are two runs in order, which a stable sort makes use of."""
    order = np.argsort(numbers, kind="stable")
    numbers, starts = numbers[order], np.flatnonzero(np.diff(numbers[order], prepend=np.inf))
    return numbers[starts], np.add.reduceat(counts[order], starts)
