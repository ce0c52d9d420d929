import contextlib
import tempfile
from pathlib import Path

import click

from tasks.archive import Archive
from tasks.demo import DEMO_QUERY, TIMELINE_QUERIES, load_sample
from tasks.requests import TimelineRequest
from timeloom.cli import common


@click.command(cls=common.QueryCommand)
@click.argument("query", default=DEMO_QUERY)
@click.option("--dates", type=click.IntRange(1), default=8, help="How many entries.")
@common.request_options(TimelineRequest, "method")
@common.output_options
# TIMELOOM_ARCHIVE is not read: the sample must not slip into somebody's working archive.
@click.option("--archive", "location", metavar="FOLDER|URL", help="Keep the sample here.  [default: a temporary one]")
def demo(query: str, dates: int, method: str, format: str, output: Path | None, location: str | None) -> None:
    """Ingest the built-in sample and print a timeline of it.

    The sample's reports were written for Timeloom. They cover the Chilean mine rescue of 2010, the Thai cave rescue
    of 2018 and the Suez Canal blockage of 2021.
    """
    place = contextlib.nullcontext(location) if location else tempfile.TemporaryDirectory(prefix="timeloom-demo-")
    with place as folder, Archive(folder) as archive:
        common.note(f"Sample reports, written for Timeloom: {load_sample(archive)}")
        with common.progress_bar() as progress:
            result = archive.timeline(query, dates=dates, method=method, progress=progress)
    others = " or ".join(f'timeloom demo "{other}"' for other in TIMELINE_QUERIES if other != query)
    common.show(result, format, output)
    common.note(f"For another story, try {others}")
