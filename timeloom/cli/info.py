from typing import TYPE_CHECKING

import click

from indexer.languages.codes import NAMES
from indexer.periods import Period
from indexer.stores.formats import ARTICLES_FORMAT
from tasks.archive import Archive
from timeloom.cli import common

if TYPE_CHECKING:
    from tasks.upkeep.info import ArchiveInfo


@click.command()
@common.text_or_json_option
@common.archive_option
def info(format: str, location: str) -> None:
    """Say what an archive holds."""
    with Archive(location) as archive:
        about = archive.info()
    if format == "json":
        common.show_json(about)
    else:
        _describe(about)
    if about.format_version < ARTICLES_FORMAT:
        common.note(f"`timeloom migrate`, or the next write of articles, brings it to format {ARTICLES_FORMAT}.")
    if unknown := about.articles - sum(about.languages.values()):
        common.note(f"{unknown:,} have no language, and are read as English: `timeloom reindex` detects it.")
    for note in about.notes:
        common.note(note)


def _describe(about: "ArchiveInfo") -> None:
    common.say(f"{about.location} (format {about.format_version})")
    common.say(f"Articles: {about.articles:,}" + (f", {about.undated:,} of them undated" if about.undated else ""))
    if about.first and about.last:
        common.say(f"Published: {Period.parse(about.first).words} to {Period.parse(about.last).words}")
    for heading, counts in (
        ("Collections", about.collections),
        ("Sources", about.sources),
        ("Sections", about.sections),
        ("Languages", {f"{NAMES.get(code, code)} [{code}]": count for code, count in about.languages.items()}),
    ):
        if counts:
            common.say(f"{heading}: " + ", ".join(f"{value} ({count:,})" for value, count in counts.items()))
    common.say(f"Names found by: {about.name_extractor}")
