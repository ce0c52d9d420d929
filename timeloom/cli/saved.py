from pathlib import Path
from typing import Any

import click

from summarizer.exports.wording import cite, date_words, readable
from summarizer.plurals import counted
from summarizer.results.timeline import Entry
from tasks.archive import Archive
from tasks.documents.edits import Edit
from tasks.documents.saved import SavedWork
from tasks.documents.shelf import Shelf
from tasks.documents.updates import news
from timeloom.cli import common, interrupts

_id_argument = click.argument("saved_id", metavar="ID")


@click.group()
def saved() -> None:
    """List, show, edit, update and delete saved timelines and comparisons."""


@saved.command("list")
@common.text_or_json_option
@common.archive_option
def list_saved(format: str, location: str) -> None:
    """List saved work, the last to be changed first."""
    with Archive(location) as archive:
        found = archive.saved.list()
    if format == "json":
        common.show_json(found)
        return
    for work in found:
        about = ", ".join(filter(None, (work.query, work.copy_of and f"a copy of {work.copy_of}")))
        common.say(f"{work.id}  {work.saved_at:%Y-%m-%d %H:%M}  {work.kind:10}  {work.title or 'Draft'}  ({about})")
    if not found:
        common.note("Nothing is saved yet. Add --save TITLE to `timeloom timeline` or `timeloom compare`.")


@saved.command()
@_id_argument
@click.option("--version", type=int, metavar="N", help="Show an earlier version.")
@common.output_options
@common.archive_option
def show(saved_id: str, version: int | None, format: str, output: Path | None, location: str) -> None:
    """Show or export saved work, with its edits."""
    with Archive(location) as archive:
        common.show(archive.saved.show(saved_id, version=version), format, output)
        if reasons := news(Shelf(archive.store.ledger).get(saved_id).document, archive.store):
            common.note(f"{' '.join(reasons)} Run: timeloom saved update {saved_id}")


@saved.command()
@_id_argument
@common.request_options(Edit)
@common.output_options
@common.archive_option
def edit(saved_id: str, format: str, output: Path | None, location: str, **options: Any) -> None:
    """Change what the options name, and show the result. An ENTRY is named by its date or its id."""
    with Archive(location) as archive:
        common.show(_for_quick_change(archive).edit(saved_id, **options), format, output)


@saved.command()
@_id_argument
@common.text_or_json_option
@common.archive_option
def history(saved_id: str, format: str, location: str) -> None:
    """List its versions. `edit --restore N` goes back to one."""
    with Archive(location) as archive:
        versions = archive.saved.history(saved_id)
    if format == "json":
        common.show_json(versions)
        return
    for found in versions:
        common.say(
            f"{found.version:4}  {found.saved_at:%Y-%m-%d %H:%M}  {'Refused: ' * found.is_refused}{found.summary}"
        )


@saved.command()
@_id_argument
@click.option("--query", default="", help="Look with other words than the timeline's own.")
@click.option("--take", multiple=True, metavar="ENTRY_ID", help="Add this suggestion to the timeline.")
@click.option("--leave", multiple=True, metavar="ENTRY_ID", help="Do not suggest this again.")
@common.text_or_json_option
@common.archive_option
@common.broker_option
def suggest(
    saved_id: str,
    query: str,
    take: tuple[str, ...],
    leave: tuple[str, ...],
    format: str,
    location: str,
    broker: str | None,
) -> None:
    """Offer further events, led by what is pinned and removed."""
    with Archive(location, broker=broker) as archive:
        offered = {entry.id: entry for entry in archive.saved.suggest(saved_id, query=query)}
        if unknown := sorted({*take, *leave} - offered.keys()):
            raise click.UsageError(f"{unknown[0]} is not among the suggestions now: list them again.")
        if take or leave:
            taken, left = ([offered.pop(key) for key in keys if key in offered] for keys in (take, leave))
            _for_quick_change(archive).edit(saved_id, take=taken, leave=left)
    if format == "json":
        common.show_json(list(offered.values()))
    else:
        _print_entries(counted(len(offered), "suggestion"), list(offered.values()))


@saved.command()
@_id_argument
@click.option("--accept", is_flag=True, help="Add the proposed events, and quote changed sources as they now read.")
@common.text_or_json_option
@common.archive_option
@common.broker_option
def update(saved_id: str, accept: bool, format: str, location: str, broker: str | None) -> None:
    """Propose the events in new articles, and flag entries whose source was corrected or removed."""
    aftermath = f"`timeloom saved history {saved_id}` shows whether the update had been accepted by then."
    with Archive(location, broker=broker) as archive, interrupts.leaving_if(accept, aftermath):
        found = archive.saved.update(saved_id, accept=accept)
    if format == "json":
        common.show_json(found)
    else:
        common.say(f"{counted(found.arrived, 'article')} of its story arrived since it was last checked.")
        _print_entries(f"{counted(len(found.proposed), 'event')} {'added' if accept else 'proposed'}", found.proposed)
        _print_entries(f"{counted(len(found.changed), 'entry', 'entries')} with a changed source", found.changed)
    for note in found.notes:
        common.note(note)
    if (found.proposed or found.changed) and not accept:
        common.note("Nothing has changed yet. To accept all of this, add --accept.")


@saved.command()
@_id_argument
@click.argument("title")
@common.archive_option
def copy(saved_id: str, title: str, location: str) -> None:
    """Copy saved work under another title, and print the copy's id."""
    with Archive(location) as archive:
        common.say(str(_for_quick_change(archive).copy(saved_id, title).saved_id))


@saved.command()
@_id_argument
@common.text_or_json_option
@common.archive_option
def delete(saved_id: str, format: str, location: str) -> None:
    """Delete saved work and its history, for good."""
    with Archive(location) as archive:
        deleted = _for_quick_change(archive).delete(saved_id)
    if format == "json":
        common.show_json(deleted)
    else:
        common.say(f"Deleted {deleted.title or 'the draft'}")


def _for_quick_change(archive: Archive) -> SavedWork:
    work = archive.saved  # A server may be slow to answer, so this can still be interrupted.
    interrupts.ignore()
    return work


def _print_entries(heading: str, entries: list[Entry]) -> None:
    common.say(f"\n{heading}")
    for entry in entries:
        common.say(f"  {entry.id}  {date_words(entry.date)}")
        for quote in entry.sentences:
            common.say(f"    {readable(quote.text, quote.language)} ({cite(quote).details})")
        for quote in entry.alternatives if any(quote.source_change for quote in entry.sentences) else ():
            common.say(f"    It now reads: {readable(quote.text, quote.language)}")
