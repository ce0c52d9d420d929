"""Grow an archive to a million short items, and time questions to it.

\b
python -m benchmarks.scale data ARCHIVE                                  everything, in a new archive
python -m benchmarks.scale data ARCHIVE --only search --only timelines   in one that it has built before

ARCHIVE is a folder, or a search server's URL such as http://127.0.0.1:9200/million. It is kept.
"""

from pathlib import Path

import click

from benchmarks.scale import growth, questions
from timeloom import Archive

_STEPS = ("ingest", "search", "pages", "timelines")


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@click.argument("location", metavar="ARCHIVE")
@click.option("--size", "sizes", type=click.IntRange(1), multiple=True, default=(100_000, 1_000_000))
@click.option("--only", "steps", type=click.Choice(_STEPS), multiple=True, default=_STEPS)
@click.option("--stories", type=click.IntRange(1), help="Make timelines of the first few stories only.")
def main(data: Path, location: str, sizes: tuple[int, ...], steps: tuple[str, ...], stories: int | None) -> None:
    if "ingest" in steps:
        with Archive(location, create=True) as archive:
            if archive.search("*", limit=0).total:
                raise click.ClickException(f"{location} has articles: name a new archive, or choose steps with --only")
        growth.build(data / "archives" / "current-events.jsonl.gz", location, sorted(set(sizes)))
    if "search" in steps:
        questions.time_searches(location)
    if "pages" in steps:
        questions.time_pages(location)
    if "timelines" in steps:
        questions.time_timelines(location, data / "stories" / "landmarks.jsonl", stories)


if __name__ == "__main__":
    main()
