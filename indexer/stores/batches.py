"""Going through more articles than fit in memory."""

import itertools
from collections.abc import Iterable, Iterator
from typing import TypeVar

from indexer.records import Article, IndexedArticle
from indexer.stores.protocol import Store

_BATCH = 200
_CHARACTERS_AN_ITEM = 200

_Item = TypeVar("_Item")


def batches(items: Iterable[_Item], size: int = _BATCH) -> Iterator[list[_Item]]:
    remaining = iter(items)
    while batch := list(itertools.islice(remaining, size)):
        yield batch


def batches_of_text(items: Iterable[_Item], characters: int) -> Iterator[list[_Item]]:
    """Each with about so much text. An item counts for a short sentence more than it holds."""
    batch, size = [], 0
    for item in items:
        batch.append(item)
        size += _CHARACTERS_AN_ITEM + (len(item.text) if isinstance(item, Article) else 0)
        if size >= characters:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def each_article(store: Store, ids: Iterable[str]) -> Iterator[IndexedArticle]:
    for batch in batches(ids):
        yield from store.get(batch)
