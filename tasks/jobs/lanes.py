"""A worker's lanes. Each has its own queue and its own processes, so that no kind of work waits for another."""

import logging
import queue
from collections.abc import Callable, Sequence

from indexer.errors import TimeloomError
from tasks.jobs.board import Board
from tasks.jobs.job import Record
from tasks.jobs.runner import Runner

log = logging.getLogger(__name__)


class Lane:
    """It hears of jobs on `queues`, and runs those of the board's that it `takes`."""

    def __init__(
        self, queues: Sequence[str], board: Board, runners: Sequence[Runner], takes: Callable[[Record], bool]
    ) -> None:
        self.queues, self.runners, self._board, self._takes = queues, runners, board, takes
        self._idle: queue.LifoQueue[Runner] = queue.LifoQueue()  # The last one used has its models loaded.
        for runner in runners:
            self._idle.put(runner)

    def run(self, job_id: str) -> None:
        """Release 1.0 announces every kind of job on one queue. The lane that takes it finds it by polling."""
        runner = self._idle.get()
        try:
            if (record := self._board.find(job_id)) and self._takes(record):
                runner.run(job_id)
        except TimeloomError as error:
            log.warning("Job %s must wait: %s", job_id, error)
        finally:
            self._idle.put(runner)

    def could_start(self) -> list[Record]:
        """As many queued jobs as it has idle runners."""
        return list(filter(self._takes, self._board.queued()))[: self._idle.qsize()]

    def rest(self) -> None:
        """End the processes of all idle runners but the last one used."""
        for runner in list(self._idle.queue)[:-1]:
            runner.rest()
