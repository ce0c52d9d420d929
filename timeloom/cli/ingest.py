from collections import Counter
from typing import Any

import click

from indexer.readers import ReadOptions, read
from indexer.records import Notice, Trouble
from tasks.archive import Archive
from tasks.requests import IngestRequest
from timeloom.cli import common, interrupts
from timeloom.cli.paths import Paths


@click.command()
@click.argument("paths", cls=Paths, nargs=-1, required=True, metavar="PATH...")
@click.option("--collection", multiple=True, metavar="NAME", help="Put the articles in this collection.")
@common.reading_options
@common.request_options(IngestRequest, "language")
@click.option("--replace", is_flag=True, help="Drop the earlier version of an article that arrives corrected.")
@click.option("--dry-run", is_flag=True, help="Show what would be read, and store nothing.")
@common.names_option
@common.archive_option
@common.broker_option
def ingest(paths: tuple[str, ...], dry_run: bool, location: str, broker: str | None, **options: Any) -> None:
    """Store the articles in files and folders."""
    if dry_run:
        raise SystemExit(
            _preview(paths, ReadOptions(options["columns"], options["date_order"], language=options["language"]))
        )
    aftermath = "What was stored is kept, and `timeloom ingests` counts it: run the command again to finish."
    with Archive(location, broker=broker) as archive, common.progress_bar() as progress, interrupts.leaving(aftermath):
        report = archive.ingest(*paths, progress=progress, on_note=progress.note, **options)
    for notice in report.notices:
        if notice.trouble is not Trouble.EMPTY:
            common.note_notice(notice)
    if report.bad_dates:
        common.note(f"{report.bad_dates} had a date that could not be read, and are kept undated.")
    if report.renamed:
        common.note(f"{report.renamed} had an id that another article has, and are kept under a longer one.")
    if report.corrected:
        common.note(f"{report.corrected} took the place of an earlier version.")
    common.say(str(report))
    raise SystemExit(1 if report.failed else 0)


def _preview(paths: tuple[str, ...], options: ReadOptions) -> int:
    counts: Counter[str] = Counter()
    previous = None
    for record in read(paths, options, lambda table: common.note(f"{table.place}: {table}")):
        if isinstance(record, Notice):
            counts[record.trouble] += 1
            if record != previous:
                common.note_notice(record)
            previous = record
        else:
            counts["read"] += 1
            heading = " ".join((record.title or record.text)[:100].split())
            common.say(f"{record.published or 'undated'!s:10}  {len(record.text.split()):6} words  {heading}")
    common.say(f"{counts['read']} would be read, {counts[Trouble.EMPTY]} empty, {counts[Trouble.FAILED]} failed")
    return 1 if counts[Trouble.FAILED] else 0
