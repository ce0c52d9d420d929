"""Which workers serve an archive. They sign its ledger, so the answer holds under any of the archive's addresses."""

import time
from dataclasses import asdict, dataclass

from indexer.stores.protocol import Ledger

KIND = "worker"


@dataclass(frozen=True)
class Shift:
    """A worker on `host` listens to `queue` until `ends`, unless it signs again."""

    host: str
    queue: str
    ends: float


class Roster:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger

    def shifts(self) -> list[Shift]:
        signed = (Shift(**document) for _, document in self._ledger.items(KIND))
        return [shift for shift in signed if shift.ends > time.time()]

    def sign(self, worker_id: str, shift: Shift) -> None:
        self._ledger.update(KIND, worker_id, lambda _: asdict(shift))

    def leave(self, worker_id: str) -> None:
        self._ledger.update(KIND, worker_id, lambda _: None)

    def forget_dead(self) -> None:
        for worker_id, _ in list(self._ledger.items(KIND)):
            self._ledger.update(KIND, worker_id, lambda shift: shift if shift and shift["ends"] > time.time() else None)
