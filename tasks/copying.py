"""Copying an archive to another store. It only ever adds, so it can be interrupted and repeated."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from indexer.errors import ArchiveError, InputError
from indexer.query.tree import Everything
from indexer.records import IndexedArticle
from indexer.stores import is_url, open_store
from indexer.stores.batches import batches
from indexer.stores.protocol import Document, Ledger, Store
from summarizer.corpus import Progress

_BATCH = 500


def copy(store: Store, destination: str, progress: Progress) -> int:
    """Count the articles, with those that the destination had already."""
    with contextlib.closing(open_store(destination, create=True)) as target:
        if _place(target) == _place(store):
            raise InputError(f"{target.location} is the archive itself: name another folder or URL to copy it to")
        progress("Copying settings and saved work", None)
        for kind in store.ledger.kinds():
            if differing := _copy_documents(store.ledger, target.ledger, kind):
                progress(f"Note: the destination keeps its own version of {differing:,} of the {kind!r} records", None)
        ids = store.ids(Everything())
        copied = renamed = 0
        for batch in batches(ids, _BATCH):
            articles = store.get(batch)
            renamed += _copy_articles(articles, target)
            copied += len(articles)
            progress("Copying articles", copied / len(ids))
        if renamed:
            progress(f"Note: other articles in the destination have {renamed:,} of the ids, so those got a suffix", 1)
        return copied


def _place(store: Store) -> str | Path:
    return store.location if is_url(store.location) else Path(store.location).resolve()


def _copy_documents(source: Ledger, target: Ledger, kind: str) -> int:
    """Count those that the target has in another version, which it keeps."""
    return sum(_keep_or_add(target, kind, key, document) != document for key, document in source.items(kind))


def _keep_or_add(ledger: Ledger, kind: str, key: str, document: Document) -> Document | None:
    return ledger.update(kind, key, lambda present: document if present is None else present)


def _copy_articles(articles: Sequence[IndexedArticle], target: Store) -> int:
    """As in an ingest, an article whose id belongs to another gets a suffix. Count those."""
    displaced = [
        replace(indexed, article=replace(indexed.article, id=f"{indexed.article.id}~{indexed.article.digest[:8]}"))
        for indexed in _add(articles, target)
    ]
    if homeless := _add(displaced, target):
        raise ArchiveError(
            f"Other articles in {target.location} have both the id {homeless[0].article.id!r} and that id without its"
            " suffix: remove one of them, and copy again"
        )
    return len(displaced)


def _add(articles: Sequence[IndexedArticle], target: Store) -> list[IndexedArticle]:
    """Store the articles, or add their collections to those that are there. Return those whose id is another's."""
    refused = [indexed for indexed, is_stored in zip(articles, target.insert(articles), strict=True) if not is_stored]
    known = target.known([indexed.article.id for indexed in refused])
    joining, displaced = {}, []
    for indexed in refused:
        article = indexed.article
        if (present := known.get(article.id)) is None or present.digest != article.digest:
            displaced.append(indexed)
        elif missing := set(article.collections) - set(present.collections):
            joining[article.id] = missing
    target.add_to_collections(joining)
    return displaced
