"""The ids of a set of articles in order of publication, without sorting more of them than it must."""

import heapq
import itertools
import sqlite3

from indexer.query.tree import And, Clock, Dated, Query
from indexer.stores.sqlite.keys import Keys, blocks, narrowed

_STEPS_A_LOOKUP = 3  # Looking an article up by its key costs about as much as so many steps along an index.


def ids(
    connection: sqlite3.Connection, query: Query, keys: Keys, total: int, places: range, *, newest_first: bool
) -> list[str]:
    """`keys` are the query's, and `places` count from 0 among them. `total` is the number of all articles."""
    order = "published DESC, id DESC" if newest_first else "published, id"
    if len(keys) == total:
        sql = f"SELECT id FROM articles ORDER BY {order} LIMIT ? OFFSET ?"
        return [article_id for (article_id,) in connection.execute(sql, (len(places), places.start))]
    steps = _STEPS_A_LOOKUP * len(keys)
    if places.stop * total < steps * len(keys):  # If they are spread evenly, the index has enough of them early on.
        days = _days_published(query)
        within = "WHERE published BETWEEN ? AND ?" if days else ""
        rows = connection.execute(f"SELECT key, id FROM articles {within} ORDER BY {order} LIMIT ?", (*days, steps))
        met = list(itertools.islice((id_ for key, id_ in rows if key in keys), places.start, places.stop))
        rows.close()
        if len(met) == len(places):
            return met
    return _sorted(connection, keys, order, places.stop, newest_first)[places.start :]


def _days_published(query: Query) -> tuple[int, ...]:
    """The first and the last, if the query confines its articles to some."""
    match query:
        case Dated(Clock.PUBLISHED, first, last):
            return first, last
        case And(parts):
            return next(filter(None, map(_days_published, parts)), ())
    return ()


def _sorted(connection: sqlite3.Connection, keys: Keys, order: str, most: int, newest_first: bool) -> list[str]:
    first: list[tuple[bool, int, str]] = []
    for _, block in blocks(keys):
        source, parameters = narrowed("articles", block)
        columns = "published NOTNULL, coalesce(published, 0), id"
        rows = connection.execute(f"SELECT {columns} FROM {source} ORDER BY +{order} LIMIT ?", (*parameters, most))
        first = list(itertools.islice(heapq.merge(first, rows.fetchall(), reverse=newest_first), most))
    return [article_id for _, _, article_id in first]
