"""A job as its submitter sees it, and as the ledger keeps it."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from typing import TYPE_CHECKING, Any

from tasks.jobs.errors import Failure
from tasks.requests import IngestRequest, Request, request_from_dict, request_to_dict

if TYPE_CHECKING:
    from tasks.execute import Outcome

ANONYMOUS = ""  # An asker who cannot be told from others, and so counts anew each time.
INGEST, PART = (
    IngestRequest.kind,
    "part",
)  # Kinds of job. A part is a piece of an ingest, and has no request of its own.


class State(StrEnum):
    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"

    @property
    def is_final(self) -> bool:
        return self not in (State.QUEUED, State.RUNNING)


@dataclass(frozen=True)
class Job:
    """`progress` runs from 0 to 1, where it is known. A failed job has an `error`, and one that is done a `result`."""

    id: str
    request: Request
    state: State
    stage: str
    progress: float | None
    error: str | None
    result: Outcome | None
    notes: tuple[str, ...]
    submitted: datetime

    def to_dict(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "request": request_to_dict(self.request),
            "state": self.state.value,
            "stage": self.stage,
            "progress": self.progress,
            "error": self.error,
            "result": None if self.result is None else self.result.to_dict(),
            "notes": list(self.notes),
        }


@dataclass(frozen=True)
class Record:
    """A running job belongs to whoever knows its `claim`, until `lease_ends`. Times are seconds since the epoch.

    `askers` are those who wait for it, and `withdrawn` those who have stopped waiting.
    """

    id: str
    request: dict[str, Any]
    submitted: float
    askers: tuple[str, ...] = (ANONYMOUS,)
    withdrawn: tuple[str, ...] = ()
    state: State = State.QUEUED
    stage: str = "Waiting"
    progress: float | None = None
    notes: tuple[str, ...] = ()
    attempts: int = 0
    claim: str | None = None
    lease_ends: float = 0
    failure: Failure | None = None
    result: dict[str, Any] | None = None
    is_reusable: bool = False

    @property
    def kind(self) -> str:
        return self.request["kind"]

    @property
    def needs_gpu(self) -> bool:
        return self.request.get("device") == "cuda"

    def job(self) -> Job:
        error = str(self.failure.error()) if self.failure else None
        result = None if self.result is None else _outcome(self.kind, self.result)
        request = request_from_dict(self.request)
        submitted = datetime.fromtimestamp(self.submitted, UTC)
        return Job(self.id, request, self.state, self.stage, self.progress, error, result, self.notes, submitted)


def _outcome(kind: str, data: dict[str, Any]) -> Outcome:
    from indexer.ingest_report import IngestReport
    from summarizer.results.comparison import Comparison
    from summarizer.results.timeline import Timeline

    kinds: dict[str, type[Outcome]] = {"comparison": Comparison, "ingest": IngestReport}
    return kinds.get(kind, Timeline).from_dict(data)
