"""Writing a file so that a full disk or an interruption costs nothing that was there."""

import contextlib
import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from indexer.errors import InputError

FULL = "disk full"
_FULL_NUMBERS = (errno.ENOSPC, errno.EDQUOT)
_STREAMS = ("/dev/", "/proc/")  # /dev/stdout may lead to a file that the shell has open, and will go on writing.


def lacks_room(error: OSError) -> bool:
    return error.errno in (*_FULL_NUMBERS, errno.EFBIG)


def cause(error: OSError) -> str:
    return FULL if error.errno in _FULL_NUMBERS else error.strerror or str(error)


def write_whole(path: str | Path, content: bytes) -> None:
    with writing_whole(path) as file:
        file.write(content)


@contextlib.contextmanager
def writing_whole(path: str | Path) -> Iterator[BinaryIO]:
    """What is written takes the place of any earlier file once the block has ended well, and not before."""
    try:
        with _replacing(Path(path).resolve()) if _can_be_replaced(Path(path)) else Path(path).open("wb") as file:
            yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"Cannot write {path}: {cause(error)}") from None


def _can_be_replaced(path: Path) -> bool:
    """A pipe or a device cannot, nor a file in a folder that takes no other. A protected file must not."""
    try:
        path.stat()
    except FileNotFoundError:
        return True
    is_plain = path.is_file() and not (path.is_symlink() and str(path.absolute()).startswith(_STREAMS))
    return is_plain and os.access(path, os.W_OK) and os.access(path.resolve().parent, os.W_OK)


@contextlib.contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    draft = path.with_name(f".timeloom-{secrets.token_hex(4)}.part")
    try:
        with draft.open("xb") as file:
            if path.exists():
                with contextlib.suppress(PermissionError):  # Some file systems have no modes.
                    shutil.copymode(path, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())  # On a network drive, only this shows that there was no room.
        try:
            draft.replace(path)
        except OSError as error:
            if error.errno != errno.EBUSY:  # As for a single file that is mounted into a container.
                raise
            shutil.copyfile(draft, path)
    finally:
        draft.unlink(missing_ok=True)
