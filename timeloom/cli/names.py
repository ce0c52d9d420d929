from pathlib import Path
from typing import Any

import click

from tasks.archive import Archive
from tasks.requests import NamesRequest
from timeloom.cli import common, interrupts


@click.command(cls=common.QueryCommand)
@click.argument("query", required=False)
@click.option("--limit", type=click.IntRange(0), default=20, help="How many names to show.")
@common.request_options(NamesRequest)
@click.option("--merge", nargs=2, metavar="NAME INTO", help="From now on, count and find NAME as INTO.")
@click.option("--unmerge", metavar="NAME", help="Undo the merge of NAME.")
@common.output_options
@common.archive_option
def names(
    query: str | None,
    limit: int,
    merge: tuple[str, str] | None,
    unmerge: str | None,
    format: str,
    output: Path | None,
    location: str,
    **options: Any,
) -> None:
    """List the people, places and organisations in the articles that match a query, or in all."""
    common.only_one_of(query, merge, unmerge, "name")
    with Archive(location) as archive:
        if merge or unmerge is not None:
            interrupts.ignore()
        if merge:
            common.say(f"{merge[0]} now counts as {archive.merge_names(*merge)}")
        elif unmerge is not None:
            archive.unmerge_name(unmerge)
            common.say(f"{unmerge} is a name of its own again")
        else:
            result = archive.names("*" if query is None else query, limit=limit, **options)
            common.show(result, format, output)
            for suggestion in result.suggested_merges:
                common.note(str(suggestion))
