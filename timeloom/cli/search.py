from pathlib import Path
from typing import Any

import click

from tasks.archive import Archive
from tasks.requests import SearchRequest
from tasks.search.stories.question import is_plain
from timeloom.cli import common


@click.command(cls=common.QueryCommand)
@click.argument("query")
@click.option("--limit", type=click.IntRange(0), default=10, help="How many hits to show.")
@click.option("--all", "everything", is_flag=True, help="Show every hit.")
@click.option("--oldest-first", is_flag=True, help="Instead of the newest first.")
@common.request_options(SearchRequest)
@common.output_options
@common.archive_option
def search(
    query: str, limit: int, everything: bool, format: str, output: Path | None, location: str, **options: Any
) -> None:
    """List the articles that match a query, or those of the story that it is about."""
    with Archive(location) as archive:
        result = archive.search(query, limit=None if everything else limit, **options)
    common.show(result, format, output)
    if len(result.hits) < result.total:
        common.note(f"Showing {len(result.hits):,} of {result.total:,} hits: --all gives every one.")
    if not result.total and options["match"] == "exact" and is_plain(query):
        common.note("Every word must match: --match story finds the articles that the words are about.")
