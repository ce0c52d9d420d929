from pathlib import Path
from typing import Any

import click

from tasks.archive import Archive
from tasks.requests import ComparisonRequest
from timeloom.cli import common


@click.command(cls=common.QueryCommand)
@click.argument("query_a")
@click.argument("query_b")
@common.request_options(ComparisonRequest)
@common.output_options
@common.archive_option
@common.broker_option
def compare(format: str, output: Path | None, location: str, broker: str | None, **options: Any) -> None:
    """Set two topics or groups against each other over time."""
    with Archive(location, broker=broker) as archive, common.progress_bar() as progress, common.saving(options["save"]):
        result = archive.compare(progress=progress, on_note=progress.note, **options)
    common.note_saved(result)
    common.show(result, format, output)
