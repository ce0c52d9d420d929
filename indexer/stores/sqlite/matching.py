"""From a query tree to the keys of its articles. Users' text goes only into parameters."""

import sqlite3
import threading
from collections.abc import Collection, Sequence
from dataclasses import replace

import msgspec

from indexer.query.tree import (
    Among,
    And,
    ArrivedSince,
    Dated,
    DatedTo,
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
from indexer.stores.fields import calendar_field, label_key, microseconds
from indexer.stores.sqlite import expressions, tables
from indexer.stores.sqlite.database import decoding
from indexer.stores.sqlite.matches import Matches
from indexer.words import LAST_CHARACTER

_QUERIES_KEPT = 16
_DENSE_SHARE = 0.3  # From here on, going through a whole table is quicker than looking up each key.


class Matcher:
    """Remembers the last few queries, since one page of results asks many things of the same one."""

    def __init__(self) -> None:
        self._recent: dict[tuple[str, Query], Matches] = {}
        self._lock = threading.Lock()

    def matches(self, connection: sqlite3.Connection, query: Query) -> Matches:
        question = (tables.revision(connection), query)
        if not (matches := self._recent.get(question)):
            matches = _match(connection, query)
            with self._lock:
                self._recent[question] = matches
                if len(self._recent) > _QUERIES_KEPT:
                    del self._recent[next(iter(self._recent))]
        return matches


def among(connection: sqlite3.Connection, query: Query, keys: set[int]) -> set[int]:
    """Those of the keys that match. A query that only excludes does not list the whole archive for this."""
    return keys & _keys(connection, query, keys)


def count_each(connection: sqlite3.Connection, matches: Matches, filters: Sequence[Query]) -> list[int]:
    if matches == Matches(matches.count):  # All articles.
        return [len(_keys(connection, one)) for one in filters]
    with decoding():
        keys = msgspec.json.decode(
            matches.select(connection, "json_group_array(key)", "articles").fetchone()[0], type=set[int]
        )
    return [len(among(connection, one, keys)) for one in filters]


def frequencies(connection: sqlite3.Connection, stems: Collection[str]) -> dict[str, int]:
    counts = dict.fromkeys(stems, 0)
    for stem in filter(expressions.is_one_token, counts):
        (counts[stem],) = connection.execute("SELECT count(*) FROM words(?)", (expressions.of_stem(stem),)).fetchone()
    return counts


def _match(connection: sqlite3.Connection, query: Query) -> Matches:
    if query == Everything():
        return Matches(connection.execute("SELECT count(*) FROM articles").fetchone()[0])
    keys = _keys(connection, query)
    last_key = tables.last_key(connection)
    found = Matches.masked(keys, last_key) if len(keys) > _DENSE_SHARE * last_key else Matches.listed(keys)
    # If the stemmer was upgraded before an article was removed, the word index may still hold some of its words.
    return replace(found, count=found.select(connection, "count(*)", "articles").fetchone()[0])


def _keys(connection: sqlite3.Connection, query: Query, universe: set[int] | None = None) -> set[int]:
    """With a `universe`, `Everything` means only those keys, and the answer is right only for them."""
    match query:
        case Everything():
            return _column(connection, "key", "articles") if universe is None else set(universe)
        case Phrase():
            return _with_phrases(connection, [query])
        case Window():
            return _in_window(connection, query)
        case Labelled(label, value):
            return _with_labels(connection, label, label_key(value), label_key(value))
        case LabelStarting(label, prefix):
            return _with_labels(connection, label, label_key(prefix), label_key(prefix) + LAST_CHARACTER)
        case IdStarting(prefix):
            return _column(connection, "key", "articles WHERE id BETWEEN ? AND ?", prefix, prefix + LAST_CHARACTER)
        case HasId(article_id):
            return _column(connection, "key", "articles WHERE id = ?", article_id)
        case Among(ids):
            listed = msgspec.json.encode(ids).decode()
            return _column(connection, "key", "articles WHERE id IN (SELECT value FROM json_each(?))", listed)
        case Dated(clock, first, last):
            within = "dates WHERE clock = ? AND first BETWEEN ? AND ? AND last <= ?"
            return _column(connection, "key", within, clock, first, last, last)
        case DatedTo(clock, precision):
            return _column(connection, "key", f"facets WHERE {calendar_field(clock, precision)} != x''")
        case ArrivedSince(moment):
            return _column(connection, "key", "arrivals WHERE time >= ?", microseconds(moment))
        case Not():
            return _with_all(connection, [query], universe)
        case And(parts):
            return _with_all(connection, list(dict.fromkeys(parts)), universe)
        case Or(parts):
            return _with_any(connection, list(dict.fromkeys(parts)), universe)
    raise TypeError(f"{query} has not been expanded")


def _with_all(connection: sqlite3.Connection, parts: list[Query], universe: set[int] | None) -> set[int]:
    phrases = [part for part in parts if isinstance(part, Phrase)]
    others = [part for part in parts if not isinstance(part, Phrase | Not | Everything)]
    if phrases:
        keys = _with_phrases(connection, phrases)
    else:
        keys = _keys(connection, others.pop() if others else Everything(), universe)
    for part in others:
        keys &= _keys(connection, part, universe)
    return keys - _with_any(connection, [part.part for part in parts if isinstance(part, Not)], universe)


def _with_any(connection: sqlite3.Connection, parts: list[Query], universe: set[int] | None) -> set[int]:
    phrases = [part for part in parts if isinstance(part, Phrase)]
    keys = _with_any_expression(connection, list(map(expressions.of_phrase, phrases))) if phrases else set()
    for part in parts:
        if not isinstance(part, Phrase):
            keys |= _keys(connection, part, universe)
    return keys


def _with_phrases(connection: sqlite3.Connection, phrases: list[Phrase]) -> set[int]:
    """In one FTS5 query, where a rare word lets it skip most of a common one."""
    return _column(connection, "rowid", "words(?)", " AND ".join(map(expressions.of_phrase, phrases)))


def _with_any_expression(connection: sqlite3.Connection, listed: list[str]) -> set[int]:
    """One by one, since FTS5's own OR goes through all of its parts for each article."""
    source = "json_each(?) AS listed CROSS JOIN words(listed.value)"
    return _column(connection, "abs(words.rowid)", source, msgspec.json.encode(listed).decode())


def _in_window(connection: sqlite3.Connection, window: Window) -> set[int]:
    if listed := expressions.of_window(window):
        return _with_any_expression(connection, listed)
    from indexer.stores.sqlite import positions  # NumPy is slow to import.

    return positions.keys(connection, window)


def _with_labels(connection: sqlite3.Connection, label: str, first: str, last: str) -> set[int]:
    source = "labels CROSS JOIN labelled(CAST(label AS TEXT)) WHERE field = ? AND folded BETWEEN ? AND ?"
    return _column(connection, "labelled.rowid", source, label, first, last)


def _column(connection: sqlite3.Connection, column: str, source: str, *parameters: str | int) -> set[int]:
    """One JSON array reaches Python several times faster than a row a number."""
    (numbers,) = connection.execute(f"SELECT json_group_array({column}) FROM {source}", parameters).fetchone()
    with decoding():
        return msgspec.json.decode(numbers, type=set[int])
