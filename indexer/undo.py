"""Taking an ingest back: each article becomes what the other ingests alone would have made of it."""

import functools
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from indexer.analysis import analyse, with_findings
from indexer.details import completed, detail_names, without_details
from indexer.detector import Detector
from indexer.journal import Claim, Journal, UndoReport
from indexer.query.tree import Among
from indexer.records import IndexedArticle
from indexer.stores.protocol import OnProgress, Store
from indexer.undo_list import undo_list
from indexer.versions import Edition, history, with_history

_BATCH = 500


def undo(store: Store, ingest_id: str, names: str, on_progress: OnProgress) -> UndoReport:
    """`names` is the archive's name extractor. An undo that was interrupted only needs to be run again."""
    analysed = functools.lru_cache(_BATCH)(functools.partial(analyse, names=names))

    def taken_back(claims: Mapping[str, Sequence[Claim]], stored: IndexedArticle) -> IndexedArticle | None:
        left = _without_ingest(stored, ingest_id, claims[stored.article.id])
        if not left or (left.article.digest, left.article.language) == (stored.article.digest, stored.article.language):
            return left
        if left.arrival:  # Its own ingest would have detected the language that the undone one gave.
            left = replace(left, article=next(Detector(store).with_languages([left.article])))
        return with_findings(left, analysed(left.article))

    removed = restored = kept = 0
    with undo_list(store, ingest_id) as listed:
        for claims in listed.batches(_BATCH):
            change = functools.partial(taken_back, claims)
            # Worked out here first, so that the store's write lock is not held while restored versions are analysed.
            outcomes = [(stored.article, change(stored)) for stored in store.get(list(claims))]
            staying = {now.id: left.article.digest != now.digest for now, left in outcomes if left}
            store.update(dict.fromkeys(staying, _or_unchanged(change)))
            removed += store.remove(Among(tuple(now.id for now, left in outcomes if not left)))
            restored += sum(staying.values())
            kept += len(staying) - sum(staying.values())
            on_progress((removed + restored + kept) / listed.length)
    report = UndoReport(removed, restored, kept)
    Journal(store.ledger).mark_undone(ingest_id, report)
    return report


def _or_unchanged(
    change: Callable[[IndexedArticle], IndexedArticle | None],
) -> Callable[[IndexedArticle], IndexedArticle]:
    return lambda stored: change(stored) or stored


def _without_ingest(stored: IndexedArticle, ingest_id: str, claims: Sequence[Claim]) -> IndexedArticle | None:
    """What it brought passes to the first other ingest that brought the same. None if nothing is left."""
    if stored.arrival:  # An ingest that had ended before then brought an article that has been removed since.
        claims = [claim for claim in claims if claim.ingest.updated >= stored.arrival.time]
    if not (editions := list(_other_editions(stored, ingest_id, claims))):
        return None
    editions[-1] = editions[-1]._replace(article=completed(editions[-1].article, stored.article))
    givers = _other_givers(stored, ingest_id, claims)
    taken = set(detail_names(stored.article)) - givers.keys()
    editions = [edition._replace(article=without_details(edition.article, taken)) for edition in editions]
    added_by = {name: giver for name, giver in givers.items() if giver != _ingest_of(editions[0])}
    return with_history(replace(stored, added_by=added_by), editions)


def _other_editions(stored: IndexedArticle, ingest_id: str, claims: Sequence[Claim]) -> Iterator[Edition]:
    for edition in history(stored):
        if edition.dropped_by == ingest_id:
            edition = edition._replace(dropped_by="")
        if not edition.arrival or edition.arrival.ingest != ingest_id:
            yield edition
        elif heir := next((claim.ingest.id for claim in claims if claim.digest == edition.article.digest), None):
            yield edition._replace(arrival=edition.arrival._replace(ingest=heir))


def _other_givers(stored: IndexedArticle, ingest_id: str, claims: Sequence[Claim]) -> dict[str, str]:
    """For each detail that stays, the ingest that it is owed to."""
    first = _ingest_of(history(stored)[0])
    givers = {}
    for name in detail_names(stored.article):
        if (giver := stored.added_by.get(name, first)) != ingest_id:
            givers[name] = giver
        elif heir := next((claim.ingest.id for claim in claims if name in claim.details), None):
            givers[name] = heir
    return givers


def _ingest_of(edition: Edition) -> str:
    return edition.arrival.ingest if edition.arrival else ""
