"""How much sooner two workers finish a batch of timelines than one, with one core each.

python -m benchmarks.workers data/archives/wikinews.jsonl.gz
"""

import shutil
import statistics
import tempfile
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from benchmarks.crews import redis, served
from tasks.execute import Outcome
from tasks.jobs import Jobs
from tasks.options import options_of
from tasks.requests import TimelineRequest
from timeloom import Archive

TARGET = 1.6


@click.command(help=__doc__)
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True))
@click.option("--timelines", type=click.IntRange(2, 100), default=24, help="One for each of the commonest names.")
@click.option("--rounds", type=click.IntRange(1), default=3)
@click.option("--method", type=click.Choice(options_of(TimelineRequest)["method"].choices), default="hetertls")
def main(paths: tuple[str, ...], timelines: int, rounds: int, method: str) -> None:
    with tempfile.TemporaryDirectory() as scratch, redis() as broker:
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
    with (
        tempfile.TemporaryDirectory() as copy,
        served(shutil.copytree(original, f"{copy}/archive"), broker, workers) as archive,
    ):
        # Loading the models takes seconds, so every worker gets one of these.
        _finish(archive.jobs, [replace(batch[-1], dates=dates) for dates in range(1, 5)])
        start = time.perf_counter()
        results = _finish(archive.jobs, batch)
        return time.perf_counter() - start, results


def _finish(jobs: Jobs, batch: Sequence[TimelineRequest]) -> list[Outcome]:
    for request in batch:
        jobs.submit(request)
    return [jobs.run(request) for request in batch]


if __name__ == "__main__":
    main()
