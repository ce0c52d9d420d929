from pathlib import Path

import click

from tasks.archive import Archive
from timeloom.cli import common


@click.command()
@click.argument("article_id")
@click.option("--limit", type=click.IntRange(0), default=10, help="How many articles to show.")
@common.output_options
@common.archive_option
def similar(article_id: str, limit: int, format: str, output: Path | None, location: str) -> None:
    """List the articles that are most like this one."""
    with Archive(location) as archive:
        result = archive.more_like(article_id, limit=limit)
    common.show(result, format, output)
