"""Options and output that commands share. Results go to stdout; progress and notes go to stderr."""

import contextlib
import itertools
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

import click

from indexer.records import Notice
from summarizer.corpus import Progress
from summarizer.exports import FORMATS
from summarizer.exports.safety import inert
from summarizer.results.base import Result
from tasks.notes import is_note
from tasks.requests import DATE_ORDERS, DEVICES

Command = TypeVar("Command", bound=Callable[..., None])

_OPTION = re.compile(r"--[^=]+|-[a-zA-Z]$")


class QueryCommand(click.Command):
    """Its queries may start with a minus sign, as in `-oil`. Two minus signs, or one and a letter, are an option."""

    ignore_unknown_options = True

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        known = [name for parameter in self.params for name in parameter.opts]
        for word in itertools.takewhile(lambda word: word != "--", args):
            if word in ctx.help_option_names:
                args = ["--help"]
                break
            if (option := _OPTION.match(word)) and option[0] not in known:
                raise click.NoSuchOption(option[0], possibilities=known, ctx=ctx)
        ctx.help_option_names = ["--help"]  # Or click would find -h in -chile.
        return super().parse_args(ctx, args)


def _together(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _columns(context: click.Context, option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    if malformed := next((pair for pair in pairs if "=" not in pair), None):
        raise click.BadParameter(f"write FIELD=COLUMN, not {malformed!r}")
    return dict(pair.split("=", 1) for pair in pairs)


archive_option = click.option(
    "--archive",
    "location",
    envvar="TIMELOOM_ARCHIVE",
    default="timeloom-archive",
    metavar="FOLDER|URL",
    show_envvar=True,
    help="The archive: a folder, or a search server's URL with a name.",
)
broker_option = click.option(
    "--broker", envvar="TIMELOOM_BROKER", metavar="URL", show_envvar=True, help="Redis URL: Celery workers do the work."
)
device_option = click.option("--device", type=click.Choice(DEVICES), default="auto", help="Where to compute.")
names_option = click.option("--names", metavar="rules|spacy:PIPELINE|none", help="How names are found.")
range_options = _together(
    click.option("--from", "start", metavar="DATE", help="The earliest date of an entry: 2010-04-20, 2010-04, 2010."),
    click.option("--to", "end", metavar="DATE", help="The latest date of an entry."),
)
output_options = _together(
    click.option("--format", type=click.Choice(FORMATS), default="text"),
    click.option("--output", type=click.Path(dir_okay=False, path_type=Path), help="Write to this file."),
)
reading_options = _together(
    click.option(
        "--map", "columns", multiple=True, callback=_columns, metavar="FIELD=COLUMN", help="Name an unusual column."
    ),
    click.option("--date-order", type=click.Choice(DATE_ORDERS), help="How to read dates such as 03/04/2021."),
)


def show(result: Result, format: str, output: Path | None) -> None:
    exported = result.export(format, output)
    if output is None:  # Text is for the terminal, in its encoding. The other formats are files, in UTF-8.
        click.echo(_encodable(exported) if format == "text" else exported.encode(), nl=False)
    for text in result.notes:
        note(text)


def say(text: str) -> None:
    click.echo(_encodable(inert(text)))


def note(text: str) -> None:
    click.echo(inert(text), err=True)


def note_notice(notice: Notice) -> None:
    note(f"{notice.place}: {notice.trouble}{notice.message and ': '}{notice.message}")


def _encodable(text: str) -> str:
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "replace").decode(encoding)


@contextlib.contextmanager
def progress_bar() -> Iterator[Progress]:
    """A bar on a terminal. A note is printed, on a terminal or not."""
    from tqdm import tqdm

    noted: set[str] = set()
    with tqdm(total=1, leave=False, disable=None, delay=0.5, miniters=0, bar_format="{desc} [{elapsed}]") as bar:

        def advance(stage: str, done: float | None) -> None:
            if is_note(stage) and stage not in noted:
                noted.add(stage)
                bar.clear()
                note(stage)
            elif not bar.disable:
                bar.bar_format = "{desc} [{elapsed}]" if done is None else "{desc} {bar:30} {percentage:.0f}%"
                bar.set_description_str(stage, refresh=False)
                bar.update((done or 0) - bar.n)

        yield advance
