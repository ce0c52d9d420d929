import click

from tasks.archive import Archive
from timeloom.cli import common, interrupts


@click.command()
@common.names_option
@common.archive_option
def reindex(names: str | None, location: str) -> None:
    """Index the words and find sentences, dates and names anew, and any missing language."""
    aftermath = "Every article can still be searched: run the command again to finish."
    with Archive(location) as archive, common.progress_bar() as progress, interrupts.leaving(aftermath):
        count = archive.reindex(names=names, progress=progress)
    common.say(f"{count} reindexed")
