from pathlib import Path
from typing import Any

import click

from tasks.archive import Archive
from tasks.requests import TimelineRequest
from timeloom.cli import common


@click.command(cls=common.QueryCommand)
@click.argument("query")
@common.request_options(TimelineRequest)
@common.output_options
@common.archive_option
@common.broker_option
def timeline(query: str, format: str, output: Path | None, location: str, broker: str | None, **options: Any) -> None:
    """Tell a story as a timeline. Ask in plain words, or write an exact query."""
    with Archive(location, broker=broker) as archive, common.progress_bar() as progress, common.saving(options["save"]):
        result = archive.timeline(query, progress=progress, on_note=progress.note, **options)
    common.note_saved(result)
    common.show(result, format, output)
    if result.story and result.story.articles:
        common.note("Not your story? --drop-term and --drop-article correct it, and --match exact needs every word.")
    elif result.story:
        common.note("For exact matching, add --match exact.")
