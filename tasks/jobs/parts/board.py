"""Parts in the ledger. They are claimed, leased and tried again as jobs are, but are no part of the jobs' history."""

import base64
import secrets
import time
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from datetime import datetime

import msgspec

from indexer.ingest import Terms
from indexer.ingest_report import Tally
from indexer.records import Article, Excerpt
from indexer.stores.protocol import Document, Ledger, add_if_missing
from tasks.jobs.board import Board
from tasks.jobs.errors import JobError
from tasks.jobs.job import PART, Record, State
from tasks.jobs.limits import Limits

_PARTS, _ARTICLES, _BOOKMARKS = "ingest-part", "ingest-part-articles", "ingest-bookmark"
KINDS = (_PARTS, _ARTICLES, _BOOKMARKS)
POLL_SECONDS = 0.1
_STOPPED = "The ingest was stopped"


@dataclass
class Bookmark:
    """How far a reader has come. The parts before `first_open` are in `admitted`, and those from `next` on are to come.

    `checksum` is of the `records` that it has screened. Only the `reader` that took it last may move it.
    """

    ingest_id: str
    reader: str = ""
    records: int = 0
    checksum: int = 0
    first_open: int = 0
    next: int = 0
    screened: Tally = field(default_factory=Tally)
    admitted: Tally = field(default_factory=Tally)


class PartBoard(Board):
    """A finished part stays on it until its reader discards it."""

    def __init__(self, ledger: Ledger, limits: Limits) -> None:
        super().__init__(ledger, limits, _PARTS)
        self._jobs = Board(ledger, limits)

    def take_bookmark(self, job_id: str, ingest_id: str) -> Bookmark:
        """The job's, or else a new one for this ingest."""
        new, own = msgspec.to_builtins(Bookmark(ingest_id)), {"reader": secrets.token_hex(8)}
        return msgspec.convert(self._ledger.update(_BOOKMARKS, job_id, lambda old: (old or new) | own), Bookmark)

    def mark(self, job_id: str, bookmark: Bookmark) -> None:
        def moved(old: Document | None) -> Document:
            if not old or old["reader"] != bookmark.reader:
                raise JobError("The ingest has passed to another worker")
            return msgspec.to_builtins(bookmark)

        self._ledger.update(_BOOKMARKS, job_id, moved)

    def deposit(self, part_id: str, articles: Sequence[Article]) -> None:
        packed = msgspec.msgpack.encode([(isinstance(article, Excerpt), article) for article in articles])
        document = {"articles": base64.b64encode(zlib.compress(packed, 1)).decode(), "tried": []}
        self._ledger.update(_ARTICLES, part_id, lambda _: document)

    def offer(self, part_id: str, terms: Terms) -> None:
        """Queue a part whose articles are deposited, unless it is on the board already."""
        record = Record(part_id, {"kind": PART, "terms": msgspec.to_builtins(terms)}, time.time())
        add_if_missing(self._ledger, _PARTS, part_id, msgspec.to_builtins(record))

    def articles(self, part_id: str) -> list[Article]:
        packed = zlib.decompress(base64.b64decode(_still_wanted(self._ledger.get(_ARTICLES, part_id))["articles"]))
        listed = msgspec.msgpack.decode(packed, type=list[tuple[bool, Article]])
        return [_as_excerpt(article) if is_excerpt else article for is_excerpt, article in listed]

    def begin_storing(self, part_id: str, now: datetime) -> list[datetime]:
        """Give the moments at which earlier attempts began to."""
        noted = self._ledger.update(_ARTICLES, part_id, lambda old: old and old | {"tried": [*old["tried"], str(now)]})
        return list(map(datetime.fromisoformat, _still_wanted(noted)["tried"][:-1]))

    def check_is_wanted(self, part_id: str) -> None:
        if self._has_ended(part_id.rpartition("-")[0]):
            raise JobError(_STOPPED)

    def discard(self, part_id: str) -> bool:
        """Whether it is gone. One that is running stays, so that an undo can wait for it."""
        self._ledger.update(_ARTICLES, part_id, lambda _: None)
        return not self._ledger.update(_PARTS, part_id, lambda old: old if _is_running(old) else None)

    def sweep(self) -> bool:
        """Discard what ingests have left that have ended. Say whether any is still under way."""
        bookmarks = {job_id: msgspec.convert(document, Bookmark) for job_id, document in self._ledger.items(_BOOKMARKS)}
        ended = list(filter(self._has_ended, bookmarks))
        for job_id in ended:
            # One may have been counted and not yet discarded, and one deposited and not yet marked.
            numbers = range(max(0, bookmarks[job_id].first_open - 1), bookmarks[job_id].next + 1)
            if not [number for number in numbers if not self.discard(part_id(job_id, number))]:
                self._ledger.update(_BOOKMARKS, job_id, lambda _: None)
        return len(ended) < len(bookmarks)

    def await_running(self, ingest_id: str, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline and any(
            part.state is State.RUNNING and part.request["terms"]["id"] == ingest_id for part in self.open()
        ):
            time.sleep(POLL_SECONDS)

    def _has_ended(self, job_id: str) -> bool:
        job = self._jobs.find(job_id)
        return not job or job.state.is_final

    def _recovered(self, record: Record) -> Record | None:
        return record if record.state.is_final else super()._recovered(record)

    def _move_to_finished(self, record: Record) -> None:
        """It stays where it is."""


def part_id(job_id: str, number: int) -> str:
    return f"{job_id}-{number}"


def _is_running(document: Document | None) -> bool:
    return bool(document and document["state"] == State.RUNNING)


def _still_wanted(document: Document | None) -> Document:
    if not document:
        raise JobError(_STOPPED)
    return document


def _as_excerpt(article: Article) -> Excerpt:
    return Excerpt(*(getattr(article, field.name) for field in fields(Article)))
