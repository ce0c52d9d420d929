"""A Redis and workers for a measurement, all on this machine."""

import contextlib
import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import click

from tasks.jobs import BrokerError
from tasks.jobs.broker import Broker
from tasks.jobs.roster import Roster
from timeloom import Archive

_INSTALLED_REDIS = Path(__file__).parents[1] / ".services" / "redis" / "bin"


@contextlib.contextmanager
def served(location: str, broker: str, workers: int) -> Iterator[Archive]:
    """The archive, once its workers listen. On Linux each is held to a core of its own, with all its processes."""
    with contextlib.ExitStack() as stack:
        archive = stack.enter_context(Archive(location, broker=broker, create=True))
        command = [sys.executable, "-m", "timeloom", "worker", "--archive", location, "--broker", broker]
        started = [stack.enter_context(_running(*_on_core(n), *command, "--threads", "1")) for n in range(workers)]
        while len(Roster(archive.store.ledger).alive()) < workers:
            if any(worker.poll() is not None for worker in started):
                raise click.ClickException("A worker did not start: run `timeloom worker` to see why")
            time.sleep(0.1)
        yield archive


def _on_core(number: int) -> list[str]:
    return ["taskset", "--cpu-list", str(sorted(os.sched_getaffinity(0))[number])] if shutil.which("taskset") else []


@contextlib.contextmanager
def redis() -> Iterator[str]:
    program = shutil.which("redis-server", path=_INSTALLED_REDIS) or shutil.which("redis-server")
    if not program:
        raise click.ClickException("redis-server is missing: run `bash tests/install/programs.sh`")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url = f"redis://127.0.0.1:{port}/0"
    with _running(program, "--bind", "127.0.0.1", "--port", str(port), "--save", "") as server:
        while server.poll() is None:
            with contextlib.suppress(BrokerError):
                Broker(url).check()
                break
            time.sleep(0.1)
        yield url


@contextlib.contextmanager
def _running(*command: str) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()
