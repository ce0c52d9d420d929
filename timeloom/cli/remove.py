import click

from indexer.stores import is_url
from summarizer.plurals import counted
from tasks.archive import Archive
from tasks.search.queries import resolve
from timeloom.cli import common, interrupts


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
        matching = resolve(query, archive.store)  # Once the articles are gone, a name in it may be read otherwise.
        try:
            with common.progress_bar() as progress:
                count = archive.remove(query, progress=progress)
                interrupts.ignore()
        except KeyboardInterrupt:  # It may have come at any moment, so the archive is asked how far it got.
            interrupts.ignore()
            if left := archive.store.count(matching):
                raise interrupts.Interrupted(_progress_in_words(found.total, left, location)) from None
            count = found.total
    common.say(f"{count} removed")


def _progress_in_words(total: int, left: int, location: str) -> str:
    done = f"{total - left:,} of the {total:,} articles were removed." if left < total else "Nothing was removed."
    return f"{done} The server may still finish the batch that it was sent." if is_url(location) else done
