"""A Celery worker for one archive. Its pool is of threads, each of which watches a process that does the work."""

import contextlib
import logging
import os
import queue
import secrets
import socket
import threading
import time
import warnings
from typing import Any

from indexer.errors import TimeloomError
from indexer.query.tree import Everything
from indexer.stores import open_store
from indexer.stores.protocol import Store
from tasks.jobs.board import Board
from tasks.jobs.broker import TASK, Broker, queue_name
from tasks.jobs.gpus import gpu_queue, has_gpu, queue_for
from tasks.jobs.limits import Limits
from tasks.jobs.roster import Heartbeat, Roster
from tasks.jobs.runner import Runner

_ACKNOWLEDGE_SECONDS = 0.05

log = logging.getLogger(__name__)


def serve(location: str, broker_url: str, concurrency: int, threads: int | None) -> int:
    """Run jobs until a signal ends it, and give the exit status. The archive is made if it is missing."""
    limits, broker = Limits.from_environment(), Broker(broker_url)
    broker.check()
    with contextlib.closing(open_store(location, create=True)) as store:
        board = Board(store.ledger, limits)
        runners = [Runner(store, location, board, threads or _share_of_cores(concurrency)) for _ in range(concurrency)]
        return _Worker(store, board, broker, runners).work()


def is_listening_here(location: str) -> bool:
    with contextlib.closing(open_store(location)) as store:
        return any(heartbeat.host == socket.gethostname() for heartbeat in Roster(store.ledger).alive())


def _share_of_cores(concurrency: int) -> int | None:
    import loky

    return None if os.environ.get("OMP_NUM_THREADS") else max(1, loky.cpu_count() // concurrency)


class _Worker:
    def __init__(self, store: Store, board: Board, broker: Broker, runners: list[Runner]) -> None:
        self._store, self._board, self._broker, self._runners = store, board, broker, runners
        self._id, self._queue, self._roster = secrets.token_hex(8), queue_name(store), Roster(store.ledger)
        self._idle: queue.LifoQueue[Runner] = queue.LifoQueue()  # The last one used has its models loaded.
        for runner in runners:
            self._idle.put(runner)
        self._stopping = threading.Event()
        self._has_gpu = has_gpu()

    def work(self) -> int:
        celery = self._celery()
        articles = self._store.count(Everything())
        self._roster.forget_dead()
        self._send_heartbeat()
        log.info("Serving %s (%d articles) through %s", self._store.location, articles, self._broker.address)
        poller = threading.Thread(target=self._poll, daemon=True)
        poller.start()
        try:
            celery.start()
        finally:
            self._stopping.set()
            for runner in self._runners:
                runner.close()
            poller.join()
            self._roster.leave(self._id)
        return celery.exitcode or 0

    def _celery(self) -> Any:
        from celery import signals

        warnings.filterwarnings("ignore", "You're running the worker with superuser")  # Its advice does not apply.
        app = self._broker.app
        app.conf.update(
            # Together, these two keep a busy worker from holding messages that an idle one could take.
            task_acks_late=True,
            worker_prefetch_multiplier=1,
            broker_connection_max_retries=None,
            worker_enable_remote_control=False,
            worker_cancel_long_running_tasks_on_connection_loss=False,
        )

        @app.task(name=TASK, ignore_result=True, shared=False)
        def run(job_id: str) -> None:
            self._run(job_id)

        @signals.setup_logging.connect(weak=False)
        def log_to_stderr(**_: Any) -> None:
            logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
            logging.getLogger("tasks").setLevel(logging.INFO)
            for library in ("opensearch", "elastic_transport"):  # They log every failed try, with its traceback.
                logging.getLogger(library).setLevel(logging.ERROR)

        @signals.worker_ready.connect(weak=False)
        def acknowledge_promptly(sender: Any, **_: Any) -> None:
            # Celery sends a thread's acknowledgement only when its event loop wakes, which delays the next job.
            sender.timer.call_repeatedly(_ACKNOWLEDGE_SECONDS, lambda: None)

        @signals.worker_shutting_down.connect(weak=False)
        def hand_back_jobs(**_: Any) -> None:
            for runner in self._runners:
                runner.interrupt()

        return app.Worker(
            pool_cls="threads",
            concurrency=len(self._runners),
            queues=[self._queue, gpu_queue(self._queue)] if self._has_gpu else [self._queue],
            without_gossip=True,
            without_heartbeat=True,
            without_mingle=True,
            quiet=True,
        )

    def _run(self, job_id: str) -> None:
        runner = self._idle.get()
        try:
            runner.run(job_id)
        except TimeloomError as error:
            log.warning("Job %s must wait: %s", job_id, error)
        finally:
            self._idle.put(runner)

    def _poll(self) -> None:
        """Announce again the jobs whose worker died or whose message was lost. Redis alone would take an hour."""
        while True:
            try:
                self._broker.check()
                heartbeat = self._send_heartbeat()
                for record in list(filter(heartbeat.can_run, self._board.queued()))[: self._idle.qsize()]:
                    self._broker.send(record.id, queue_for(record, self._queue))
            except TimeloomError as error:
                log.warning("%s", error)
            if self._stopping.wait(self._board.limits.poll_seconds):
                return

    def _send_heartbeat(self) -> Heartbeat:
        ends = time.time() + self._board.limits.lease_seconds
        heartbeat = Heartbeat(socket.gethostname(), self._queue, ends, self._has_gpu)
        self._roster.renew(self._id, heartbeat)
        return heartbeat
