"""One module for each format, and the choice among them."""

import re
from typing import Protocol

from indexer.errors import InputError
from indexer.readers.drafts import Findings
from indexer.readers.formats import (
    delimited,
    excel,
    factiva_html,
    factiva_xml,
    feed,
    json_document,
    json_lines,
    lexisnexis,
    mediawiki,
    nexis_uni,
    parquet,
    proquest,
    prose,
    warc,
    web_page,
    word_document,
)
from indexer.readers.options import ReadOptions
from indexer.readers.source import Source


class Reader(Protocol):
    """What each module here offers. It imports its library only when it reads."""

    def recognizes(self, source: Source) -> bool: ...

    def read(self, source: Source, options: ReadOptions) -> Findings:
        """Gives a notice for a record that it cannot read, and raises where it cannot go on."""


# The first to recognize a file reads it, so the surer signs come first.
_BINARY_READERS: tuple[Reader, ...] = (excel, word_document, parquet, warc)
TEXT_READERS: tuple[Reader, ...] = (
    feed,
    mediawiki,
    factiva_xml,
    factiva_html,
    web_page,
    json_lines,
    json_document,
    proquest,
    lexisnexis,
    nexis_uni,
    delimited,
    prose,
)

_UNREAD_KINDS = {
    rb"%PDF": "a PDF: export the articles as DOCX, HTML or plain text",
    rb"\{\\rtf": "RTF: export it again as DOCX (Nexis), HTML (Factiva) or plain text (ProQuest)",
    rb"\xd0\xcf\x11\xe0": "an old or password-protected Office file: save it as XLSX, CSV or DOCX",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP": "an image",
    rb"7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd|.{257}ustar": "packed as 7z, RAR, Zstandard or tar: unpack it first",
    rb"SQLite format 3": "a database: export its articles as CSV",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a]")


def reader_for(source: Source) -> Reader:
    """Raises InputError, with the reason, where no reader knows the file."""
    for reader in _BINARY_READERS:
        if reader.recognizes(source):
            return reader
    for signature, kind in _UNREAD_KINDS.items():
        if re.match(signature, source.head, re.S):
            raise InputError(f"it is {kind}")
    sample = source.opening[:4000]
    if len(_CONTROL.findall(sample)) > 2 + len(sample) / 25:
        raise InputError("it is not text, nor any binary format that Timeloom reads")
    for reader in TEXT_READERS:
        if reader.recognizes(source):
            return reader
    if sample.startswith("<"):
        raise InputError("it is XML, but not a feed, a Factiva export or a MediaWiki export: convert it to CSV or JSON")
    raise InputError("it is not a known export, a table or prose: if it is one article, name it .txt")
