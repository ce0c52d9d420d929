from pathlib import Path

import click

from tasks.archive import Archive
from timeloom.cli import common, interrupts


@click.command(cls=common.QueryCommand)
@click.argument("query", required=False)
@click.option("--merge", nargs=2, metavar="SOURCE INTO", help="From now on, count and find SOURCE as INTO.")
@click.option("--unmerge", metavar="SOURCE", help="Undo the merge of SOURCE.")
@common.output_options
@common.archive_option
def sources(
    query: str | None,
    merge: tuple[str, str] | None,
    unmerge: str | None,
    format: str,
    output: Path | None,
    location: str,
) -> None:
    """List the sources of the articles that match a query, or of all, and say which may be one outlet."""
    common.only_one_of(query, merge, unmerge, "source")
    with Archive(location) as archive:
        if merge or unmerge is not None:
            interrupts.ignore()
        if merge:
            common.say(f"{merge[0]} now counts as {archive.merge_sources(*merge)}")
        elif unmerge is not None:
            archive.unmerge_source(unmerge)
            common.say(f"{unmerge} is a source of its own again")
        else:
            common.show(archive.sources("*" if query is None else query), format, output)
