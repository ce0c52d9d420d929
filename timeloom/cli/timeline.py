from pathlib import Path
from typing import Any

import click

from tasks import requests
from tasks.archive import Archive
from timeloom.cli import common


@click.command(cls=common.QueryCommand)
@click.argument("query")
@common.range_options
@click.option("--dates", type=click.IntRange(1), help="How many entries.  [default: to suit the material]")
@click.option("--sentences", type=click.IntRange(1), default=1, help="How many sentences a date.")
@click.option("--pin", "pins", multiple=True, metavar="DATE", help="A date that must appear.")
@click.option("--reject", "rejects", multiple=True, metavar="DATE", help="A date that must not appear.")
@click.option("--precision", type=click.Choice(requests.PRECISIONS), default="auto", help="The unit of an entry.")
@click.option("--method", type=click.Choice(requests.TIMELINE_METHODS), default="hetertls")
@click.option("--encoder", type=click.Choice(requests.ENCODERS), default="cnn-lstm", help="How sentences are read.")
@click.option("--kernel", type=click.Choice(requests.KERNELS), default="torch", help="What computes the attention.")
@common.device_option
@common.output_options
@common.archive_option
@common.broker_option
def timeline(query: str, format: str, output: Path | None, location: str, broker: str | None, **options: Any) -> None:
    """Summarize the matching articles as a timeline."""
    with Archive(location, broker=broker) as archive, common.progress_bar() as progress:
        result = archive.timeline(query, progress=progress, **options)
    common.show(result, format, output)
