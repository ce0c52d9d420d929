"""Reading an ingest's files, and handing their new articles out in parts.

Parts are stored in whatever order they finish. That changes nothing unless two articles contend for an id, so a part
is held back until every earlier one with such an article is stored.
"""

import contextlib
import itertools
import time
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from dataclasses import replace

import msgspec

from indexer.errors import ArchiveError, InputError
from indexer.identity import contested_ids
from indexer.ingest import Ingest, Record, stretches
from indexer.ingest_report import IngestReport, Tally
from indexer.journal import new_ingest_id
from indexer.records import Article
from indexer.stores.protocol import Store
from summarizer.corpus import Progress
from tasks.jobs.job import State
from tasks.jobs.limits import Limits
from tasks.jobs.outages import patiently
from tasks.jobs.parts.board import POLL_SECONDS, Bookmark, PartBoard, part_id
from tasks.notes import OnNote
from tasks.requests import IngestRequest
from tasks.upkeep.indexing import prepare

_MOST_WAITING = 2  # Parts that no worker has taken yet. So the reader keeps just ahead, however many workers there are.
_MOST_OPEN = 64
_STOPPING_SECONDS = 2  # A cancelled job has three.
_PROGRESS_SECONDS = 0.5


def ingest_in_parts(
    job_id: str,
    request: IngestRequest,
    store: Store,
    progress: Progress,
    on_note: OnNote,
    announce: Callable[[str], None],
) -> IngestReport:
    """It goes on from where an earlier attempt at the job stopped. `announce` is given the id of each part."""
    board = PartBoard(store.ledger, Limits.from_environment())
    bookmark = board.take_bookmark(job_id, request.id or new_ingest_id())
    ingest, records = prepare(replace(request, id=bookmark.ingest_id), store, progress, on_note)
    return _Reader(ingest, board, job_id, bookmark, announce).run(records)


class _Reader:
    def __init__(
        self, ingest: Ingest, board: PartBoard, job_id: str, bookmark: Bookmark, announce: Callable[[str], None]
    ) -> None:
        self._ingest, self._board, self._job_id, self._announce = ingest, board, job_id, announce
        self._bookmark = bookmark
        self._contested: dict[int, Set[str]] = {}  # By the number of each part that is not yet stored.
        self._waiting = 0

    def run(self, records: Iterable[Record]) -> IngestReport:
        ingest, remaining = self._ingest, iter(records)
        ingest.screened, ingest.admitted = self._bookmark.screened + Tally(), self._bookmark.admitted
        with ingest.journaled():
            try:
                self._resume(remaining)
                for stretch in stretches(remaining):
                    self._hand_out(stretch, ingest.screen(stretch))
                self._wait_until(lambda: not self._open)
            except BaseException:
                with contextlib.suppress(ArchiveError):
                    self._stop()
                raise
        return ingest.report()

    @property
    def _open(self) -> range:
        return range(self._bookmark.first_open, self._bookmark.next)

    def _resume(self, records: Iterator[Record]) -> None:
        """The open parts are finished first, since which ids they contest is no longer known."""
        for number in self._open:
            self._offer(number)
        checksum = 0
        for stretch in stretches(itertools.islice(records, self._bookmark.records)):
            checksum = _checksum(stretch, checksum)
            self._ingest.record()
        if checksum != self._bookmark.checksum:
            raise InputError("The files changed while they were ingested. What was stored is kept: ingest them again")
        self._wait_until(lambda: not self._open)

    def _hand_out(self, stretch: Sequence[Record], articles: Sequence[Article]) -> None:
        """The bookmark moves between depositing a part and queueing it, so no death loses or doubles one."""
        bookmark, number = self._bookmark, self._bookmark.next
        if articles:
            ids = contested_ids(articles)
            self._wait_until(lambda: self._has_room() and all(map(ids.isdisjoint, self._contested.values())))
            self._board.deposit(self._id(number), articles)
            self._contested[number], bookmark.next = ids, number + 1
        bookmark.records, bookmark.checksum = bookmark.records + len(stretch), _checksum(stretch, bookmark.checksum)
        bookmark.screened = self._ingest.screened + Tally()  # A copy, which the next stretch leaves as it is.
        self._board.mark(self._job_id, bookmark)
        if articles:
            self._offer(number)

    def _offer(self, number: int) -> None:
        self._board.offer(self._id(number), self._ingest.terms)
        self._announce(self._id(number))

    def _has_room(self) -> bool:
        return self._waiting < _MOST_WAITING and len(self._open) < _MOST_OPEN

    def _wait_until(self, is_ready: Callable[[], bool]) -> None:
        recorded = time.monotonic()
        while True:
            if failure := self._collect():
                raise failure
            if is_ready():
                return
            if time.monotonic() - recorded > _PROGRESS_SECONDS:
                self._ingest.record()  # A job that has been cancelled stops here.
                recorded = time.monotonic()
            time.sleep(POLL_SECONDS)

    def _collect(self) -> Exception | None:
        """Count the parts that are stored, in their order. Give the error of one that failed."""
        parts = {part.id: part for part in patiently(self._board.open)} if self._open else {}
        own = {number: parts[self._id(number)] for number in self._open if self._id(number) in parts}
        self._waiting = sum(part.state is State.QUEUED for part in own.values())
        for number, part in own.items():
            if part.state is not State.DONE:
                continue
            self._contested.pop(number, None)
            if number == self._bookmark.first_open:
                self._ingest.admitted += msgspec.convert(part.result, Tally)
                self._bookmark.admitted, self._bookmark.first_open = self._ingest.admitted, number + 1
                self._board.mark(self._job_id, self._bookmark)
                self._board.discard(part.id)
        return next((part.failure.error() for part in own.values() if part.failure), None)

    def _stop(self) -> None:
        """A part that has begun to store finishes, and is counted. No other begins once the job has ended."""
        self._board.await_running(self._ingest.terms.id, _STOPPING_SECONDS)
        ids = set(map(self._id, self._open))
        for part in self._board.open():
            if part.id in ids and part.state is State.DONE:
                self._ingest.admitted += msgspec.convert(part.result, Tally)

    def _id(self, number: int) -> str:
        return part_id(self._job_id, number)


def _checksum(records: Iterable[Record], so_far: int) -> int:
    for record in records:
        if isinstance(record, Article):
            so_far = zlib.crc32(f"{record.id}\n{record.text}".encode(), so_far)
    return so_far
