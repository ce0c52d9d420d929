import click

from tasks.archive import Archive
from timeloom.cli import common


@click.command()
@common.names_option
@common.archive_option
def reindex(names: str | None, location: str) -> None:
    """Index the words and find sentences, dates and names anew."""
    with Archive(location) as archive, common.progress_bar() as progress:
        count = archive.reindex(names=names, progress=progress)
    common.say(f"{count} reindexed")
