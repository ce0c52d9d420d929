"""Copying an archive to another store. It only ever adds, so it can be interrupted and repeated."""

import contextlib
from collections.abc import Sequence

from indexer.errors import ArchiveError, InputError
from indexer.identity import Registrar, Status
from indexer.namesakes import ids_for
from indexer.query.tree import Everything
from indexer.records import IndexedArticle
from indexer.stores import full_location, open_store
from indexer.stores.batches import batches
from indexer.stores.protocol import Ledger, Store, add_if_missing
from summarizer.corpus import Progress
from tasks.jobs import Limits, board, roster
from tasks.jobs.parts import board as parts
from tasks.notes import OnNote
from tasks.upkeep import extractor
from tasks.upkeep.migrating import migrate

_BATCH = 500


def copy(store: Store, destination: str, progress: Progress, on_note: OnNote) -> int:
    """Count the articles, with those that the destination had already."""
    with contextlib.closing(open_store(destination, create=True)) as target:
        if full_location(target) == full_location(store):
            raise InputError(f"{target.location} is the archive itself: name another folder or URL to copy it to")
        migrate(target, progress)
        progress("Copying settings and saved work", None)
        _copy_ledger(store.ledger, target.ledger, on_note)
        total, copied, renamed = store.count(Everything()), 0, 0
        registrar = Registrar(target, extractor.recorded(target)["extractor"])
        for batch in batches(store.each_id(Everything()), _BATCH):
            articles = store.get(batch)
            renamed += _copy_articles(articles, registrar, target.location)
            copied += len(articles)
            progress("Copying articles", copied / max(1, copied, total))
        if renamed:
            on_note(f"other articles in the destination have {renamed:,} of the ids, so those were changed")
        return copied


def _copy_ledger(source: Ledger, target: Ledger, on_note: OnNote) -> None:
    """Workers serve one archive, so their roster and their parts of ingests stay behind."""
    board.Board(target, Limits()).copy_from(source)
    for kind in source.kinds():
        if kind in (*board.KINDS, *parts.KINDS, roster.KIND):
            continue
        if differing := sum(add_if_missing(target, kind, key, ours) != ours for key, ours in source.items(kind)):
            on_note(f"the destination keeps its own version of {differing:,} of the {kind!r} records")


def _copy_articles(articles: Sequence[IndexedArticle], registrar: Registrar, location: str) -> int:
    """Count those that needed another id."""
    renamed = 0
    for indexed, place in zip(articles, registrar.store_once(articles), strict=True):
        article = indexed.article
        if place.status is Status.NO_FREE_ID:
            taken = " and ".join(map(repr, ids_for(article.id, article.digest)))
            raise ArchiveError(f"Other articles in {location} have the ids {taken}: remove one of them")
        renamed += place.status is Status.NEW and place.id != article.id
    return renamed
