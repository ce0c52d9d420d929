"""Running jobs with no broker, from background threads of the process that submits them."""

import logging
import threading

from indexer.errors import ArchiveError
from indexer.stores.protocol import Store
from tasks.jobs.board import Board
from tasks.jobs.job import Record
from tasks.jobs.runner import Runner

log = logging.getLogger(__name__)


class Embedded:
    """Ingests have a lane of their own, so that a large upload holds up no timeline."""

    def __init__(self, store: Store, location: str, board: Board) -> None:
        lanes = (("timeline", "comparison", "suggestions"), ("ingest",))
        self._lanes = [_Lane(kinds, board, Runner(store, location, board)) for kinds in lanes]

    def check(self) -> None:
        pass

    def announce(self, record: Record) -> None:
        for lane in self._lanes:
            lane.wake()

    def has_worker(self, record: Record) -> bool:
        return True

    def close(self) -> None:
        for lane in self._lanes:
            lane.close()


class _Lane:
    def __init__(self, kinds: tuple[str, ...], board: Board, runner: Runner) -> None:
        self._kinds, self._board, self._runner = kinds, board, runner
        self._woken, self._closing = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._work, name=f"{kinds[0]} jobs", daemon=True)
        self._thread.start()

    def wake(self) -> None:
        self._woken.set()

    def close(self) -> None:
        self._closing.set()
        self._runner.close()
        self.wake()
        self._thread.join()

    def _work(self) -> None:
        while True:
            self._woken.clear()
            if self._closing.is_set():
                return
            try:
                self._run_queued()
            except ArchiveError as error:
                log.warning("Jobs must wait: %s", error)
            except Exception:  # This thread must outlive any one job.
                log.exception("A job could not be run")
            self._woken.wait(self._board.limits.poll_seconds)

    def _run_queued(self) -> None:
        for record in self._board.queued():
            if record.kind in self._kinds:
                self._runner.run(record.id)
