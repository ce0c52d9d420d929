"""An undo's articles, with other ingests' claims to them. There may be millions, so the list is on disk."""

import contextlib
import itertools
import json
import sqlite3
from collections.abc import Iterator

from indexer.errors import ArchiveError
from indexer.journal import Claim, Journal, PastIngest
from indexer.query.tree import Label, Labelled
from indexer.stores.batches import batches
from indexer.stores.protocol import Store

_SCHEMA = """
CREATE TABLE articles (id TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE claims (id TEXT, claimants INTEGER, digest TEXT, details TEXT);
CREATE INDEX claims_by_id ON claims (id)
"""


class UndoList:
    def __init__(self, scratch: sqlite3.Connection, store: Store, ingest_id: str) -> None:
        self._scratch, self._claimants = scratch, list[list[PastIngest]]()
        journal = Journal(store.ledger)
        scratch.executescript(_SCHEMA)
        ids = itertools.chain(store.each_id(Labelled(Label.INGEST, ingest_id)), journal.claimed_ids(ingest_id))
        self.length = scratch.executemany("INSERT OR IGNORE INTO articles VALUES (?)", zip(ids)).rowcount
        for number, (claimants, claims) in enumerate(journal.rival_claims(ingest_id)):
            self._claimants.append(claimants)
            rows = ((number, digest, json.dumps(details), id_) for id_, digest, details in claims)
            scratch.executemany("INSERT INTO claims SELECT id, ?, ?, ? FROM articles WHERE id = ?", rows)

    def batches(self, size: int) -> Iterator[dict[str, list[Claim]]]:
        """Each article's id, with the claims to it, the oldest first."""
        for rows in batches(self._scratch.execute("SELECT id FROM articles"), size):
            yield {article_id: self._claims(article_id) for (article_id,) in rows}

    def _claims(self, article_id: str) -> list[Claim]:
        rows = self._scratch.execute("SELECT claimants, digest, details FROM claims WHERE id = ?", (article_id,))
        claims = (
            Claim(claimant, digest, json.loads(details))
            for number, digest, details in rows
            for claimant in self._claimants[number]
        )
        return sorted(claims, key=lambda claim: claim.ingest.started)


@contextlib.contextmanager
def undo_list(store: Store, ingest_id: str) -> Iterator[UndoList]:
    try:
        with contextlib.closing(sqlite3.connect("")) as scratch:  # With no name it is a temporary file.
            yield UndoList(scratch, store, ingest_id)
    except sqlite3.OperationalError as error:
        raise ArchiveError(
            f"An undo lists its articles in the folder for temporary files, and failed: {error}"
        ) from error
