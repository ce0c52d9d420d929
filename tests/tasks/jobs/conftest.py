import contextlib
import os
import sqlite3
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from tasks.jobs import Jobs, Limits
from tasks.requests import IngestRequest

SHORT_LEASE = 3


def _until(condition):
    deadline = time.monotonic() + 90
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return value


def _work_processes(parent=None):
    def does_work(process):
        with contextlib.suppress(psutil.Error):
            return "tasks.jobs.child" in process.cmdline()

    return list(filter(does_work, psutil.Process(parent).children()))


@pytest.fixture
def until():
    return _until


@pytest.fixture
def work_processes():
    """The processes that do the work for this process, or for the one with a given id."""
    return _work_processes


@pytest.fixture
def ingest_request(write_jsonl):
    reports = [
        {"id": day, "title": "Flood", "date": f"2010-05-{day:02}", "text": f"The river rose again on {day} May 2010."}
        for day in range(1, 6)
    ]
    return IngestRequest((str(write_jsonl(reports)),))


@pytest.fixture
def stalled(archive, monkeypatch):
    """Within `with stalled():` another writer holds the archive, so an ingest takes as long as the test likes."""
    monkeypatch.setattr("tasks.jobs.process._GRACE_SECONDS", 0.2)  # A stalled job never stops by itself.

    @contextlib.contextmanager
    def stall():
        with contextlib.closing(sqlite3.connect(Path(archive.store.location, "archive.sqlite"))) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield

    return stall


@pytest.fixture
def open_jobs(archive):
    with contextlib.ExitStack() as opened:

        def open_(broker=None, of=archive, **limits):
            jobs = Jobs(of.store, of.store.location, broker, Limits(**limits))
            return opened.enter_context(contextlib.closing(jobs))

        yield open_


class Worker:
    def __init__(self, location, broker, options, log):
        self._log = log
        with log.open("w") as output:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "timeloom", "worker", "--archive", location, "--broker", broker, *options],
                env=os.environ | {"TIMELOOM_LEASE": str(SHORT_LEASE)},
                stdout=output,
                stderr=output,
            )

    @property
    def log(self):
        return self._log.read_text()

    def starts(self, job):
        return self.log.count(f"Job {job.id} ({job.request.kind}) started")

    def kill(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture
def start_worker(archive, tmp_path):
    """Runs `timeloom worker`, with a short lease, and returns once it serves."""
    workers = []

    def start(broker, *options, of=archive):
        workers.append(worker := Worker(of.store.location, broker, options, tmp_path / f"worker-{len(workers)}.log"))
        _until(lambda: "Serving" in worker.log or worker.process.poll() is not None)
        assert worker.process.poll() is None, worker.log
        return worker

    yield start
    for worker in workers:
        worker.kill()
        print(worker.log)
