"""Running one job to its end, for the embedded runner and for a Celery worker alike."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import msgspec

from indexer.errors import ArchiveError
from indexer.stores.protocol import Store
from tasks.jobs.board import Board
from tasks.jobs.errors import Failure, JobError
from tasks.jobs.identity import job_id
from tasks.jobs.job import PART, Record
from tasks.jobs.process import WorkProcess

_PROGRESS_SECONDS = 0.2  # The least time between two writes to the ledger.
_HEARTBEAT_SECONDS = 1.0  # The most time between two, and so how long a cancellation may go unnoticed.

log = logging.getLogger(__name__)


class Runner:
    """Runs one job at a time, in a process that it keeps for the next.

    With `on_part` an ingest is split into parts, and that is given the id of each as it is queued.
    """

    def __init__(
        self,
        store: Store,
        location: str,
        board: Board,
        threads: int | None = None,
        on_part: Callable[[str], None] | None = None,
    ) -> None:
        self._store, self._location, self._board, self._threads = store, location, board, threads
        self._on_part = on_part
        self._process: WorkProcess | None = None
        self._busy, self._closing = threading.Lock(), threading.Event()

    def run(self, queued_id: str) -> None:
        """Do the job, unless it is no longer queued. It is tried again at once if it kills its process."""
        with self._busy:
            while not self._closing.is_set() and (held := self._board.claim(queued_id)):
                log.info("Job %s (%s) started, attempt %d", held.id, held.kind, held.attempts)
                started = time.monotonic()
                ending = self._attempt(held)
                log.info("Job %s %s after %.1f s", held.id, ending, time.monotonic() - started)

    def interrupt(self) -> None:
        """Take no more jobs, and put one that is under way back in the queue. Safe in a signal handler."""
        self._closing.set()

    def rest(self) -> None:
        """End its process, unless that is at work. The next job starts another."""
        if self._busy.acquire(blocking=False):
            if self._process:
                self._process.kill()
            self._busy.release()

    def close(self) -> None:
        self.interrupt()
        with self._busy:
            if self._process:
                self._process.kill()

    def _attempt(self, held: Record) -> str:
        """Run the job once, and return how it ended in words for the log."""
        if not (self._process and self._process.is_alive):
            self._process = WorkProcess(self._threads)
        self._process.begin(self._location, held.id, held.request, in_parts=bool(self._on_part))
        try:
            return self._watch(held, self._process)
        except EOFError:
            self._board.crashed(held)
            return "lost its process"
        except BaseException:
            self._process.kill()  # Or its answers would be taken for the next job's.
            raise

    def _watch(self, held: Record, process: WorkProcess) -> str:
        limits = self._board.limits
        seconds, variable = limits.time_limit(held.kind)
        stored, started = held, time.monotonic()
        renewed = started
        while not self._closing.is_set():
            answer = process.answer(_PROGRESS_SECONDS)
            if "result" in answer:
                self._board.finish(held, answer["result"], self._is_reusable(held))
                return "finished"
            if "failure" in answer:
                self._board.fail(held, msgspec.convert(answer["failure"], Failure))
                return "failed"
            if "part" in answer and self._on_part:
                self._on_part(answer["part"])
            held, now = _with_answer(held, answer), time.monotonic()
            if now - started > seconds:
                process.stop_job()
                problem = f"The job was stopped at its time limit of {seconds} s: ask for less, or raise {variable}"
                self._board.fail(held, Failure.of(JobError(problem)))
                return "ran out of time"
            if now - renewed > (min(_HEARTBEAT_SECONDS, limits.poll_seconds) if held == stored else _PROGRESS_SECONDS):
                if not self._renew(held):
                    process.stop_job()
                    return "was withdrawn"
                stored, renewed = held, time.monotonic()
        process.kill()
        self._board.release(held)
        return "went back to the queue"

    def _is_reusable(self, held: Record) -> bool:
        """A result is reused only if the archive, its merges and the weights did not change while the job ran."""
        try:
            return held.kind != PART and job_id(held.request, self._store) == held.id
        except ArchiveError:
            return False

    def _renew(self, held: Record) -> bool:
        try:
            return self._board.renew(held)
        except ArchiveError as error:  # A search server may be restarting, and the job may well outlast that.
            log.warning("Job %s goes on, but its progress was not stored: %s", held.id, error)
            return True


def _with_answer(held: Record, answer: dict[str, Any]) -> Record:
    if "note" in answer and answer["note"] not in held.notes:  # A job that is tried again repeats its notes.
        return replace(held, notes=(*held.notes, answer["note"]))
    if "stage" in answer:
        return replace(held, stage=answer["stage"], progress=answer["progress"])
    return held
