"""Walks folders and packed files, and hands each file to its reader."""

import shutil
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from indexer import disk
from indexer.errors import InputError
from indexer.readers.cleaning import storable
from indexer.readers.companions import Companions
from indexer.readers.drafts import Draft, Findings
from indexer.readers.filing import folder_date
from indexer.readers.finishing import Item, finish
from indexer.readers.formats import TEXT_READERS, findings, mediawiki, reader_for
from indexer.readers.limits import FAILURES_IN_A_ROW, Allowance
from indexer.readers.options import ReadOptions
from indexer.readers.packing import is_packed, unpacked
from indexer.readers.reports import Table
from indexer.readers.source import Source, is_hidden
from indexer.records import Notice, Trouble

_ARCHIVE_FILE = "archive.sqlite"


class Walk:
    """One reading of the paths that the user named."""

    def __init__(self, paths: Sequence[Path], options: ReadOptions) -> None:
        self._paths, self._options, self._companions = paths, options, Companions()
        names = Counter(path.name for path in paths)
        self._by_name = {path.name: path for path in paths if names[path.name] == 1 and path.is_file()}

    def __iter__(self) -> Iterator[Item]:
        self._companions.note(self._on_disk(path) for path in self._paths if path.is_file())
        for path in self._paths:
            is_silent = not path.is_file()
            for item in self._read_named(path):
                is_silent = False
                yield _storable(item) if isinstance(item, Notice) else item
            if is_silent:
                yield Notice(Trouble.NOTE, storable(str(path)), "it holds no files to read")

    def _read_named(self, path: Path) -> Iterator[Item]:
        if (path / _ARCHIVE_FILE).is_file():
            yield Notice(Trouble.FAILED, str(path), "it is a Timeloom archive: `timeloom copy` moves its articles")
        elif path.is_file() or path.is_dir():
            yield from self._read_entry(path, frozenset())
        else:
            yield from self._read_pipe(path)

    def _read_entry(self, path: Path, parents: frozenset[Path]) -> Iterator[Item]:
        try:
            if path.is_file():
                yield from self._read_source(self._on_disk(path))
            elif not path.is_dir():
                yield Notice(Trouble.FAILED, str(path), "it is a broken link, or neither a file nor a folder")
            elif path.resolve() not in parents and not (path / _ARCHIVE_FILE).is_file():
                yield from self._read_folder(path, parents | {path.resolve()})
        except OSError as error:
            yield Notice(Trouble.FAILED, str(path), _reason(error))

    def _read_folder(self, folder: Path, parents: frozenset[Path]) -> Iterator[Item]:
        children = [child for child in folder.iterdir() if not is_hidden(child.name)]
        children.sort(key=lambda child: child.name)  # On Windows, paths sort without regard to case.
        self._companions.note(self._on_disk(child) for child in children if child.is_file())
        for child in children:
            if _is_page_furniture(child):
                yield Notice(Trouble.NOTE, str(child), "a saved page's images and scripts were passed over")
            else:
                yield from self._read_entry(child, parents)

    def _read_pipe(self, path: Path) -> Iterator[Item]:
        """A pipe can be read only once, and readers look ahead."""
        try:
            with tempfile.TemporaryDirectory() as folder:  # On Windows, a temporary file cannot be opened twice.
                copy = Path(folder, "piped")
                with path.open("rb") as pipe, copy.open("wb") as file:
                    shutil.copyfileobj(pipe, file)
                yield from self._read_source(replace(self._on_disk(copy), name=str(path), beside=lambda _: None))
        except OSError as error:
            yield Notice(Trouble.FAILED, str(path), _reason(error))

    def _read_source(self, source: Source) -> Iterator[Item]:
        if source in self._companions:
            return
        try:
            if not is_packed(source):
                yield from _read_document(source, self._options)
                return
            with unpacked(source) as members:
                self._companions.note(members())
                for member in members():
                    yield from self._read_source(member)
                    if source.allowance.is_spent:
                        break
        except Exception as error:  # On a damaged file, the formats' libraries raise errors of every kind.
            yield Notice(Trouble.FAILED, source.name, _reason(error))

    def _on_disk(self, path: Path) -> Source:
        return Source(
            str(path), lambda: path.open("rb"), Allowance(path.stat().st_size), beside=partial(self._beside, path)
        )

    def _beside(self, path: Path, relative: str) -> Source | None:
        """Files that are named together count as neighbours too: an upload puts each in a folder of its own."""
        other = path.parent / relative
        if other.resolve().is_relative_to(path.parent.resolve()) and other.is_file():
            return self._on_disk(other)
        return self._on_disk(self._by_name[relative]) if relative in self._by_name else None


def _storable(notice: Notice) -> Notice:
    return notice._replace(place=storable(notice.place), message=storable(notice.message))


def _is_page_furniture(folder: Path) -> bool:
    """Browsers save `story.html` with a folder `story_files`."""
    page = folder.name.removesuffix("_files")
    return page != folder.name and any((folder.parent / f"{page}{suffix}").is_file() for suffix in (".html", ".htm"))


def _read_document(source: Source, options: ReadOptions) -> Iterator[Item]:
    if len(source.head) < 1000 and not source.opening.strip():
        yield Notice(Trouble.EMPTY, source.name, "the file is empty")
        return
    reader = reader_for(source)
    if reader in TEXT_READERS and not source.stated_encoding and source.encoding != "utf-8":
        advice = "if its text looks wrong, save it as UTF-8"
        yield Notice(Trouble.NOTE, source.name, f"its encoding was guessed to be {source.encoding}: {advice}")
    filed_under = None if reader is mediawiki else folder_date(source.name)  # A dump's folder says when it was made.
    is_silent = True
    for item in finish(lambda: _while_readable(findings(reader, source, options)), options, filed_under):
        is_silent = is_silent and isinstance(item, Table)
        yield item
    if is_silent:
        yield Notice(Trouble.NOTE, source.name, "it holds no articles")


def _while_readable(found: Findings) -> Findings:
    failures = 0
    for item in found:
        yield item
        failures = (
            0 if isinstance(item, Draft) else failures + (isinstance(item, Notice) and item.trouble is Trouble.FAILED)
        )
        if failures == FAILURES_IN_A_ROW:
            raise InputError(f"{failures:,} records in a row could not be read, so the rest was not tried")


def _reason(error: Exception) -> str:
    if isinstance(error, InputError):
        return str(error)
    if isinstance(error, EOFError):
        return "the file ends too soon: it was cut short"
    if isinstance(error, OSError) and error.strerror:
        return f"it cannot be read: {disk.cause(error)}"
    return f"it is damaged: {' '.join(str(error).split())[:200] or type(error).__name__}"
