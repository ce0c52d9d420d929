"""The command line: a thin skin on `Archive`. The command `x` is the function `x` in the module `x`."""

import contextlib
import importlib
import sys
from collections.abc import Iterator
from typing import Any

import click

from indexer import disk
from indexer.errors import QueryError, TimeloomError
from summarizer.exports.safety import CONTROLS, without_controls
from timeloom.cli import streams
from timeloom.cli.text_arguments import taking_only_text

COMMANDS = (
    "demo", "ingest", "search", "similar", "count", "timeline", "compare", "saved", "names", "sources",
    "serve", "dates", "info", "ingests", "undo", "remove", "reindex", "migrate", "copy", "worker", "train",
)  # fmt: skip


class _Commands(click.Group):
    def main(self, *arguments: Any, **options: Any) -> Any:
        """On Windows, Click would turn the query `electio*` into the names of files. `Paths` expands what is a path."""
        options["windows_expand_args"] = False
        return super().main(*arguments, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        return taking_only_text(getattr(importlib.import_module(f"timeloom.cli.{cmd_name}"), cmd_name))

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        streams.prepare()
        with _explaining(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _explaining(ctx):
            return super().invoke(ctx)


@contextlib.contextmanager
def _explaining(ctx: click.Context) -> Iterator[None]:
    """An error that a user can act on becomes a line. What it quotes may hold escape codes, which are taken out."""
    try:
        yield
    except click.UsageError as error:
        if not CONTROLS.search(message := error.format_message()):
            raise
        raise click.UsageError(without_controls(message), error.ctx) from None
    except TimeloomError as error:
        pointer = f"\n{_pointer(error)}" if isinstance(error, QueryError) else ""
        raise click.ClickException(without_controls(f"{error}{pointer}")) from None
    except BrokenPipeError:  # As after `| head`.
        streams.give_up(sys.stdout)
        ctx.exit(0)
    except OSError as error:  # Of the help text, or of a temporary file.
        if not disk.lacks_room(error):
            raise
        streams.give_up(sys.stdout)
        problem = f"Cannot write {error.filename or 'a file'}: {disk.cause(error)}"
        raise click.ClickException(without_controls(problem)) from None


def _pointer(error: QueryError) -> str:
    from wcwidth import wcswidth

    start = max(0, error.position - 60)
    shown = "".join(letter if letter.isprintable() else " " for letter in error.query[start : start + 76])
    return f"  {shown}\n  {' ' * wcswidth(shown[: error.position - start])}^"


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(package_name="timeloom")
def main() -> None:
    """Search a news archive, and summarize it as timelines."""
