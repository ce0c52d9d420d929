"""Standard output and error. Output is written whole or fails aloud, and no text can work the terminal."""

import contextlib
import errno
import io
import logging
import os
import sys
from typing import TextIO

import click

from indexer import disk
from indexer.errors import InputError
from summarizer.exports.safety import without_controls

_IS_WINDOWS = os.name == "nt"


def prepare() -> None:
    """Under PYTHONUNBUFFERED, Python takes a write that found room for only a part as done. A buffer does not."""
    if isinstance(getattr(sys.stdout, "buffer", None), io.RawIOBase):
        out = sys.stdout
        sys.stdout = os.fdopen(out.fileno(), "w", encoding=out.encoding, errors=out.errors, closefd=False)
    if _IS_WINDOWS and isinstance(sys.stdout, io.TextIOWrapper) and "PYTHONIOENCODING" not in os.environ:
        sys.stdout.reconfigure(encoding="utf-8")  # A file or a pipe would get a code page, which lacks most letters.
    logging.setLogRecordFactory(_HarmlessRecord)


def write(content: str | bytes) -> None:
    """Text is for the terminal, and gets its encoding. Bytes are a file's."""
    if sys.stdout is None:
        raise InputError("Cannot write the output: stdout is closed")
    if isinstance(content, str):
        encoding = sys.stdout.encoding or "utf-8"
        content = content.encode(encoding, "replace").decode(encoding)
    try:
        click.echo(content, nl=False)
    except BrokenPipeError:
        raise
    except OSError as error:
        if _IS_WINDOWS and error.errno == errno.EINVAL:  # Its word for a pipe whose reader has left.
            raise BrokenPipeError from None
        give_up(sys.stdout)
        raise InputError(f"Cannot write the output: {disk.cause(error)}") from None


def write_note(text: str) -> None:
    """A note that nobody can read is no reason to stop the work."""
    try:
        click.echo(without_controls(text), err=True)
    except OSError:
        give_up(sys.stderr)


def give_up(stream: TextIO) -> None:
    """Or Python would try what is left in its buffer again as it exits, and print that failure too."""
    with contextlib.suppress(io.UnsupportedOperation):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


class _HarmlessRecord(logging.LogRecord):
    def getMessage(self) -> str:  # noqa: N802
        return without_controls(super().getMessage())
