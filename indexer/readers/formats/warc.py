"""Web archives. A crawl also holds images, scripts and lists of links, and only its articles are wanted."""

import math
import re
from collections.abc import Iterator
from typing import IO, Any
from urllib.parse import urlsplit

from indexer.errors import InputError
from indexer.readers import limits, pages
from indexer.readers.drafts import Draft, Findings
from indexer.readers.markup import Element
from indexer.readers.options import ReadOptions
from indexer.readers.page_tags import is_marked_as_article, parsed
from indexer.readers.source import Source
from indexer.records import Notice, Trouble

_LISTING_PATH = re.compile(
    r"/(?:tags?|categor(?:y|ies)|topics?|sections?|authors?|users?|taxonomy|labels?)(?:/[^/]+){0,2}/?$"
    r"|/page/\d+/?$|/(?:search|login|archives?|sitemap|about|contact|privacy|terms)(?:\.\w+)?/?$|^/\d{4}(?:/\d\d){0,2}/?$",
    re.I,
)
_HOME_PATH = re.compile(r"/?(?:index\.\w+)?")
_SENTENCE_END = re.compile(r"\w[.?!](?:\W|$)|。")
_CHARSET = re.compile(r"charset=[\"']?([\w-]+)", re.I)
_HEADER_BYTES = 1_000_000
_SHORTEST_UNMARKED = 200  # Characters of prose that a page needs if it does not call itself an article.


def recognizes(source: Source) -> bool:
    return source.head.lstrip().startswith((b"WARC/", b"filedesc://"))


def read(source: Source, options: ReadOptions) -> Findings:
    others, example = 0, ""
    with source.open() as stream:
        for record in _records(stream):
            url = (record.rec_headers.get_header("WARC-Target-URI") or "").strip("<>")
            place = f"{source.name}, {url}" if url else source.name
            try:
                if (page := _page(record, source)) is None:
                    continue
                if draft := _article(page, place, url):
                    yield draft
                else:
                    others, example = others + 1, example or url
            except (InputError, ValueError) as error:
                yield Notice(Trouble.FAILED, place, str(error))
                if source.allowance.is_spent:
                    return
    if others:
        message = f"pages that are not articles were passed over: {others:,}, such as {example}"
        yield Notice(Trouble.NOTE, source.name, message)


class _Rationed:
    """A stream that gives only `left` more bytes, since warcio would read a header without end."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream, self.tell, self.left = stream, stream.tell, math.inf

    def read(self, size: int) -> bytes:
        self.left -= size
        if self.left < 0:
            raise InputError(f"a record's headers are longer than the limit of {_HEADER_BYTES:,} bytes")
        return self._stream.read(size)


def _records(stream: IO[bytes]) -> Iterator[Any]:
    """The caller reads each record to its end, so that only headers are read here."""
    from warcio.archiveiterator import ArchiveIterator

    rationed = _Rationed(stream)
    rationed.left = _HEADER_BYTES
    for record in ArchiveIterator(rationed, arc2warc=True):
        rationed.left = math.inf
        yield record
        rationed.left = _HEADER_BYTES


def _page(record: Any, source: Source) -> Element | None:
    """The web page in a record, if it holds one. Raises InputError where the record is not whole."""
    response = record.http_headers if record.rec_type == "response" else None
    kind = (response.get_header("Content-Type") if response else record.content_type) or ""
    was_served = response.get_statuscode() == "200" if response else record.rec_type == "resource"
    content = (
        record.content_stream().read(limits.RECORD_CHARACTERS + 1) if was_served and "html" in kind.lower() else b""
    )
    while record.raw_stream.read(1 << 16):
        pass
    if getattr(record.raw_stream, "limit", 0):
        raise InputError("the file ends inside this record: it was cut short")
    if not content.strip():
        return None
    charset = _CHARSET.search(kind)
    return parsed(source.part(content, charset[1] if charset else "").whole_text())


def _article(page: Element, place: str, url: str) -> Draft | None:
    address = urlsplit(url)
    has_slug = address.path.rstrip("/").rpartition("/")[2].count("-") > 3
    if (_LISTING_PATH.search(address.path) and not has_slug) or (
        _HOME_PATH.fullmatch(address.path) and not address.query
    ):
        return None
    is_marked = is_marked_as_article(page)
    if not is_marked and _is_mostly_teasers(page):
        return None
    draft = pages.draft_of(page, place, url)
    prose = sum(len(paragraph) for paragraph in draft.text.split("\n") if _SENTENCE_END.search(paragraph))
    return draft if draft.text and (is_marked or prose >= _SHORTEST_UNMARKED) else None


def _is_mostly_teasers(page: Element) -> bool:
    """A section's front has many headings that are links, and few paragraphs between them."""
    teasers = page.xpath("count(//*[self::h2 or self::h3][a or parent::a][not(ancestor::aside or ancestor::nav)])")
    longest_run = max((len(parent.findall("p")) for parent in page.xpath("//p/..")), default=0)
    return bool(teasers >= 5 and longest_run < 3)
