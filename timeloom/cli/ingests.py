import click

from tasks.archive import Archive
from timeloom.cli import common


@click.command()
@common.text_or_json_option
@common.archive_option
def ingests(format: str, location: str) -> None:
    """List the archive's ingests, the latest first."""
    with Archive(location) as archive:
        listed = archive.ingests()
    if format == "json":
        common.show_json({"ingests": listed})
        return
    for past in listed:
        common.say(f"{past.id}  {past.state:10}  {past.stored:7,} stored  {past.present:7,} present  {past.files}")
    if not listed:
        common.note("The archive has no record of an ingest.")
