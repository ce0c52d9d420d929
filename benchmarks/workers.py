"""How much sooner two workers finish a batch of timelines than one, with one thread each.

python -m benchmarks.workers data/archives/wikinews.jsonl.gz
"""

import contextlib
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import click

from tasks.execute import Outcome
from tasks.jobs import BrokerError, Jobs
from tasks.jobs.broker import Broker
from tasks.jobs.roster import Roster
from tasks.options import options_of
from tasks.requests import TimelineRequest
from timeloom import Archive

TARGET = 1.6
_INSTALLED_REDIS = Path(__file__).parents[1] / ".services" / "redis" / "bin"


@click.command(help=__doc__)
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True))
@click.option("--timelines", type=click.IntRange(2, 100), default=24, help="One for each of the commonest names.")
@click.option("--rounds", type=click.IntRange(1), default=3)
@click.option("--method", type=click.Choice(options_of(TimelineRequest)["method"].choices), default="hetertls")
def main(paths: tuple[str, ...], timelines: int, rounds: int, method: str) -> None:
    with tempfile.TemporaryDirectory() as scratch, _redis() as broker:
        original = Path(scratch, "archive")
        with Archive(original) as archive:
            archive.ingest(*paths)
            names = [entry.name for entry in archive.names(limit=timelines).names]
        batch = [TimelineRequest(f'name:"{name}"', dates=20, method=method) for name in names]
        gains = []
        for _ in range(rounds):
            (one, by_one), (two, by_two) = (_measure(original, broker, workers, batch) for workers in (1, 2))
            if by_one != by_two:
                raise click.ClickException("One worker and two gave different timelines")
            gains.append(one / two)
            click.echo(
                f"{len(batch)} timelines: one worker {one:.1f} s, two {two:.1f} s, {one / two:.2f} times as fast"
            )
    click.echo(f"Median: {statistics.median(gains):.2f} times as fast (target {TARGET})")
    raise SystemExit(statistics.median(gains) < TARGET)


def _measure(original: Path, broker: str, workers: int, batch: list[TimelineRequest]) -> tuple[float, list[Outcome]]:
    """Each measurement has its own copy of the archive, so it finds no saved result."""
    with contextlib.ExitStack() as stack:
        location = stack.enter_context(tempfile.TemporaryDirectory())
        shutil.copytree(original, location, dirs_exist_ok=True)
        archive = stack.enter_context(Archive(location, broker=broker))
        command = [sys.executable, "-m", "timeloom", "worker", "--archive", location, "--broker", broker]
        started = [stack.enter_context(_running(*command, "--threads", "1")) for _ in range(workers)]
        while len(Roster(archive.store.ledger).alive()) < workers:
            if any(worker.poll() is not None for worker in started):
                raise click.ClickException("A worker did not start: run `timeloom worker` to see why")
            time.sleep(0.1)
        # Loading the models takes seconds, so every worker gets one of these.
        _finish(archive.jobs, [replace(batch[-1], dates=dates) for dates in range(1, 5)])
        start = time.perf_counter()
        results = _finish(archive.jobs, batch)
        return time.perf_counter() - start, results


def _finish(jobs: Jobs, batch: Sequence[TimelineRequest]) -> list[Outcome]:
    for request in batch:
        jobs.submit(request)
    return [jobs.run(request) for request in batch]


@contextlib.contextmanager
def _redis() -> Iterator[str]:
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


if __name__ == "__main__":
    main()
