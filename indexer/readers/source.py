"""A file on disk or inside another, as the readers see it."""

import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath
from typing import IO

from indexer.errors import InputError
from indexer.readers import limits
from indexer.readers.encodings import MIXED, guessed_encoding, stated_encoding

HEAD_BYTES = 1 << 18
PACKED_SUFFIXES = (".gz", ".bz2", ".xz")
_SYSTEM_FILES = ("Thumbs.db", "desktop.ini", "__MACOSX")


@dataclass(frozen=True)
class Source:
    """`open` gives a new stream each time, so a reader can look ahead and still hold little in memory."""

    name: str
    open: Callable[[], IO[bytes]]
    allowance: limits.Allowance
    depth: int = 0
    declared_encoding: str = ""
    beside: "Callable[[str], Source | None]" = lambda path: None  # Finds a file by its path from this one's folder.

    @cached_property
    def head(self) -> bytes:
        head = bytearray()
        with self.open() as stream:
            try:
                while len(head) < HEAD_BYTES and (chunk := stream.read(min(len(head) + 64, 4096))):
                    head += chunk
            except EOFError:  # A download that was cut short. Its reader gets as far as it can, and then says so.
                if not head:
                    raise
        return bytes(head)

    @cached_property
    def stated_encoding(self) -> str | None:
        return stated_encoding(self.head, self.declared_encoding)

    @cached_property
    def encoding(self) -> str:
        return self.stated_encoding or guessed_encoding(self.head)

    @cached_property
    def opening(self) -> str:
        """The head as text, from its first visible character, with Unix line ends."""
        text = self.head.decode(self.encoding, MIXED)
        return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff \t\n")

    @property
    def path(self) -> PurePath:
        """The name without `.gz` and the like."""
        path = PurePath(self.name)
        return path.with_suffix("") if path.suffix.lower() in PACKED_SUFFIXES else path

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()

    def part(self, content: bytes, charset: str) -> "Source":
        """Of a message or a crawl, where each part declares its own encoding."""
        return Source(self.name, lambda: io.BytesIO(content), self.allowance, declared_encoding=charset)

    def at(self, line: int) -> str:
        return f"{self.name}, line {line}"

    def open_text(self, encoding: str = "") -> IO[str]:
        return io.TextIOWrapper(self.open(), encoding or self.encoding, MIXED)

    def lines(self, encoding: str = "") -> Iterator[str]:
        with self.open_text(encoding) as stream:
            while line := stream.readline(limits.RECORD_CHARACTERS + 1):
                if len(line) > limits.RECORD_CHARACTERS:
                    raise InputError(limits.RECORD_TOO_LONG)
                yield line.lstrip("\ufeff")  # Files that were joined keep their marks.

    def whole_text(self, limit: int = limits.RECORD_CHARACTERS) -> str:
        with self.open_text() as stream:
            text = stream.read(limit + 1)
        if len(text) > limit:
            raise InputError(limits.too_long(limit))
        return text.lstrip("\ufeff")


def is_hidden(name: str) -> bool:
    """Also what a file manager or an open Office document leaves in a folder."""
    return name.startswith((".", "~$")) or name in _SYSTEM_FILES
