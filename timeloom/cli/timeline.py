from pathlib import Path
from typing import Any

import click

from tasks.archive import Archive
from tasks.requests import TimelineRequest
from timeloom.cli import common


@click.command(cls=common.QueryCommand)
@click.argument("query")
@common.request_options(TimelineRequest)
@common.output_options
@common.archive_option
@common.broker_option
def timeline(query: str, format: str, output: Path | None, location: str, broker: str | None, **options: Any) -> None:
    """Summarize the matching articles as a timeline."""
    with Archive(location, broker=broker) as archive, common.progress_bar() as progress:
        result = archive.timeline(query, progress=progress, on_note=progress.note, **options)
    common.show(result, format, output)
