"""The live workers of an archive. Their heartbeats are in its ledger, so any of the archive's addresses finds them."""

import time
from dataclasses import asdict, dataclass

from indexer.stores.protocol import Ledger
from tasks.jobs.job import INGEST, Record

KIND = "worker"


@dataclass(frozen=True)
class Heartbeat:
    """A worker on `host` listens to `queue`. It counts as dead after `ends`, unless it renews this.

    It may do `only` "summaries" or "ingests".
    """

    host: str
    queue: str
    ends: float
    has_gpu: bool = False
    only: str | None = None

    def can_run(self, record: Record) -> bool:
        if record.kind == INGEST:
            return self.only != "summaries"
        return self.only != "ingests" and (self.has_gpu or not record.needs_gpu)


class Roster:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger

    def alive(self) -> list[Heartbeat]:
        stored = (Heartbeat(**document) for _, document in self._ledger.items(KIND))
        return [heartbeat for heartbeat in stored if heartbeat.ends > time.time()]

    def renew(self, worker_id: str, heartbeat: Heartbeat) -> None:
        self._ledger.update(KIND, worker_id, lambda _: asdict(heartbeat))

    def leave(self, worker_id: str) -> None:
        self._ledger.update(KIND, worker_id, lambda _: None)

    def forget_dead(self) -> None:
        for worker_id, _ in list(self._ledger.items(KIND)):
            self._ledger.update(KIND, worker_id, lambda old: old if old and old["ends"] > time.time() else None)
