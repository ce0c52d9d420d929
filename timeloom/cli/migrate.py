import click

from tasks.archive import Archive
from timeloom.cli import common, interrupts


@click.command()
@common.archive_option
def migrate(location: str) -> None:
    """Bring an archive to the newest stored format."""
    with Archive(location) as archive:
        with common.progress_bar() as progress, interrupts.leaving("Nothing is lost: the next run goes on from here."):
            count = archive.migrate(progress=progress)
        common.say(f"{count} migrated; {archive.store.location} has format {archive.store.format_version}")
