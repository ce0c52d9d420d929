"""Options and output that commands share. Results go to stdout; progress and notes go to stderr."""

import contextlib
import itertools
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import click
import msgspec

from indexer.disk import writing_whole
from indexer.readers.options import Advice
from indexer.records import Notice
from summarizer.exports import FORMATS
from summarizer.exports.data import as_json
from summarizer.exports.safety import without_controls
from summarizer.results.base import Result
from summarizer.results.summary import Summary
from tasks.notes import LABEL
from tasks.options import Option, options_of
from tasks.requests import IngestRequest
from timeloom.cli import interrupts, streams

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


_FLAGS = {
    Advice.TEXT_COLUMN: "--map text=COLUMN",
    Advice.DATE_COLUMN: "--map published=COLUMN",
    Advice.DATE_ORDER: "--date-order day-first or --date-order month-first",
}


def together(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def request_options(request_class: type, *names: str) -> Callable[[Command], Command]:
    """The flags for a request's options: those that are named, or else all."""
    options = options_of(request_class)
    return together(*(_flag(options[name]) for name in names or options))


def _flag(option: Option) -> Callable[[Command], Command]:
    is_number = option.type in (int, int | None)
    return click.option(
        option.flag,
        option.name,
        type=click.Choice(option.choices) if option.choices else click.IntRange(1) if is_number else None,
        is_flag=option.type is bool or None,
        default=option.default,
        multiple=option.is_repeated,
        metavar=option.metavar,
        help=option.help,
    )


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
text_or_json_option = click.option("--format", type=click.Choice(("text", "json")), default="text")
names_option = click.option("--names", metavar="rules|spacy:PIPELINE|none", help="How names are found.")
output_options = together(
    click.option("--format", type=click.Choice(FORMATS), default="text"),
    click.option("--output", type=click.Path(dir_okay=False, path_type=Path), help="Write to this file."),
)
reading_options = together(
    click.option(
        "--map", "columns", multiple=True, callback=_columns, metavar="FIELD=COLUMN", help="Name an unusual column."
    ),
    request_options(IngestRequest, "date_order"),
)


def show(result: Result, format: str, output: Path | None) -> None:
    exported = result.export(format, output)
    if output is None and isinstance(exported, bytes):
        if sys.stdout and sys.stdout.isatty():
            raise click.UsageError(f"A terminal cannot show {format}: name a file with --output.")
        streams.write(exported)
    elif output is None and isinstance(exported, str):
        streams.write(exported if format == "text" else exported.encode())
    for text in result.notes:
        note(text)


@contextlib.contextmanager
def writer(output: str | None) -> Iterator[Callable[[bytes], object]]:
    """For output that is written piece by piece. With no file, or with -, it goes to stdout."""
    if output is None or output == "-":
        yield streams.write
    else:
        with writing_whole(output) as file:
            yield file.write


def show_json(value: object) -> None:
    streams.write(as_json(msgspec.to_builtins(value)).encode())


def saving(title: str | None) -> contextlib.AbstractContextManager[None]:
    """Around work that ends by saving its result, if it is given a title."""
    return interrupts.leaving_if(title, "`timeloom saved list` shows whether it had been saved by then.")


def note_saved(result: Summary) -> None:
    if result.saved_id:
        note(f"Saved as {result.saved_id}. `timeloom saved` shows, edits and updates it.")


def say(text: str) -> None:
    streams.write(without_controls(text) + "\n")


def note(text: str) -> None:
    streams.write_note(text)


def note_notice(notice: Notice) -> None:
    flag = next((f", with {flag}" for advice, flag in _FLAGS.items() if notice.message.endswith(advice)), "")
    note(f"{notice.place}: {notice.trouble}{notice.message and ': '}{notice.message}{flag}")


class ProgressBar:
    """Call it with a stage and the part that is done. It shows only on a terminal, but its notes always print."""

    def __init__(self, bar: Any) -> None:
        self._bar = bar

    def __call__(self, stage: str, done: float | None) -> None:
        if not self._bar.disable:
            self._bar.bar_format = "{desc} [{elapsed}]" if done is None else "{desc} {bar:30} {percentage:.0f}%"
            self._bar.set_description_str(without_controls(stage), refresh=False)
            self._bar.update((done or 0) - self._bar.n)

    def note(self, text: str) -> None:
        self._bar.clear()
        note(LABEL + text)


@contextlib.contextmanager
def progress_bar() -> Iterator[ProgressBar]:
    from tqdm import tqdm

    with tqdm(total=1, leave=False, disable=None, delay=0.5, miniters=0, bar_format="{desc} [{elapsed}]") as bar:
        yield ProgressBar(bar)
