from pathlib import Path
from typing import Any

import click

from tasks.archive import Archive
from tasks.requests import NamesRequest
from timeloom.cli import common, merges


@click.command(cls=common.QueryCommand)
@click.argument("query", required=False)
@click.option("--limit", type=click.IntRange(0), default=20, help="How many names to show.")
@common.request_options(NamesRequest)
@merges.options("name")
@common.output_options
@common.archive_option
def names(
    query: str | None,
    limit: int,
    merge: merges.Pair | None,
    unmerge: str | None,
    format: str,
    output: Path | None,
    location: str,
    **options: Any,
) -> None:
    """List the people, places and organisations in the articles that match a query, or in all."""
    is_change = merges.are_asked("name", query, merge, unmerge)
    with Archive(location) as archive:
        if is_change:
            merges.change("name", merge, unmerge, archive.merge_names, archive.unmerge_name)
        else:
            result = archive.names("*" if query is None else query, limit=limit, **options)
            common.show(result, format, output)
            for suggestion in result.suggested_merges:
                common.note(str(suggestion))
