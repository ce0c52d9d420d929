"""Ranking articles by weighted stems. FTS5 lists the articles of each stem, and NumPy adds up their scores."""

import re
import sqlite3
from collections.abc import Collection, Mapping

import msgspec
import numpy as np

from indexer.query.tree import Everything, Query
from indexer.stores import ranking
from indexer.stores.sqlite import matching
from indexer.stores.sqlite.database import decoding

_ONE_TOKEN = re.compile("[a-z0-9\x80-\U0010ffff]+")  # FTS5 would split or fold anything else, and so find other words.
_ANYWHERE, _IN_TITLE = '{{title_stems text_stems}}: "{}"', 'title_stems: "{}"'


def frequencies(connection: sqlite3.Connection, stems: Collection[str]) -> dict[str, int]:
    counts = dict.fromkeys(stems, 0)
    for stem in filter(_ONE_TOKEN.fullmatch, counts):
        (counts[stem],) = connection.execute("SELECT count(*) FROM words(?)", (_ANYWHERE.format(stem),)).fetchone()
    return counts


def best(connection: sqlite3.Connection, weights: Mapping[str, float], within: Query, limit: int) -> list[str]:
    keys, scores = _sums(connection, ranking.whole_weights(weights))
    if within != Everything():
        kept = np.isin(keys, list(matching.among(connection, within, set(keys.tolist()))))
        keys, scores = keys[kept], scores[kept]
    if len(keys) > limit > 0:  # Ties go by date and id, so all that equal the last one are looked up.
        kept = scores >= np.partition(scores, -limit)[-limit]
        keys, scores = keys[kept], scores[kept]
    return _in_order(connection, keys, scores)[:limit]


def _sums(connection: sqlite3.Connection, weights: Mapping[str, int]) -> tuple[np.ndarray, np.ndarray]:
    """The keys of the articles that hold any of the stems, in order, and the sum of the weights of each."""
    (last_key,) = connection.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence").fetchone()
    sums = np.zeros(last_key + 1, np.int32)
    for stem in filter(_ONE_TOKEN.fullmatch, weights):
        for place in (_ANYWHERE, _IN_TITLE):
            sql = "SELECT group_concat(rowid) FROM words(?)"
            (listed,) = connection.execute(sql, (place.format(stem),)).fetchone()
            with decoding():
                sums[np.fromstring(listed or "", np.int64, sep=",")] += weights[stem]
    keys = np.flatnonzero(sums)
    return keys, sums[keys]


def _in_order(connection: sqlite3.Connection, keys: np.ndarray, scores: np.ndarray) -> list[str]:
    """The ids, by score and then as `Store.ids` orders them."""
    columns = connection.execute(
        "SELECT json_group_array(listed.key), json_group_array(articles.id), json_group_array(published)"
        " FROM json_each(?) AS listed CROSS JOIN articles ON articles.key = listed.value",
        (msgspec.json.encode(keys.tolist()).decode(),),
    ).fetchone()
    with decoding():
        places, ids, published = map(msgspec.json.decode, columns)
        by_id = np.array(sorted(range(len(ids)), key=ids.__getitem__), int)
        days = np.nan_to_num(np.array(published, float), nan=-np.inf)
    order = by_id[np.lexsort((days[by_id], -scores[places][by_id]))]
    return [ids[place] for place in order.tolist()]
