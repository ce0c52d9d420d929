"""What articles are counted by: labels, and the days, months and years of their dates.

An article has one row in `facets`, with each field's values packed as numbers. Counting thus reads a row an article,
however many names it holds, and leaves the sums to NumPy: several times faster than GROUP BY on a row a value.
"""

from __future__ import annotations

import functools
import itertools
import json
import sqlite3
import struct
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from indexer.periods import Period, Precision
from indexer.query.tree import Clock, Label
from indexer.records import IndexedArticle
from indexer.stores import fields
from indexer.stores.sqlite.database import decoding
from indexer.stores.sqlite.matches import Matches
from indexer.words import LAST_CHARACTER

if TYPE_CHECKING:
    import numpy as np

_COLUMNS = (*Label, *fields.CALENDAR_FIELDS)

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


def write(connection: sqlite3.Connection, batch: Mapping[int, IndexedArticle]) -> None:
    number_of = functools.cache(functools.partial(_label_number, connection))
    facet_rows, label_rows = [], []
    for key in sorted(batch):
        values = fields.labels(batch[key])
        labels = [[number_of(label.value, value) for value in values[label]] for label in Label]
        days = fields.calendar(fields.periods(batch[key])).values()
        facet_rows.append((key, *map(_pack, labels), *map(_pack, days)))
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


def tally(connection: sqlite3.Connection, matches: Matches, label: Label, limit: int, prefix: str) -> dict[str, int]:
    import numpy as np

    numbers, counts = _counted(connection, matches, label)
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
    connection: sqlite3.Connection, matches: Matches, clock: Clock, precision: Precision
) -> dict[Period, int]:
    days, counts = _counted(connection, matches, fields.calendar_field(clock, precision))
    with decoding():
        return {Period.around(day, precision): count for day, count in zip(days.tolist(), counts.tolist(), strict=True)}


def _counted(connection: sqlite3.Connection, matches: Matches, column: str) -> tuple[np.ndarray, np.ndarray]:
    """The numbers in a column of the matching articles, in order, and how many articles have each."""
    import numpy as np

    (joined,) = matches.select(
        connection, f"group_concat(hex({column}), '')", "facets", f"AND {column} != x''"
    ).fetchone()
    with decoding():
        return np.unique(np.frombuffer(bytes.fromhex(joined or ""), "<i4"), return_counts=True)


def _starting_with(connection: sqlite3.Connection, label: Label, prefix: str) -> list[int]:
    sql = "SELECT label FROM labels WHERE field = ? AND value BETWEEN ? AND ?"
    return [number for (number,) in connection.execute(sql, (label.value, prefix, prefix + LAST_CHARACTER))]


def _label_number(connection: sqlite3.Connection, field: str, value: str) -> int:
    if row := connection.execute("SELECT label FROM labels WHERE field = ? AND value = ?", (field, value)).fetchone():
        return row[0]
    added = connection.execute("INSERT INTO labels VALUES (NULL, ?, ?, ?)", (field, value, fields.label_key(value)))
    return added.lastrowid or 0


def _pack(numbers: Sequence[int]) -> bytes:
    return struct.pack(f"<{len(numbers)}i", *numbers)


def _unpack(packed: bytes) -> tuple[int, ...]:
    return struct.unpack(f"<{len(packed) // 4}i", packed)


def _as_words(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))
