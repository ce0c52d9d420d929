import click

from tasks.archive import Archive
from timeloom.cli import common


@click.command()
@click.argument("query")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@common.archive_option
def remove(query: str, yes: bool, location: str) -> None:
    """Delete the articles that match a query."""
    with Archive(location) as archive:
        if not yes and (total := archive.search(query, limit=0).total):
            click.confirm(f"Delete {total:,} articles for good? (--yes skips this question)", abort=True, err=True)
        common.say(f"{archive.remove(query)} removed")
