"""Going through more articles than fit in memory."""

import itertools
from collections.abc import Iterable, Iterator
from typing import TypeVar

from indexer.records import IndexedArticle
from indexer.stores.protocol import Store

_BATCH = 200

_Item = TypeVar("_Item")


def batches(items: Iterable[_Item], size: int = _BATCH) -> Iterator[list[_Item]]:
    remaining = iter(items)
    while batch := list(itertools.islice(remaining, size)):
        yield batch


def each_article(store: Store, ids: Iterable[str]) -> Iterator[IndexedArticle]:
    for batch in batches(ids):
        yield from store.get(batch)
