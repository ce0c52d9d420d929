"""Files and folders in, articles out. Each format is told by its content, and nothing is skipped in silence."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from indexer.errors import InputError
from indexer.readers.options import ReadOptions
from indexer.records import Article, Notice

__all__ = ["ReadOptions", "existing", "read"]


def read(paths: Iterable[str | Path], options: ReadOptions) -> Iterator[Article | Notice]:
    """Streams the articles in files and folders, with a notice for whatever did not become one.

    Raises InputError, before anything is read, where a path does not exist.
    """
    from indexer.readers.files import read_path  # Commands that read no files do not pay for the readers.

    checked = [existing(path) for path in paths]
    return (item for path in checked for item in read_path(path, options))


def existing(path: str | Path) -> Path:
    if path == "":
        raise InputError("an empty path names no file or folder")
    try:
        Path(path).stat()
    except FileNotFoundError:
        raise InputError(f"{path}: no such file or folder") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    return Path(path)
