from pathlib import Path
from typing import Any

import click

from tasks import requests
from tasks.archive import Archive
from timeloom.cli import common


@click.command(cls=common.QueryCommand)
@click.argument("query_a")
@click.argument("query_b")
@common.range_options
@click.option("--sentences", type=click.IntRange(1), default=10, help="How many sentences a side.")
@click.option("--method", type=click.Choice(requests.COMPARISON_METHODS), default="d-apmrrw")
@common.device_option
@common.output_options
@common.archive_option
@common.broker_option
def compare(format: str, output: Path | None, location: str, broker: str | None, **options: Any) -> None:
    """Set two topics or groups against each other over time."""
    with Archive(location, broker=broker) as archive, common.progress_bar() as progress:
        result = archive.compare(progress=progress, **options)
    common.show(result, format, output)
