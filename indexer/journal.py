"""The record of each ingest, in the ledger.

An article knows which ingests stored it and its versions. An ingest that finds an article there already leaves it as
it is, and files a *claim* to it instead, so that undoing another ingest does not take it away.
"""

import hashlib
import json
import re
import secrets
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any, NamedTuple

import msgspec

from indexer.details import detail_names
from indexer.errors import NotFoundError
from indexer.query.tree import Among, Label, Labelled, Or, Query
from indexer.records import Article
from indexer.stores.protocol import Document, Ledger, add_if_missing

_INGEST, _CLAIMS = "ingest", "ingest-claims"
_POLL_SECONDS = 0.1
_ID = re.compile(r"[\w-]{1,64}", re.ASCII)  # An id may come from an address, and stores refuse some keys obscurely.


class IngestState(StrEnum):
    UNFINISHED = "unfinished"  # It is under way, or its process was killed.
    STOPPED = "stopped"
    FINISHED = "finished"
    UNDONE = "undone"


@dataclass(frozen=True)
class UndoReport:
    """`restored` articles went back to an earlier version. Those that were `kept` had come by another ingest too."""

    removed: int = 0
    restored: int = 0
    kept: int = 0

    def __str__(self) -> str:
        return f"{self.removed} removed, {self.restored} restored, {self.kept} kept"


@dataclass(frozen=True)
class PastIngest:
    """`files` names what it read. `stored` and `present` are its report's counts, as of the moment `updated`."""

    id: str
    files: str
    collections: tuple[str, ...]
    started: datetime
    updated: datetime
    state: IngestState
    stored: int
    present: int
    undone: UndoReport | None = None


class Claim(NamedTuple):
    """An ingest brought the version with this digest, and these details."""

    ingest: PastIngest
    digest: str
    details: Sequence[str]


def new_ingest_id() -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"


class Journal:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger

    def all(self) -> list[PastIngest]:
        """The latest first."""
        found = (msgspec.convert(document, PastIngest) for _, document in self._ledger.items(_INGEST))
        return sorted(found, key=lambda past: past.started, reverse=True)

    def find(self, ingest_id: str) -> PastIngest | None:
        document = self._document(ingest_id)
        return msgspec.convert(document, PastIngest) if document else None

    def get(self, ingest_id: str) -> PastIngest:
        if past := self.find(ingest_id):
            return past
        raise NotFoundError(f"The archive has no record of an ingest {ingest_id!r}")

    def await_end(self, ingest_id: str, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            if (past := self.find(ingest_id)) and past.state is not IngestState.UNFINISHED:
                return
            time.sleep(_POLL_SECONDS)

    def write(self, past: PastIngest) -> None:
        self._ledger.update(_INGEST, past.id, lambda old: msgspec.to_builtins(past) | {"claims": _claim_keys(old)})

    def claim(self, ingest_id: str, articles: Iterable[tuple[str, Article]]) -> None:
        """It brought these too, each with the id that it has in the store."""
        if claims := _grouped(articles):
            key = self._file(claims)
            self._ledger.update(
                _INGEST, ingest_id, lambda old: old and old | {"claims": list(dict.fromkeys([*old["claims"], key]))}
            )

    def mark_undone(self, ingest_id: str, report: UndoReport) -> None:
        keys = set(_claim_keys(self._document(ingest_id)))
        change = {"state": IngestState.UNDONE, "undone": msgspec.to_builtins(report), "claims": []}
        self._ledger.update(_INGEST, ingest_id, lambda old: old and old | change)
        for key in keys.difference(*(_claim_keys(document) for _, document in self._ledger.items(_INGEST))):
            self._ledger.update(_CLAIMS, key, lambda _: None)

    def brought_by(self, ingest_id: str) -> Query:
        """The articles that an ingest stored, corrected or found there already."""
        stored, claimed = Labelled(Label.INGEST, ingest_id), tuple(dict.fromkeys(self.claimed_ids(ingest_id)))
        return Or((stored, Among(claimed))) if claimed else stored

    def claimed_ids(self, ingest_id: str) -> Iterator[str]:
        keys = _claim_keys(self._document(ingest_id))
        return (article_id for key in keys for article_id, _, _ in self._claims(key))

    def rival_claims(self, ingest_id: str) -> Iterator[tuple[list[PastIngest], Iterator[tuple[str, str, list[str]]]]]:
        """Other ingests, with a list of claims that they have all filed: each an id, a digest and details."""
        claimants = defaultdict(list)
        for other_id, document in self._ledger.items(_INGEST):
            if other_id != ingest_id:
                other = msgspec.convert(document, PastIngest)
                for key in _claim_keys(document):
                    claimants[key].append(other)
        return ((others, self._claims(key)) for key, others in claimants.items())

    def _document(self, ingest_id: str) -> Document | None:
        return self._ledger.get(_INGEST, ingest_id) if _ID.fullmatch(ingest_id) else None

    def _file(self, claims: list[Any]) -> str:
        """Under a hash of their content, so that a folder which is ingested every night does not grow the ledger."""
        key = hashlib.blake2b(json.dumps(claims).encode(), digest_size=10).hexdigest()
        add_if_missing(self._ledger, _CLAIMS, key, {"claims": claims})
        return key

    def _claims(self, key: str) -> Iterator[tuple[str, str, list[str]]]:
        for details, articles in (self._ledger.get(_CLAIMS, key) or {}).get("claims", ()):
            yield from ((article_id, digest, details) for article_id, digest in articles)


def _grouped(claimed: Iterable[tuple[str, Article]]) -> list[Any]:
    """By the names of their details, which most rows of a file share."""
    groups = defaultdict(list)
    for article_id, article in claimed:
        groups[tuple(detail_names(article))].append((article_id, article.digest))
    return list(groups.items())


def _claim_keys(document: Document | None) -> list[str]:
    return document["claims"] if document else []
