"""Ranking articles by weighted stems. FTS5 lists the articles of each stem, and NumPy adds up their scores."""

import sqlite3
from collections.abc import Mapping

import msgspec
import numpy as np

from indexer.stores import ranking
from indexer.stores.sqlite.database import decoding
from indexer.stores.sqlite.keys import Keys
from indexer.stores.sqlite.matching import Matcher


def best(
    matcher: Matcher, weights: Mapping[str, float], within: Keys, limit: int, mean_length: float | None
) -> list[str]:
    connection, (keys, scores) = matcher.connection, _sums(matcher, ranking.whole_weights(weights), within)
    if mean_length:
        keys, scores = _by_length(connection, keys, scores, limit, ranking.length_factor(mean_length))
    if len(keys) > limit > 0:  # Ties go by date and id, so all that equal the last one are looked up.
        kept = scores >= np.partition(scores, -limit)[-limit]
        keys, scores = keys[kept], scores[kept]
    return _in_order(connection, keys, scores)[:limit]


def _sums(matcher: Matcher, weights: Mapping[str, int], within: Keys) -> tuple[np.ndarray, np.ndarray]:
    """The keys of the articles that hold any of the stems, in order, and the sum of the weights of each."""
    sums = np.zeros(within.max() + 1 if within else 0, np.int32)
    for stem, weight in weights.items():
        for title_only in (False, True):
            if holders := matcher.with_stem(stem, title_only) & within:
                sums[np.frombuffer(holders.to_array(), np.uint32)] += weight
    keys = np.flatnonzero(sums)
    return keys, sums[keys]


def _by_length(
    connection: sqlite3.Connection, keys: np.ndarray, sums: np.ndarray, limit: int, factor: ranking.LengthFactor
) -> tuple[np.ndarray, np.ndarray]:
    """The keys that may be among the best, and their scores. Looking up a length is slow, so most are ruled out."""

    def scores(chosen: np.ndarray) -> np.ndarray:
        sql = "SELECT group_concat(coalesce(length, 0)) FROM json_each(?) LEFT JOIN lengths ON lengths.key = value"
        lengths = _numbers(connection, sql, _as_json(keys[chosen]))
        return np.floor(sums[chosen] * factor.top / (factor.base + factor.slope * lengths) + 0.5)

    least = scores(np.sort(np.argpartition(sums, -limit)[-limit:])).min() if len(keys) > 4 * limit > 0 else 0
    possible = np.flatnonzero(sums * factor.top / factor.base + 1 >= least)  # The score of an article of no length.
    return keys[possible], scores(possible)


def _in_order(connection: sqlite3.Connection, keys: np.ndarray, scores: np.ndarray) -> list[str]:
    """The ids, by score and then as `Store.ids` orders them."""
    columns = connection.execute(
        "SELECT json_group_array(listed.key), json_group_array(articles.id), json_group_array(published)"
        " FROM json_each(?) AS listed CROSS JOIN articles ON articles.key = listed.value",
        (_as_json(keys),),
    ).fetchone()
    with decoding():
        places, ids, published = map(msgspec.json.decode, columns)
        by_id = np.array(sorted(range(len(ids)), key=ids.__getitem__), int)
        days = np.nan_to_num(np.array(published, float), nan=-np.inf)
    order = by_id[np.lexsort((days[by_id], -scores[places][by_id]))]
    return [ids[place] for place in order.tolist()]


def _numbers(connection: sqlite3.Connection, sql: str, parameter: str) -> np.ndarray:
    """From a `group_concat`, which reaches Python several times faster than a row a number."""
    (listed,) = connection.execute(sql, (parameter,)).fetchone()
    return np.fromstring(listed or "", np.int64, sep=",")


def _as_json(keys: np.ndarray) -> str:
    return msgspec.json.encode(keys.tolist()).decode()
