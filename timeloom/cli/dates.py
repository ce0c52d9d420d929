import json
from collections.abc import Iterator
from typing import Any

import click

from indexer.detector import Detector
from indexer.languages import for_code
from indexer.readers import ReadOptions, read
from indexer.records import Article, Trouble
from tasks.requests import IngestRequest
from timeloom.cli import common
from timeloom.cli.paths import Paths


@click.command()
@click.argument("paths", cls=Paths, nargs=-1, required=True, metavar="FILE...")
@common.reading_options
@common.request_options(IngestRequest, "language")
@click.option("--output", type=click.Path(dir_okay=False, allow_dash=True), help="Write to this file.")
def dates(paths: tuple[str, ...], output: str | None, **options: Any) -> None:
    """Print the dates in each document, as JSON Lines."""
    from indexer.identity import own_id  # It brings the name extractors, which `--help` has no use for.

    troubles = set()

    def articles() -> Iterator[Article]:
        previous = None
        for record in read(paths, ReadOptions(verbatim=True, **options)):
            if isinstance(record, Article):
                yield record
            elif record != previous:
                common.note_notice(previous := record)
                troubles.add(record.trouble)

    with common.writer(output) as write:
        for article in Detector().with_languages(articles()):
            found = [
                {"start": start, "end": end, "text": article.text[start:end], "value": period.iso}
                for start, end, period in for_code(article.language).find_dates(article.text, article.published)
            ]
            write(json.dumps({"id": own_id(article), "dates": found}).encode() + b"\n")
    raise SystemExit(1 if Trouble.FAILED in troubles else 0)
