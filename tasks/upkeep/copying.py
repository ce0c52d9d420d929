"""Copying an archive to another store. It only ever adds, so it can be interrupted and repeated."""

import contextlib
import itertools
from collections.abc import Sequence
from dataclasses import replace

from indexer.errors import ArchiveError, InputError
from indexer.query.tree import Everything
from indexer.records import Article, IndexedArticle, id_suffix
from indexer.stores import full_location, open_store
from indexer.stores.batches import batches
from indexer.stores.protocol import Ledger, Store, add_if_missing
from summarizer.corpus import Progress
from tasks.jobs import Limits, board, roster
from tasks.notes import OnNote

_BATCH = 500


def copy(store: Store, destination: str, progress: Progress, on_note: OnNote) -> int:
    """Count the articles, with those that the destination had already."""
    with contextlib.closing(open_store(destination, create=True)) as target:
        if full_location(target) == full_location(store):
            raise InputError(f"{target.location} is the archive itself: name another folder or URL to copy it to")
        progress("Copying settings and saved work", None)
        _copy_ledger(store.ledger, target.ledger, on_note)
        ids = store.ids(Everything())
        copied = renamed = 0
        for batch in batches(ids, _BATCH):
            articles = store.get(batch)
            renamed += _copy_articles(articles, target)
            copied += len(articles)
            progress("Copying articles", copied / len(ids))
        if renamed:
            on_note(f"other articles in the destination have {renamed:,} of the ids, so those were changed")
        return copied


def _copy_ledger(source: Ledger, target: Ledger, on_note: OnNote) -> None:
    """Workers serve one archive, so their roster stays behind."""
    board.Board(target, Limits()).copy_from(source)
    for kind in source.kinds():
        if kind in (*board.KINDS, roster.KIND):
            continue
        if differing := sum(add_if_missing(target, kind, key, ours) != ours for key, ours in source.items(kind)):
            on_note(f"the destination keeps its own version of {differing:,} of the {kind!r} records")


def _copy_articles(articles: Sequence[IndexedArticle], target: Store) -> int:
    """Store those that the target lacks and add the others to their collections. Count those that needed another id."""
    known = target.known({id_ for indexed in articles for id_ in _possible_ids(indexed.article)})
    joining, adding = {}, []
    for indexed in articles:
        article, ids = indexed.article, _possible_ids(indexed.article)
        if present := next((id_ for id_ in ids if id_ in known and known[id_].digest == article.digest), None):
            if missing := set(article.collections) - set(known[present].collections):
                joining[present] = missing
        elif free := next((id_ for id_ in ids if id_ not in known), None):
            adding.append((indexed, free))
        else:
            taken = " and ".join(map(repr, ids))
            raise ArchiveError(f"Other articles in {target.location} have the ids {taken}: remove one of them")
    target.add_to_collections(joining)
    stored = target.insert([replace(indexed, article=replace(indexed.article, id=id_)) for indexed, id_ in adding])
    renamed = sum(id_ != indexed.article.id for indexed, id_ in itertools.compress(adding, stored))
    # An id may have been taken since it was looked up.
    refused = [indexed for (indexed, _), is_stored in zip(adding, stored, strict=True) if not is_stored]
    return renamed + (_copy_articles(refused, target) if refused else 0)


def _possible_ids(article: Article) -> tuple[str, str]:
    """Ingest gives a suffix to the later of two articles with one id, and which is later differs between archives."""
    suffix = id_suffix(article.digest)
    return article.id, article.id.removesuffix(suffix) if article.id.endswith(suffix) else article.id + suffix
