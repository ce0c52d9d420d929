"""Submitting jobs, and following them."""

from __future__ import annotations

import contextlib
import functools
import secrets
import threading
import time
from dataclasses import replace
from typing import TYPE_CHECKING, Protocol, cast

from indexer.errors import InputError, TimeloomError
from indexer.stores.protocol import Store
from summarizer.corpus import Progress, no_progress
from tasks.jobs import identity
from tasks.jobs.board import Board
from tasks.jobs.embedded import Embedded
from tasks.jobs.errors import JobError
from tasks.jobs.job import ANONYMOUS, Job, Record, State
from tasks.jobs.limits import Limits
from tasks.jobs.memory_ledger import MemoryLedger
from tasks.jobs.outages import OUTAGE_SECONDS, patiently
from tasks.notes import OnNote, as_stages
from tasks.requests import Request, request_to_dict

if TYPE_CHECKING:
    from tasks.execute import Outcome

_POLL_SECONDS = 0.1
_NO_WORKER = "Waiting for a worker"
_NO_GPU = "Waiting for a worker with a GPU"


class Dispatcher(Protocol):
    """Tells runners of queued jobs: Celery workers, or threads of this process."""

    def check(self) -> None:
        """Raise an error if jobs cannot be announced."""

    def announce(self, record: Record) -> None: ...

    def has_worker(self, record: Record) -> bool: ...

    def close(self) -> None: ...


class Jobs:
    """An archive's jobs. With a `broker` Celery workers run them, and with none this process does."""

    def __init__(self, store: Store, location: str, broker: str | None, limits: Limits | None = None) -> None:
        ledger = MemoryLedger() if store.ledger.is_read_only and not broker else store.ledger
        self._store, self._board = store, Board(ledger, limits or Limits.from_environment())
        self._posting = threading.Lock()  # Or two threads could both take the queue's last place.
        self._dispatcher: Dispatcher
        if broker:
            from tasks.jobs.broker import Brokered

            self._dispatcher = Brokered(store, broker)
        else:
            self._dispatcher = Embedded(store, location, self._board)

    def submit(self, request: Request, asker: str = ANONYMOUS) -> Job:
        """Queue the request, or give the job that answers it already."""
        return self._submit(request, asker).job()

    def get(self, job_id: str, asker: str = ANONYMOUS) -> Job:
        """To an asker who has withdrawn it is cancelled, though it goes on for others."""
        record = self._get(identity.checked(job_id))
        is_withdrawn = asker in record.withdrawn and not record.state.is_final
        return (replace(record, state=State.CANCELLED) if is_withdrawn else record).job()

    def cancel(self, job_id: str, asker: str = ANONYMOUS) -> Job:
        """It goes on for anyone else who waits for it. An ingest keeps the articles that it has stored."""
        return self._board.cancel(identity.checked(job_id), asker).job()

    def run(self, request: Request, progress: Progress = no_progress, on_note: OnNote | None = None) -> Outcome:
        """Submit the request and wait. Giving up, as by Ctrl-C, cancels a job that nobody else has asked for."""
        return cast("Outcome", self._finished(request, progress, on_note or as_stages(progress)).result)

    def finish(self, request: Request) -> Job:
        """As `run`, but it gives the whole job."""
        return self._finished(request, no_progress, as_stages(no_progress))

    def close(self) -> None:
        """A job that this process is running goes back to the queue."""
        self._dispatcher.close()

    def _finished(self, request: Request, progress: Progress, on_note: OnNote) -> Job:
        asker = secrets.token_hex(8)
        record = self._submit(request, asker)
        try:
            record = self._wait(record, progress, on_note)
        except BaseException:
            with contextlib.suppress(TimeloomError):
                self._board.cancel(record.id, asker)
            raise
        if record.state is State.DONE:
            return record.job()
        raise record.failure.error() if record.failure else JobError("The job was cancelled")

    def _submit(self, request: Request, asker: str) -> Record:
        try:
            fields = request_to_dict(request)
        except UnicodeEncodeError as error:
            raise InputError(f"A job cannot take {error.object!a}, which is not valid Unicode") from None
        job_id = identity.job_id(fields, self._store)
        if finished := self._board.reusable(job_id):  # Its result is in the archive, whatever the broker's state.
            return finished
        self._dispatcher.check()
        with self._posting:
            record = self._board.post(job_id, fields, asker)
        if record.state is State.QUEUED:
            self._dispatcher.announce(record)
        return record

    def _get(self, job_id: str) -> Record:
        record = self._board.get(job_id)
        if record.state is State.QUEUED and not self._dispatcher.has_worker(record):
            return replace(record, stage=_NO_GPU if record.needs_gpu else _NO_WORKER)
        return record

    def _wait(self, record: Record, progress: Progress, on_note: OnNote) -> Record:
        @functools.cache
        def note_once(note: str) -> None:
            on_note(note)

        outage = f"the archive does not answer. Waiting up to {OUTAGE_SECONDS} seconds for it."
        while True:
            for note in record.notes:
                note_once(note)
            if record.state.is_final:
                return record
            if record.stage == _NO_WORKER:
                note_once("no worker is listening. The job waits for `timeloom worker` on this archive.")
            if record.stage == _NO_GPU:
                note_once("no worker with a GPU is listening. The job waits for one; --device auto takes any worker.")
            progress(record.stage, record.progress)
            time.sleep(_POLL_SECONDS)
            record = patiently(functools.partial(self._get, record.id), lambda: note_once(outage))
