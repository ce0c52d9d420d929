"""Every change of a job's state, each as one atomic step in the ledger.

Open jobs are one kind of document and finished jobs another, so that looking for work never reads a result.
"""

import secrets
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import msgspec

from indexer.errors import NotFoundError
from indexer.stores.protocol import Document, Ledger, add_if_missing
from tasks.jobs.errors import Failure, JobError, QueueFullError
from tasks.jobs.job import ANONYMOUS, INGEST, Record, State
from tasks.jobs.limits import Limits
from tasks.notes import LABEL

_OPEN, _FINISHED, _HISTORY = "job", "finished-job", "job-history"
KINDS = (_OPEN, _FINISHED, _HISTORY)
_LATEST = "finished"  # The key of the one history: the ids of the finished jobs that are kept, oldest first.


class Board:
    def __init__(self, ledger: Ledger, limits: Limits, kind: str = _OPEN) -> None:
        """`kind` is that of its open jobs in the ledger."""
        self._ledger, self.limits, self._kind = ledger, limits, kind

    def post(self, job_id: str, request: dict[str, Any], asker: str = ANONYMOUS) -> Record:
        """Queue a job, unless the one with this id is under way or has a result that still holds."""
        known = self.find(job_id)
        if known and known.is_reusable:
            return known
        if (not known or known.state.is_final) and len(self.queued()) >= self.limits.most_queued:
            raise QueueFullError(
                f"The queue is full, with {self.limits.most_queued} waiting: try again when some have finished"
            )

        def join_or_queue(document: Document | None) -> Document | None:
            record = document and _record(document)
            if record and (record.is_reusable or not record.state.is_final):
                return _document(_joined(record, asker))
            # The job may have finished since it was looked up.
            is_stale = known and not known.state.is_final
            return None if is_stale else _document(Record(job_id, request, time.time(), (asker,)))

        posted = self._ledger.update(self._kind, job_id, join_or_queue)
        return _record(posted) if posted else self.post(job_id, request, asker)

    def get(self, job_id: str) -> Record:
        if record := self.find(job_id):
            return record
        raise NotFoundError(f"There is no job {job_id!r}. Only the last {self.limits.most_finished} are kept")

    def reusable(self, job_id: str) -> Record | None:
        """The job, if it has a result that still holds."""
        record = self.find(job_id)
        return record if record and record.is_reusable else None

    def open(self) -> list[Record]:
        """Jobs whose runner has died are queued again here."""
        records = (self._recovered(_record(document)) for _, document in self._ledger.items(self._kind))
        return list(filter(None, records))

    def queued(self) -> list[Record]:
        """The oldest first."""
        return sorted((r for r in self.open() if r.state is State.QUEUED), key=lambda record: record.submitted)

    def cancel(self, job_id: str, asker: str = ANONYMOUS) -> Record:
        """For one asker. The job stops once nobody waits for it."""
        self._change(job_id, lambda record: record if record.state.is_final else _left(record, asker))
        return self.get(job_id)

    def claim(self, job_id: str) -> Record | None:
        """Take a queued job. If several runners try at once, exactly one gets it."""
        claim = secrets.token_hex(8)

        def take(record: Record) -> Record:
            if record.state is not State.QUEUED:
                return record
            taken = replace(record, state=State.RUNNING, stage="Starting", attempts=record.attempts + 1, claim=claim)
            return self._leased(taken)

        record = self._change(job_id, take)
        return record if record and record.claim == claim else None

    def renew(self, held: Record) -> bool:
        """Store a job's progress, and say whether it is still the caller's: not cancelled, nor given to another."""
        record = self._change_held(
            held, lambda r: self._leased(replace(r, stage=held.stage, progress=held.progress, notes=held.notes))
        )
        return record is not None and record.claim == held.claim

    def finish(self, held: Record, result: dict[str, Any], is_reusable: bool) -> None:
        done = replace(_unclaimed(held, State.DONE, "Done"), progress=1.0, result=result, is_reusable=is_reusable)
        self._change_held(held, lambda _: done)

    def fail(self, held: Record, failure: Failure) -> None:
        self._change_held(held, lambda _: _failed(held, failure))

    def crashed(self, held: Record) -> None:
        self._change_held(held, self._after_crash)

    def release(self, held: Record) -> None:
        """Queue a job again without counting the attempt, as when its worker shuts down."""
        self._change_held(held, lambda r: replace(_unclaimed(r, State.QUEUED, "Waiting"), attempts=r.attempts - 1))

    def copy_from(self, source: Ledger) -> None:
        """Take in another archive's jobs. Its finished ones count as the oldest, so they push none of these out."""
        finished = dict(source.items(_FINISHED))
        theirs = [job_id for job_id in _ids(source.get(_HISTORY, _LATEST)) if job_id in finished]

        def prepend(history: Document | None) -> Document | None:
            ours = _ids(history)
            ids = [*(job_id for job_id in theirs if job_id not in ours), *ours]
            return {"ids": ids[-max(len(ours), self.limits.most_finished) :]} if ids else history

        # The history comes first, since a job that is not in it would never be pruned.
        for job_id in _ids(self._ledger.update(_HISTORY, _LATEST, prepend)):
            if job_id in finished:
                add_if_missing(self._ledger, _FINISHED, job_id, finished[job_id])
        for job_id, document in source.items(_OPEN):
            if not self._ledger.get(_FINISHED, job_id):
                add_if_missing(self._ledger, self._kind, job_id, document)

    def find(self, job_id: str) -> Record | None:
        # A job is filed as finished before it stops being open, so this order cannot miss it.
        if (document := self._ledger.get(self._kind, job_id)) and (record := self._recovered(_record(document))):
            return record
        document = self._ledger.get(_FINISHED, job_id)
        return _record(document) if document else None

    def _recovered(self, record: Record) -> Record | None:
        """Clean up after a dead runner: requeue a job whose lease expired, and move one that has ended."""
        if record.state.is_final or _lease_expired(record):
            return self._change(record.id, lambda r: self._after_crash(r) if _lease_expired(r) else r)
        return record

    def _leased(self, record: Record) -> Record:
        return replace(record, lease_ends=time.time() + self.limits.lease_seconds)

    def _after_crash(self, record: Record) -> Record:
        if record.attempts < self.limits.most_attempts:
            return _unclaimed(record, State.QUEUED, "Waiting to be tried again")
        problem = (
            f"The job was started {record.attempts} times, and its process died each time: it may need more memory"
        )
        return _failed(record, Failure.of(JobError(problem)))

    def _change_held(self, held: Record, change: Callable[[Record], Record]) -> Record | None:
        return self._change(held.id, lambda record: change(record) if record.claim == held.claim else record)

    def _change(self, job_id: str, change: Callable[[Record], Record]) -> Record | None:
        document = self._ledger.update(self._kind, job_id, lambda old: _document(change(_record(old))) if old else None)
        record = _record(document) if document else None
        if record and record.state.is_final:
            self._move_to_finished(record)
        return record

    def _move_to_finished(self, record: Record) -> None:
        """Safe to repeat after a crash: every step is idempotent, and the last one deletes the open job."""
        self._ledger.update(_FINISHED, record.id, lambda _: _document(record))
        pruned: list[str] = []

        def append(history: Document | None) -> Document:
            ids = [*(known for known in _ids(history) if known != record.id), record.id]
            pruned[:] = ids[: -self.limits.most_finished]
            return {"ids": ids[-self.limits.most_finished :]}

        self._ledger.update(_HISTORY, _LATEST, append)
        for job_id in pruned:
            self._ledger.update(_FINISHED, job_id, lambda _: None)
        # Meanwhile it may have been submitted again.
        self._ledger.update(
            self._kind, record.id, lambda new: new if new and new["submitted"] != record.submitted else None
        )


def _ids(history: Document | None) -> list[str]:
    return history["ids"] if history else []


def _joined(record: Record, asker: str) -> Record:
    askers = record.askers if asker and asker in record.askers else (*record.askers, asker)
    return replace(record, askers=askers, withdrawn=tuple(other for other in record.withdrawn if other != asker))


def _left(record: Record, asker: str) -> Record:
    """Anyone may stop an ingest, which is never shared. A script may stop a job that only one person waits for."""
    askers = list(record.askers)
    if asker in askers:
        askers.remove(asker)
    elif record.kind == INGEST or (asker == ANONYMOUS and len(askers) == 1):
        askers.clear()
    if not askers:
        return _unclaimed(record, State.CANCELLED, "Cancelled")
    return replace(record, askers=tuple(askers), withdrawn=tuple(sorted({*record.withdrawn, asker} - {ANONYMOUS})))


def _lease_expired(record: Record) -> bool:
    return record.state is State.RUNNING and record.lease_ends < time.time()


def _unclaimed(record: Record, state: State, stage: str) -> Record:
    return replace(record, state=state, stage=stage, progress=None, claim=None)


def _failed(record: Record, failure: Failure) -> Record:
    return replace(_unclaimed(record, State.FAILED, "Failed"), failure=failure)


def _record(document: Document) -> Record:
    record = msgspec.convert(document, Record)
    return replace(record, notes=tuple(note.removeprefix(LABEL) for note in record.notes))  # 1.0 stored the label.


def _document(record: Record) -> Document:
    return msgspec.to_builtins(record)
