"""E-mail: one message, or many in an mbox."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from indexer.errors import InputError
from indexer.readers import limits
from indexer.readers.blocks import text_in
from indexer.readers.drafts import Draft, Findings
from indexer.readers.options import ReadOptions
from indexer.readers.page_tags import parsed
from indexer.readers.plain_text import paragraphs
from indexer.readers.source import Source
from indexer.records import Notice, Trouble

if TYPE_CHECKING:
    from email.message import EmailMessage

_SEPARATOR = re.compile(rb"From \S.{0,200} (?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? +\w+ +\w+ +(?:\d{4} )?\d\d?:\d\d.*\s*")
_QUOTED_SEPARATOR = re.compile(rb">+From ")
_PADDING = re.compile(rb"(?<=\S)[ \t]+$")  # Mail allows it, but it misleads Python's decoder.
_HEADER = re.compile(r"^([\w-]+):", re.M)
_ONLY_IN_MAIL = {"message-id", "mime-version", "received", "return-path", "content-type", "delivered-to"}


def recognizes(source: Source) -> bool:
    head = source.opening.partition("\n\n")[0]
    names = {name.lower() for name in _HEADER.findall(head)}
    is_mbox = _SEPARATOR.fullmatch(head.partition("\n")[0][:500].encode(errors="replace"))
    is_message = _HEADER.match(head) and (names & _ONLY_IN_MAIL or "@" in head or source.suffix == ".eml")
    return bool(is_mbox or is_message) and "from" in names and bool(names & {"subject", "date"})


def read(source: Source, options: ReadOptions) -> Findings:
    import email
    import email.policy

    for line, content in _messages(source):
        place = source.at(line)
        try:
            message = email.message_from_bytes(content, policy=email.policy.default)
            yield _draft(message, place, source)
        except RecursionError:
            yield Notice(Trouble.FAILED, place, limits.NESTED_TOO_DEEP)
        except InputError as error:
            yield Notice(Trouble.FAILED, place, str(error))
        else:
            if names := [name for part in message.walk() if (name := part.get_filename()) and part.is_attachment()]:
                yield Notice(Trouble.NOTE, place, f"attachments were not read: {', '.join(names)[:200]}")


def _messages(source: Source) -> Iterator[tuple[int, bytes]]:
    held, start = bytearray(), 1
    for number, line in enumerate(_lines(source), 1):
        if _SEPARATOR.fullmatch(line[:500]):
            if held.strip():
                yield start, bytes(held)
            held, start = bytearray(), number
        elif held or line.strip():
            held += _PADDING.sub(b"", line[1:] if _QUOTED_SEPARATOR.match(line) else line)
            if len(held) > limits.EXPORT_CHARACTERS:
                raise InputError(f"{limits.too_long(limits.EXPORT_CHARACTERS)}, at line {start}")
    if held.strip():
        yield start, bytes(held)


def _lines(source: Source) -> Iterator[bytes]:
    """As bytes, since each message declares its own encoding, unless an editor has saved the whole file in one."""
    if source.encoding.startswith(("utf-16", "utf-32", "utf-8-sig")):
        return (line.encode(errors="replace") for line in source.lines())
    return (line.encode("latin-1") for line in source.lines("latin-1"))


def _draft(message: "EmailMessage", place: str, source: Source) -> Draft:
    from email.utils import parseaddr

    name, address = parseaddr(_header(message, "From", source))
    return Draft(
        place,
        text=_body(message, source),
        id=_header(message, "Message-ID", source).strip("<> "),
        title=_header(message, "Subject", source),
        published=re.sub(r"\(.*\)", "", _header(message, "Date", source)),
        source=name or address,
        language=_header(message, "Content-Language", source),
        fields={"from": address, "to": _header(message, "To", source), "list": _header(message, "List-Id", source)},
    )


def _header(message: "EmailMessage", name: str, source: Source) -> str:
    """From the raw header, since the parsed one raises on some that are malformed, and loses undeclared accents."""
    from email.errors import HeaderParseError
    from email.header import decode_header, make_header

    raw = next((value for key, value in message.raw_items() if key.lower() == name.lower()), "")
    text = " ".join(source.part(raw.encode("ascii", "surrogateescape"), "").whole_text().split())
    with suppress(HeaderParseError, LookupError, ValueError):
        return str(make_header(decode_header(text))) if "=?" in text else text
    return text


def _body(message: "EmailMessage", source: Source) -> str:
    """The plain text, unless it is a mere pointer to the HTML."""
    texts = {}
    for kind in ("plain", "html"):
        part = message.get_body((kind,))
        if part is not None and isinstance(content := part.get_payload(decode=True), bytes) and content.strip():
            texts[kind] = source.part(content, part.get_content_charset("")).whole_text()
    plain = paragraphs(texts.get("plain", "").strip().split("\n"))
    marked_up = text_in(parsed(texts["html"])) if "html" in texts else ""
    return marked_up if len(marked_up) > 3 * len(plain) else plain
