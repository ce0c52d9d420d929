import click

from tasks.archive import Archive
from timeloom.cli import common, interrupts


@click.command()
@click.argument("destination")
@common.archive_option
def copy(destination: str, location: str) -> None:
    """Copy an archive, with its saved work, to a folder or a server."""
    aftermath = "The copy may be incomplete: run the command again to finish it."
    with Archive(location) as archive, common.progress_bar() as progress, interrupts.leaving(aftermath):
        count = archive.copy(destination, progress=progress, on_note=progress.note)
    common.say(f"{count} copied")
