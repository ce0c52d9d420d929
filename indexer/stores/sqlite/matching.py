"""From a query tree to the keys of its articles. Users' text goes only into parameters."""

from __future__ import annotations

import functools
import sqlite3
import threading
from collections.abc import Callable, Hashable, Iterable
from typing import TYPE_CHECKING

import msgspec
from pyroaring import BitMap

from indexer.query.tree import (
    Among,
    And,
    ArrivedSince,
    Dated,
    DatedTo,
    Drawn,
    Everything,
    HasId,
    IdStarting,
    Labelled,
    LabelStarting,
    Not,
    Or,
    Phrase,
    Query,
    Window,
)
from indexer.stores.fields import calendar_field, label_key, last_lot, lot, microseconds
from indexer.stores.sqlite import expressions, tables
from indexer.stores.sqlite.keys import Keys, in_groups, in_index, in_rows, passing
from indexer.words import LAST_CHARACTER

if TYPE_CHECKING:
    from indexer.stores.sqlite.columns import Columns

_MOST_KEPT, _MOST_BYTES_KEPT = 4096, 100_000_000
_FEW = 0.1  # Of an archive's articles. Looking up more takes longer than listing all.


class Memory:
    """What was found in one revision of an archive, since a page or a story asks many things of the same articles."""

    def __init__(self, revision: str) -> None:
        self.revision = revision
        self.columns: Columns | None = None
        self._found: dict[Hashable, Keys] = {}  # The least recently used first.
        self._bytes, self._lock = 0, threading.Lock()

    def recall(self, question: Hashable, find: Callable[[], Keys]) -> Keys:
        """The answer is shared, so it must not be changed in place."""
        if (keys := self._found.get(question)) is None:
            keys = find()
        with self._lock:
            self._forget(question)
            self._found[question], self._bytes = keys, self._bytes + keys.__sizeof__()
            while len(self._found) > _MOST_KEPT or self._bytes > _MOST_BYTES_KEPT:
                self._forget(next(iter(self._found)))
        return keys

    def _forget(self, question: Hashable) -> None:
        if question in self._found:
            self._bytes -= self._found.pop(question).__sizeof__()


class Matcher:
    """For one transaction."""

    def __init__(self, connection: sqlite3.Connection, memory: Memory) -> None:
        self.connection, self._memory = connection, memory

    @functools.cached_property
    def total(self) -> int:
        return tables.count(self.connection)

    @property
    def columns(self) -> Columns:
        from indexer.stores.sqlite.columns import Columns  # NumPy is slow to import.

        self._memory.columns = self._memory.columns or Columns(self.keys(Everything()))
        return self._memory.columns

    def keys(self, query: Query) -> Keys:
        if isinstance(query, Among):  # Its ids would stay in memory with it.
            return self._find(query)
        if isinstance(query, And | Or | Not):
            return self._combined(query)
        return self._memory.recall(query, lambda: self._find(query))

    def with_stem(self, stem: str, title_only: bool = False) -> Keys:
        return self._with_words(expressions.of_stem(stem, title_only)) if expressions.is_one_token(stem) else BitMap()

    def _with_words(self, expression: str) -> Keys:
        """`expression` is in FTS5's language."""
        return self._memory.recall(expression, lambda: self._existing(self._in_index("words", expression)))

    def _in_index(self, index: str, expression: str) -> Keys:
        return in_index(self.connection, index, expression, self._last_key)

    def _combined(self, query: And | Or | Not) -> Keys:
        match query:
            case And(parts):
                return self._with_all(list(dict.fromkeys(parts)))
            case Or(parts):
                return _union(map(self.keys, dict.fromkeys(parts)))  # FTS5's OR would try all parts on each article.
        return self._with_all([query])

    def _find(self, query: Query) -> Keys:
        rows = functools.partial(in_rows, self.connection)
        match query:
            case Everything():
                return BitMap(range(1, self.total + 1)) if self._has_no_gaps else rows("articles")
            case Phrase():
                return self._with_words(expressions.of_phrase(query))
            case Window():
                return self._in_window(query)
            case Labelled(label, value):
                return self._with_labels(label, label_key(value), label_key(value))
            case LabelStarting(label, prefix):
                return self._with_labels(label, label_key(prefix), label_key(prefix) + LAST_CHARACTER)
            case IdStarting(prefix):
                return rows("articles WHERE id BETWEEN ? AND ?", prefix, prefix + LAST_CHARACTER)
            case HasId(article_id):
                return rows("articles WHERE id = ?", article_id)
            case Among(ids):
                return rows("articles WHERE id IN (SELECT value FROM json_each(?))", msgspec.json.encode(ids).decode())
            case Dated(clock, first, last):
                days = "dates WHERE clock = ? AND first BETWEEN ? AND ? AND last <= ? GROUP BY first"
                return in_groups(self.connection, days, clock, first, last, last)
            case DatedTo(clock, precision):
                return rows(f"facets WHERE {calendar_field(clock, precision)} != x''")
            case ArrivedSince(moment):
                return rows("arrivals WHERE time >= ?", microseconds(moment))
            case Drawn():
                return self._with_all([query])
        raise TypeError(f"{query} has not been expanded")

    def _with_all(self, parts: list[Query]) -> Keys:
        """The phrases are one FTS5 query, where a rare word lets it skip most of a common one."""
        phrases = " AND ".join(expressions.of_phrase(part) for part in parts if isinstance(part, Phrase))
        others = [part for part in parts if not isinstance(part, Phrase | Not | Drawn | Everything)]
        keys = self._with_words(phrases) if phrases else self.keys(others.pop() if others else Everything())
        for part in others:
            keys = keys & self.keys(part)
        keys = keys - _union(self.keys(part.part) for part in parts if isinstance(part, Not))
        for share in (part.share for part in parts if isinstance(part, Drawn)):
            self.connection.create_function("lot", 1, lot, deterministic=True)
            keys = passing(self.connection, keys, "lot(CAST(id AS BLOB)) <= ?", last_lot(share))
        return keys

    def _in_window(self, window: Window) -> Keys:
        if listed := expressions.of_window(window):
            return self._existing(_union(self._in_index("words", expression) for expression in listed))
        from indexer.stores.sqlite import positions  # NumPy is slow to import.

        return self._existing(BitMap(positions.keys(self.connection, window)))

    def _with_labels(self, label: str, first: str, last: str) -> Keys:
        sql = "SELECT label FROM labels WHERE field = ? AND folded BETWEEN ? AND ?"
        numbers = self.connection.execute(sql, (label, first, last))
        return _union(self._in_index("labelled", str(number)) for (number,) in numbers)

    def _existing(self, keys: Keys) -> Keys:
        """The word index may still hold words of an article that was removed after the stemmer was upgraded."""
        if self._has_no_gaps or len(keys) > _FEW * self.total:
            return keys & self.keys(Everything())
        return passing(self.connection, keys, "true")

    @property
    def _has_no_gaps(self) -> bool:
        return self.total == self._last_key

    @functools.cached_property
    def _last_key(self) -> int:
        return tables.last_key(self.connection)


def _union(sets: Iterable[Keys]) -> BitMap:
    union = BitMap()
    for keys in sets:
        union |= keys
    return union
