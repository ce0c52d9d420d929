import click

from summarizer.plurals import counted
from tasks.archive import Archive
from timeloom.cli import common, interrupts


@click.command()
@click.argument("ingest_id", metavar="[ID]", required=False)
@click.option("--yes", is_flag=True, help="Do not ask first.")
@common.archive_option
def undo(ingest_id: str | None, yes: bool, location: str) -> None:
    """Take back the latest ingest, or one that `ingests` lists."""
    from tasks.upkeep.undoing import to_undo

    with Archive(location) as archive:
        past = to_undo(archive.store, ingest_id)
        common.note(f"Ingest {past.id} stored {counted(past.stored, 'article')} from {past.files}.")
        if not yes:
            click.confirm("Undo it? (--yes skips this question)", abort=True, err=True)
        aftermath = f"The ingest may be partly undone: `timeloom undo {past.id}` finishes, or says that it is done."
        with common.progress_bar() as progress, interrupts.leaving(aftermath):
            report = archive.undo(past.id, progress=progress)
    if report.kept:
        common.note(f"{report.kept} also came by another ingest, and are kept.")
    common.say(str(report))
