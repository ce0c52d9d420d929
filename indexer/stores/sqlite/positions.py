"""Windows that FTS5 cannot be asked for. It lists every place of their words, and NumPy lines those up.

A place is one number: the article's key, then a bit that parts the text from the title, then the word's position.
"""

import functools
import json
import sqlite3

import numpy as np

from indexer.errors import TooBroadError
from indexer.query.tree import Choice, Window

_INSTANCES = "CREATE VIRTUAL TABLE IF NOT EXISTS temp.instances USING fts5vocab (main, words, instance)"
_PLACES = """
SELECT group_concat((abs(doc) << 32) + ((col = ?2) << 31) + offset)
FROM json_each(?3) CROSS JOIN temp.instances ON term = value WHERE col = ?1 OR (col = ?2 AND ?4)
"""
_NOWHERE = 1 << 62


def keys(connection: sqlite3.Connection, window: Window) -> list[int]:
    connection.execute(_INSTANCES)
    places = functools.cache(functools.partial(_places, connection, window.title_only))

    def starts_of(row: tuple[Choice, ...]) -> np.ndarray:
        shifted = (places(choice) - offset for offset, choice in enumerate(row))
        return functools.reduce(functools.partial(np.intersect1d, assume_unique=True), shifted)

    starts = [_merged([starts_of(row) for row in side]) for side in window.sides]
    lengths = [len(side[0]) for side in window.sides]
    first = np.concatenate(starts)  # The narrowest window from each takes the next run of every side.
    ends = [np.append(own, _NOWHERE)[own.searchsorted(first)] + n for own, n in zip(starts, lengths, strict=True)]
    is_narrow = np.max(ends, axis=0) - first <= window.distance + sum(lengths)
    return np.unique(first[is_narrow] >> 32).tolist()


def _places(connection: sqlite3.Connection, title_only: bool, choice: Choice) -> np.ndarray:
    found = []
    for kind, words in choice._asdict().items():
        parameters = (f"title_{kind}", f"text_{kind}", json.dumps(words), not title_only)
        try:
            (listed,) = connection.execute(_PLACES, parameters).fetchone()
        except sqlite3.DataError:  # At some fifty million places.
            raise TooBroadError(
                f"This archive has too many uses of {words[0]!r} to line it up with a wildcard or a list: leave it out"
            ) from None
        found.append(np.fromstring(listed or "", np.int64, sep=","))
    return _merged(found)


def _merged(parts: list[np.ndarray]) -> np.ndarray:
    """In order, each once. The parts are runs that are in order already, which a stable sort makes use of."""
    places = np.sort(np.concatenate(parts), kind="stable")
    return places[np.diff(places, prepend=-1) > 0]
