"""How much sooner two workers ingest one file than one does, with a core each.

\b
python -m benchmarks.scale.workers data [--items 50000] [--server http://127.0.0.1:9200]
"""

import tempfile
import time
from pathlib import Path

import click

from benchmarks.crews import redis, served
from benchmarks.scale.items import Items
from benchmarks.speed import scratch_archive
from indexer.ingest_report import IngestReport

TARGET = 1.5
_WARMING = 8000  # Enough items for every worker to get a part, and so to load its models.


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@click.option("--items", "count", type=click.IntRange(1), default=50_000)
@click.option("--server", help="Ingest into this search server, which needs cores of its own, and not into SQLite.")
def main(data: Path, count: int, server: str | None) -> None:
    items = Items(data / "archives" / "current-events.jsonl.gz")
    with tempfile.TemporaryDirectory() as folder, redis() as broker:
        files = items.write(_WARMING, Path(folder, "first.jsonl")), items.write(count, Path(folder, "items.jsonl"))
        (one, by_one), (two, by_two) = (_measure(*files, server, broker, workers) for workers in (1, 2))
    if by_one != by_two:
        raise click.ClickException("One worker and two gave different reports")
    click.echo(f"{by_one}: one worker {one:.1f} s, two {two:.1f} s, {one / two:.2f} times as fast (target {TARGET})")
    raise SystemExit(one / two < TARGET)


def _measure(first: Path, file: Path, server: str | None, broker: str, workers: int) -> tuple[float, IngestReport]:
    with scratch_archive(server) as location, served(location, broker, workers) as archive:
        archive.ingest(first)
        start = time.perf_counter()
        report = archive.ingest(file)
        return time.perf_counter() - start, report


if __name__ == "__main__":
    main()
