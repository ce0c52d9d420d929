from pathlib import Path

import click

from tasks.archive import Archive
from timeloom.cli import common, merges


@click.command(cls=common.QueryCommand)
@click.argument("query", required=False)
@merges.options("source")
@common.output_options
@common.archive_option
def sources(
    query: str | None,
    merge: merges.Pair | None,
    unmerge: str | None,
    format: str,
    output: Path | None,
    location: str,
) -> None:
    """List the sources of the articles that match a query, or of all, and say which may be one outlet."""
    is_change = merges.are_asked("source", query, merge, unmerge)
    with Archive(location) as archive:
        if is_change:
            merges.change("source", merge, unmerge, archive.merge_sources, archive.unmerge_source)
        else:
            common.show(archive.sources("*" if query is None else query), format, output)
