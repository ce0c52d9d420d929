import click

from summarizer.plurals import counted
from tasks.archive import Archive
from timeloom.cli import common


# Not a QueryCommand: a mistyped option, read as a query that starts with a minus sign, would match nearly everything.
@click.command()
@click.argument("query")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@common.archive_option
def remove(query: str, yes: bool, location: str) -> None:
    """Delete the articles that match a query."""
    with Archive(location) as archive:
        found = archive.search(query, limit=0)
        for note in found.notes:
            common.note(note)
        if found.total and not yes:
            question = f"Delete {counted(found.total, 'article')} for good? (--yes skips this question)"
            click.confirm(question, abort=True, err=True)
        with common.progress_bar() as progress:
            count = archive.remove(query, progress=progress)
    common.say(f"{count} removed")
