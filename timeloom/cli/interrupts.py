"""Ctrl+C in a command that changes something. "Aborted!" alone would say that it had changed nothing."""

import contextlib
import signal
import threading
from collections.abc import Iterator

import click

from timeloom.cli import streams


class Interrupted(click.ClickException):
    def show(self, file: object = None) -> None:
        streams.write_note(f"\nInterrupted. {self.message}")


@contextlib.contextmanager
def leaving(aftermath: str) -> Iterator[None]:
    """For long work, where `aftermath` holds wherever it is stopped. Once it is done, the command runs to its end."""
    try:
        yield
        ignore()
    except KeyboardInterrupt:
        ignore()
        raise Interrupted(aftermath) from None


def leaving_if(is_changing: object, aftermath: str) -> contextlib.AbstractContextManager[None]:
    return leaving(aftermath) if is_changing else contextlib.nullcontext()


def ignore() -> None:
    """For the rest of the command, which has only a quick change or the report on one left to make."""
    if threading.current_thread() is threading.main_thread():
        before = signal.signal(signal.SIGINT, signal.SIG_IGN)
        click.get_current_context().find_root().call_on_close(lambda: signal.signal(signal.SIGINT, before))
