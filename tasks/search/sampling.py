"""A part of a query's articles that stands for all, found without listing them all."""

from collections.abc import Sequence

from indexer.query.tree import And, Drawn, Query
from indexer.stores.protocol import Store

_FEW = 20_000  # So many ids are quick to list.
_SPARE = 1.1  # A draw gives only about as many as are asked for.


def sample(store: Store, query: Query, most: int, matched: int | None = None) -> list[str]:
    """The ids of up to `most` matches in order of time, such that busy periods stay busy. `matched` spares a count."""
    share = max(_FEW, _SPARE * most) / max(1, store.count(query) if matched is None else matched)
    can_draw = store.format_version > 1  # A server's index has no lots in format 1.
    return spread(store.ids(And((query, Drawn(share))) if share < 1 and can_draw else query), most)


def spread(ids: Sequence[str], most: int) -> list[str]:
    """Every nth."""
    return list(ids) if len(ids) <= most else [ids[index * len(ids) // most] for index in range(most)]
