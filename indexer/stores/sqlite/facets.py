"""What articles are counted by: labels, and the days, months and years of their dates.

An article has one row in `facets`, with each field's values packed as numbers. Counting thus reads a row an article,
however many names it holds, and leaves the sums to NumPy: several times faster than GROUP BY on a row a value.
"""

from __future__ import annotations

import itertools
import json
import sqlite3
import struct
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from indexer.periods import Period, Precision
from indexer.query.tree import Clock, Label
from indexer.records import IndexedArticle
from indexer.stores import fields
from indexer.stores.sqlite.database import decoding
from indexer.stores.sqlite.keys import Keys
from indexer.words import LAST_CHARACTER

if TYPE_CHECKING:
    from indexer.stores.sqlite.columns import Columns

_LABELS = tuple(Label)
_COLUMNS = (*_LABELS, *fields.CALENDAR_FIELDS)

SCHEMA = f"""
CREATE TABLE IF NOT EXISTS labels (
    label INTEGER PRIMARY KEY, field TEXT NOT NULL, value TEXT NOT NULL, folded TEXT NOT NULL, UNIQUE (field, value)
);
CREATE INDEX IF NOT EXISTS labels_folded ON labels (field, folded);

-- The articles of each label. Unlike a B-tree, FTS5 takes scattered entries without slowing as it grows.
CREATE VIRTUAL TABLE IF NOT EXISTS labelled USING fts5 (
    numbers, content = '', columnsize = 0, detail = none, tokenize = ascii
);
CREATE TABLE IF NOT EXISTS facets (key INTEGER PRIMARY KEY, {", ".join(f"{name} BLOB" for name in _COLUMNS)})
"""


class Values(NamedTuple):
    """Of one article, in the order of the columns."""

    labels: list[list[str]]
    days: list[bytes]


def values_of(indexed: IndexedArticle) -> Values:
    labels, days = fields.labels(indexed), fields.calendar(fields.periods(indexed))
    return Values([labels[label] for label in _LABELS], list(map(_pack, days.values())))


def write(connection: sqlite3.Connection, batch: Mapping[int, Values]) -> None:
    by_label = zip(_LABELS, zip(*(own.labels for own in batch.values()), strict=True), strict=False)
    numbers = [_label_numbers(connection, label, lists) for label, lists in by_label]
    facet_rows, label_rows = [], []
    for key, (lists, days) in sorted(batch.items()):
        labels = [[number[value] for value in own] if own else () for number, own in zip(numbers, lists, strict=True)]
        facet_rows.append((key, *map(_pack, labels), *days))
        label_rows.append((key, _as_words(itertools.chain(*labels))))
    insert = f"INSERT INTO facets (key, {', '.join(_COLUMNS)}) VALUES (?{', ?' * len(_COLUMNS)})"
    connection.executemany(insert, facet_rows)
    connection.executemany("INSERT INTO labelled (rowid, numbers) VALUES (?, ?)", label_rows)


def erase(connection: sqlite3.Connection, keys: Iterable[int]) -> set[int]:
    """Undo `write`, and give the labels that these articles had."""
    delete = f"DELETE FROM facets WHERE key = ? RETURNING {', '.join(Label)}"
    with decoding():
        labels = {key: _unpack(b"".join(connection.execute(delete, (key,)).fetchone())) for key in sorted(keys)}
    connection.executemany(
        "INSERT INTO labelled (labelled, rowid, numbers) VALUES ('delete', ?, ?)",
        ((key, _as_words(numbers)) for key, numbers in labels.items()),
    )
    return set().union(*labels.values())


def drop_unused(connection: sqlite3.Connection, labels: Iterable[int]) -> None:
    use = "SELECT 1 FROM labelled WHERE labelled MATCH ? LIMIT 1"
    unused = [label for label in labels if not connection.execute(use, (str(label),)).fetchone()]
    connection.executemany("DELETE FROM labels WHERE label = ?", zip(unused))


def add_columns(connection: sqlite3.Connection, labels: Iterable[Label]) -> None:
    """No row is rewritten, so it takes no time however many there are."""
    for label in labels:
        connection.execute(f"ALTER TABLE facets ADD COLUMN {label} BLOB DEFAULT x''")


def fold_again(connection: sqlite3.Connection) -> None:
    """A newer Unicode may fold a label otherwise, so they follow a rebuild of the word index."""
    rows = connection.execute("SELECT label, value, folded FROM labels")
    changed = [(key, label) for label, value, folded in rows if (key := fields.label_key(value)) != folded]
    connection.executemany("UPDATE labels SET folded = ? WHERE label = ?", changed)


def values(connection: sqlite3.Connection, label: Label) -> list[str]:
    sql = "SELECT value FROM labels WHERE field = ? ORDER BY value"
    return [value for (value,) in connection.execute(sql, (label.value,))]


def spelling(connection: sqlite3.Connection, label: Label, value: str) -> str | None:
    uses = "(SELECT count(*) FROM labelled WHERE labelled MATCH CAST(label AS TEXT))"
    sql = f"SELECT value FROM labels WHERE field = ? AND folded = ? ORDER BY {uses} DESC, value LIMIT 1"
    found = connection.execute(sql, (label.value, fields.label_key(value))).fetchone()
    return found[0] if found else None


def is_used(connection: sqlite3.Connection, label: Label) -> bool:
    return bool(connection.execute("SELECT 1 FROM labels WHERE field = ? LIMIT 1", (label.value,)).fetchone())


def tally(
    connection: sqlite3.Connection, columns: Columns, keys: Keys, label: Label, limit: int, prefix: str
) -> dict[str, int]:
    import numpy as np

    numbers, counts = columns.counted(connection, label, keys)
    if prefix:
        kept = np.isin(numbers, _starting_with(connection, label, prefix))
        numbers, counts = numbers[kept], counts[kept]
    if len(numbers) > limit > 0:  # Ties go by value, so all that equal the last one are looked up.
        kept = counts >= np.partition(counts, -limit)[-limit]
        numbers, counts = numbers[kept], counts[kept]
    rows = connection.execute(
        "SELECT labels.value, listed.key FROM json_each(?) AS listed CROSS JOIN labels ON label = listed.value",
        (json.dumps(numbers.tolist()),),
    )
    listed_counts = counts.tolist()
    return fields.commonest(((value, listed_counts[place]) for value, place in rows), limit)


def histogram(
    connection: sqlite3.Connection, columns: Columns, keys: Keys, clock: Clock, precision: Precision
) -> dict[Period, int]:
    days, counts = columns.counted(connection, fields.calendar_field(clock, precision), keys)
    with decoding():
        return {Period.around(day, precision): count for day, count in zip(days.tolist(), counts.tolist(), strict=True)}


def _starting_with(connection: sqlite3.Connection, label: Label, prefix: str) -> list[int]:
    sql = "SELECT label FROM labels WHERE field = ? AND value BETWEEN ? AND ?"
    return [number for (number,) in connection.execute(sql, (label.value, prefix, prefix + LAST_CHARACTER))]


def _label_numbers(connection: sqlite3.Connection, label: Label, lists: Iterable[list[str]]) -> dict[str, int]:
    """Of all the values in the lists. Those that the archive lacks are added."""
    values = sorted(set().union(*lists))
    known = "SELECT value, label FROM labels WHERE value IN (SELECT value FROM json_each(?)) AND field = ?"
    numbers = dict(connection.execute(known, (json.dumps(values), label.value)))
    for value in values:
        if value not in numbers:
            numbers[value] = _label_number(connection, label.value, value)
    return numbers


def _label_number(connection: sqlite3.Connection, field: str, value: str) -> int:
    """It looks again, since SQLite's JSON cuts a value short at a NUL."""
    if row := connection.execute("SELECT label FROM labels WHERE field = ? AND value = ?", (field, value)).fetchone():
        return row[0]
    added = connection.execute("INSERT INTO labels VALUES (NULL, ?, ?, ?)", (field, value, fields.label_key(value)))
    return added.lastrowid or 0


def _pack(numbers: Sequence[int]) -> bytes:
    return struct.pack(f"<{len(numbers)}i", *numbers) if numbers else b""


def _unpack(packed: bytes) -> tuple[int, ...]:
    return struct.unpack(f"<{len(packed) // 4}i", packed)


def _as_words(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))
