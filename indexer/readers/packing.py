"""Opens zip, tar, gzip, bzip2 and xz, within the limits on unpacking."""

import bz2
import gzip
import io
import lzma
import posixpath
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import PurePosixPath
from typing import IO, Any

from indexer.errors import InputError
from indexer.readers import limits
from indexer.readers.source import Source, is_hidden
from indexer.readers.tar import Members, is_tar, tar_members

_Opener = Callable[[IO[bytes]], Any]
_COMPRESSIONS: dict[bytes, _Opener] = {rb"\x1f\x8b": gzip.open, rb"BZh[1-9][1\x17]": bz2.open, rb"\xfd7zXZ": lzma.open}
_READ_AHEAD = 1 << 18  # More than a decompressor takes in before it needs to.
_OFFICE_PARTS = ("word/", "xl/")


def is_zip(source: Source) -> bool:
    return source.head.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def office_kind(source: Source) -> str | None:
    """`word/` or `xl/` where the source is a Word or an Excel file, each of which is a zip."""
    if not is_zip(source):
        return None
    with open_zip(source) as archive:
        names = archive.namelist()
    kinds = (kind for kind in _OFFICE_PARTS if any(name.startswith(kind) for name in names))
    return next(kinds, None) if "[Content_Types].xml" in names else None


def is_packed(source: Source) -> bool:
    return _decompressor(source) is not None or is_tar(source) or (is_zip(source) and not office_kind(source))


@contextmanager
def unpacked(source: Source) -> Iterator[Callable[[], Iterable[Source]]]:
    """Lists the files inside, in sorted order and without hidden ones, anew each time: a source keeps its head."""
    if source.depth >= limits.PACKING_DEPTH:
        raise InputError(f"it is packed deeper than the limit of {limits.PACKING_DEPTH} layers")
    inner = partial(Source, allowance=source.allowance, depth=source.depth + 1)
    if decompressor := _decompressor(source):
        decompression = _Decompression(source, decompressor)
        decompression.probe()
        yield lambda: [inner(source.name, decompression.open, beside=source.beside)]
        return
    with (tar_members if is_tar(source) else _zip_members)(source) as members:
        shown = sorted((member for member in members if not _is_hidden(member[0])), key=lambda member: member[0])
        openers = {posixpath.normpath(name): opener for name, opener in shown}

        def beside(folder: str, path: str) -> Source | None:
            name = posixpath.normpath(posixpath.join(folder, path))
            return inner(f"{source.name}/{name}", openers[name]) if name in openers else None

        if not openers:
            raise InputError("it is packed, but has no files in it")
        yield lambda: (
            inner(f"{source.name}/{name}", opener, beside=partial(beside, posixpath.dirname(name)))
            for name, opener in shown
        )


@contextmanager
def _zip_members(source: Source) -> Iterator[Members]:
    with open_zip(source) as archive:
        members = [member for member in archive.infolist() if not member.is_dir()]
        if any(member.filename == "mimetype" for member in members):
            raise InputError("it is an OpenDocument or EPUB file: save it as XLSX, CSV, DOCX or plain text")
        source.allowance.spend(sum(member.file_size for member in members))  # zipfile reads no more than is declared.
        yield [(member.filename, partial(_open_member, archive, member)) for member in members]


@contextmanager
def open_zip(source: Source) -> Iterator[zipfile.ZipFile]:
    with source.open() as stream, zipfile.ZipFile(stream) as archive:
        yield archive


def _open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    if member.flag_bits & 1:
        raise InputError("it is locked with a password: unpack it first")
    return archive.open(member)


def _is_hidden(name: str) -> bool:
    return any(is_hidden(part) for part in PurePosixPath(name).parts if part != "..")


def _decompressor(source: Source) -> _Opener | None:
    return next((opener for magic, opener in _COMPRESSIONS.items() if re.match(magic, source.head)), None)


class _Decompression:
    """Charges each unpacked byte to the allowance once, however often the file is opened."""

    def __init__(self, packed: Source, opener: _Opener) -> None:
        self._packed, self._opener, self._reached = packed, opener, 0

    def open(self) -> IO[bytes]:
        streams = ExitStack()
        unpacked = streams.enter_context(self._opener(streams.enter_context(self._packed.open())))
        return io.BufferedReader(_Metered(unpacked, self._charge, streams), 1 << 16)

    def probe(self) -> None:
        """Unpacks for as long as the ratio is suspect, which refuses a bomb far sooner than parsing it would."""
        damage = suppress(EOFError, OSError, zlib.error, lzma.LZMAError)  # The reader meets it again, and reports it.
        with damage, self._packed.open() as packed, self._opener(packed) as unpacked:
            while unpacked.read(1 << 20) and packed.tell() < _READ_AHEAD + unpacked.tell() / limits.UNPACKED_RATIO:
                self._charge(unpacked.tell())

    def _charge(self, position: int) -> None:
        self._packed.allowance.spend(max(0, position - self._reached))
        self._reached = max(self._reached, position)


class _Metered(io.RawIOBase):
    """Reports how far a stream has been read."""

    def __init__(self, stream: io.BufferedIOBase, report: Callable[[int], None], owner: ExitStack) -> None:
        self._stream, self._report, self._owner = stream, report, owner

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        size = self._stream.readinto1(memoryview(buffer)[: 1 << 20])
        self._report(self._stream.tell())
        return size

    def tell(self) -> int:
        return self._stream.tell()

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        while whence == io.SEEK_END and self.read(1 << 20):
            pass  # The stream would unpack all of this unmetered.
        return self._stream.seek(offset, whence)

    def close(self) -> None:
        self._owner.close()
        super().close()
