"""Streams the paragraphs of a Word document."""

from collections.abc import Iterator
from functools import partial

from indexer.errors import InputError
from indexer.readers.markup import xml_elements
from indexer.readers.packing import open_zip
from indexer.readers.source import Source

_SIGNS = {"br": "\n", "cr": "\n", "tab": " ", "noBreakHyphen": "-"}


def word_lines(source: Source) -> Iterator[str]:
    """The lines of the body. Page headers and footers are in other parts of the file, and stay out."""
    with open_zip(source) as archive:
        body = next((part for part in archive.infolist() if part.filename.startswith("word/document")), None)
        if body is None:
            raise InputError("it is a Word document with no body")
        source.allowance.check(body.file_size)
        for paragraph in xml_elements(Source(source.name, partial(archive.open, body), source.allowance), "p"):
            pieces = paragraph.iter("{*}t", *(f"{{*}}{sign}" for sign in _SIGNS))
            yield from "".join(_SIGNS.get(piece.tag.rpartition("}")[2], piece.text or "") for piece in pieces).split(
                "\n"
            )
