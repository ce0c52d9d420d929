"""The two ways in which a stored article changes. A store applies each to the article as it is at that moment."""

import functools
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import replace

from indexer.query.tree import Everything
from indexer.records import IndexedArticle
from indexer.stores.batches import batches, each_article
from indexer.stores.protocol import Store

Changes = Mapping[str, Callable[[IndexedArticle], IndexedArticle]]  # By id.


def joining(collections_by_id: Mapping[str, Collection[str]]) -> Changes:
    return {article_id: functools.partial(_joined, names) for article_id, names in collections_by_id.items()}


def reindex(
    store: Store,
    analyse: Callable[[Iterator[IndexedArticle]], Iterator[IndexedArticle]],
    apply: Callable[[Changes], None],
) -> int:
    """In place and a batch at a time, so there is no moment without an index, and an ingest can go on beside it."""
    ids = store.ids(Everything())
    for batch in batches(analyse(each_article(store, ids))):
        apply({analysed.article.id: functools.partial(_reanalysed, analysed) for analysed in batch})
    return len(ids)


def _joined(names: Iterable[str], stored: IndexedArticle) -> IndexedArticle:
    collections = tuple(sorted({*stored.article.collections, *names}))
    return replace(stored, article=replace(stored.article, collections=collections))


def _reanalysed(analysed: IndexedArticle, stored: IndexedArticle) -> IndexedArticle:
    """Since it was read, the article may have joined a collection, or been removed and its id taken by another."""
    return replace(analysed, article=stored.article) if analysed.article.digest == stored.article.digest else stored
