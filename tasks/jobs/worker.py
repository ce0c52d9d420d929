"""A Celery worker for one archive. Its pool is of threads, each of which watches a process that does the work.

Celery's pool cannot keep threads for one queue, so it serves the first lane, and the others have threads of their own.
"""

import contextlib
import logging
import os
import secrets
import socket
import threading
import time
import warnings
from dataclasses import replace
from typing import Any

import loky

from indexer.errors import TimeloomError
from indexer.query.tree import Everything
from indexer.stores import open_store
from indexer.stores.protocol import Store
from tasks.jobs.board import Board
from tasks.jobs.broker import TASK, Broker
from tasks.jobs.errors import BrokerError
from tasks.jobs.gpus import has_gpu
from tasks.jobs.job import INGEST, PART
from tasks.jobs.lanes import Lane
from tasks.jobs.limits import Limits
from tasks.jobs.parts.board import PartBoard
from tasks.jobs.queues import GPU, beside, queue_for, queue_name
from tasks.jobs.roster import Heartbeat, Roster
from tasks.jobs.runner import Runner

_ACKNOWLEDGE_SECONDS = 0.05

log = logging.getLogger(__name__)


def serve(location: str, broker_url: str, concurrency: int, threads: int | None, only: str | None = None) -> int:
    """Run jobs until a signal ends it, and give the exit status. The archive is made if it is missing."""
    limits, broker = Limits.from_environment(), Broker(broker_url)
    broker.check()
    with contextlib.closing(open_store(location, create=True)) as store:
        worker = _Worker(store, location, limits, broker, only)
        if only != "ingests":
            worker.add_summary_lane(concurrency, threads or _share_of_cores(concurrency))
        if only != "summaries":
            worker.add_ingest_lanes(concurrency, threads * concurrency if threads else loky.cpu_count())
        return worker.work()


def is_listening_here(location: str) -> bool:
    with contextlib.closing(open_store(location)) as store:
        return any(heartbeat.host == socket.gethostname() for heartbeat in Roster(store.ledger).alive())


def _share_of_cores(concurrency: int) -> int | None:
    return None if os.environ.get("OMP_NUM_THREADS") else max(1, loky.cpu_count() // concurrency)


class _Worker:
    def __init__(self, store: Store, location: str, limits: Limits, broker: Broker, only: str | None) -> None:
        self._store, self._location, self._limits, self._broker = store, location, limits, broker
        self._jobs, self._parts = Board(store.ledger, limits), PartBoard(store.ledger, limits)
        self._id, self._queue, self._roster = secrets.token_hex(8), queue_name(store), Roster(store.ledger)
        self._heartbeat = Heartbeat(socket.gethostname(), self._queue, 0, only != "ingests" and has_gpu(), only)
        self._lanes: list[Lane] = []
        self._part_lane: Lane | None = None
        self._stopping = threading.Event()

    def add_summary_lane(self, jobs: int, threads: int | None) -> None:
        queues = [self._queue, beside(self._queue, GPU)] if self._heartbeat.has_gpu else [self._queue]
        runners = [Runner(self._store, self._location, self._jobs, threads) for _ in range(jobs)]
        self._lanes.append(Lane(queues, self._jobs, runners, lambda job: queue_for(job, self._queue) in queues))

    def add_ingest_lanes(self, ingests: int, parts: int) -> None:
        """One reads files, and the other analyses and stores parts, of its own ingests and of other workers'."""
        readers = [Runner(self._store, self._location, self._jobs, 1, self._announce_part) for _ in range(ingests)]
        runners = [Runner(self._store, self._location, self._parts, 1) for _ in range(parts)]
        self._part_lane = Lane([beside(self._queue, PART)], self._parts, runners, lambda _: True)
        self._lanes.append(Lane([beside(self._queue, INGEST)], self._jobs, readers, lambda job: job.kind == INGEST))
        self._lanes.append(self._part_lane)

    def work(self) -> int:
        first, *others = self._lanes
        celery = self._celery(first)
        articles = self._store.count(Everything())
        self._roster.forget_dead()
        self._send_heartbeat()
        log.info("Serving %s (%d articles) through %s", self._store.location, articles, self._broker.address)
        threads = [threading.Thread(target=self._listen, args=(lane,)) for lane in others for _ in lane.runners]
        threads.append(threading.Thread(target=self._poll))
        for thread in threads:
            thread.start()
        try:
            celery.start()
        finally:
            self._stop()
            for runner in self._runners:
                runner.close()
            for thread in threads:
                thread.join()
            self._roster.leave(self._id)
        return celery.exitcode or 0

    @property
    def _runners(self) -> list[Runner]:
        return [runner for lane in self._lanes for runner in lane.runners]

    def _stop(self) -> None:
        self._stopping.set()
        for runner in self._runners:
            runner.interrupt()

    def _celery(self, lane: Lane) -> Any:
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
            lane.run(job_id)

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
            self._stop()

        return app.Worker(
            pool_cls="threads",
            concurrency=len(lane.runners),
            queues=lane.queues,
            without_gossip=True,
            without_heartbeat=True,
            without_mingle=True,
            quiet=True,
        )

    def _listen(self, lane: Lane) -> None:
        while not self._stopping.is_set():
            try:
                for job_id in self._broker.receive(lane.queues[0], self._stopping.is_set):
                    lane.run(job_id)
            except BrokerError:  # The poller reports it.
                self._stopping.wait(self._limits.poll_seconds)
            except Exception:  # This thread must outlive any one job or message.
                log.exception("A job could not be run")

    def _announce_part(self, part_id: str) -> None:
        with contextlib.suppress(BrokerError):  # Then a worker finds it by polling.
            self._broker.send(part_id, beside(self._queue, PART))

    def _poll(self) -> None:
        """Announce again the jobs whose worker died or whose message was lost. Redis alone would take an hour."""
        while True:
            try:
                self._broker.check()
                self._send_heartbeat()
                if self._part_lane and not self._parts.sweep():
                    self._part_lane.rest()
                for record in (record for lane in self._lanes for record in lane.could_start()):
                    self._broker.send(record.id, queue_for(record, self._queue))
            except TimeloomError as error:
                log.warning("%s", error)
            if self._stopping.wait(self._limits.poll_seconds):
                return

    def _send_heartbeat(self) -> None:
        self._roster.renew(self._id, replace(self._heartbeat, ends=time.time() + self._limits.lease_seconds))
