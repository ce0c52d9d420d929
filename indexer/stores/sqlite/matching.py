"""From a query tree to the keys of its articles. Users' text goes only into parameters."""

import sqlite3
import threading
from dataclasses import replace

import msgspec

from indexer.languages import stem
from indexer.query.tree import Among, And, ArrivedSince, Dated, Everything, HasId, Labelled, Not, Or, Phrase, Query
from indexer.stores.fields import label_key, microseconds
from indexer.stores.sqlite import tables
from indexer.stores.sqlite.database import decoding
from indexer.stores.sqlite.matches import Matches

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
            return _with_phrases(connection, [query], "AND")
        case Labelled(label, value):
            numbers = _column(connection, "label", "labels WHERE field = ? AND folded = ?", label, label_key(value))
            return _column(connection, "rowid", "labelled(?)", " OR ".join(map(str, numbers))) if numbers else set()
        case HasId(article_id):
            return _column(connection, "key", "articles WHERE id = ?", article_id)
        case Among(ids):
            listed = msgspec.json.encode(ids).decode()
            return _column(connection, "key", "articles WHERE id IN (SELECT value FROM json_each(?))", listed)
        case Dated(clock, first, last):
            within = "dates WHERE clock = ? AND first BETWEEN ? AND ? AND last <= ?"
            return _column(connection, "key", within, clock, first, last, last)
        case ArrivedSince(moment):
            return _column(connection, "key", "arrivals WHERE time >= ?", microseconds(moment))
        case Not():
            return _with_all(connection, [query], universe)
        case And(parts):
            return _with_all(connection, list(dict.fromkeys(parts)), universe)
        case Or(parts):
            return _with_any(connection, list(dict.fromkeys(parts)), universe)


def _with_all(connection: sqlite3.Connection, parts: list[Query], universe: set[int] | None) -> set[int]:
    phrases = [part for part in parts if isinstance(part, Phrase)]
    others = [part for part in parts if not isinstance(part, Phrase | Not | Everything)]
    if phrases:
        keys = _with_phrases(connection, phrases, "AND")
    else:
        keys = _keys(connection, others.pop() if others else Everything(), universe)
    for part in others:
        keys &= _keys(connection, part, universe)
    return keys - _with_any(connection, [part.part for part in parts if isinstance(part, Not)], universe)


def _with_any(connection: sqlite3.Connection, parts: list[Query], universe: set[int] | None) -> set[int]:
    phrases = [part for part in parts if isinstance(part, Phrase)]
    keys = _with_phrases(connection, phrases, "OR") if phrases else set()
    for part in parts:
        if not isinstance(part, Phrase):
            keys |= _keys(connection, part, universe)
    return keys


def _with_phrases(connection: sqlite3.Connection, phrases: list[Phrase], operator: str) -> set[int]:
    """In one FTS5 query, where a rare word lets it skip most of a common one."""
    return _column(connection, "rowid", "words(?)", f" {operator} ".join(map(_fts_phrase, phrases)))


def _fts_phrase(phrase: Phrase) -> str:
    """Words hold only letters and digits, so quoting them is safe."""
    kind, words, star = ("words", phrase.words, "*") if phrase.is_prefix else ("stems", map(stem, phrase.words), "")
    columns = f"title_{kind}" if phrase.title_only else f"title_{kind} text_{kind}"
    return f'{{{columns}}}: "{" ".join(words)}"{star}'


def _column(connection: sqlite3.Connection, column: str, source: str, *parameters: str | int) -> set[int]:
    """One JSON array reaches Python several times faster than a row a number."""
    (numbers,) = connection.execute(f"SELECT json_group_array({column}) FROM {source}", parameters).fetchone()
    with decoding():
        return msgspec.json.decode(numbers, type=set[int])
