"""Tells how a file's bytes spell its text."""

import codecs
import re

MIXED = "timeloom-windows-1252"  # An error handler: bytes that are not UTF-8 are taken for Windows-1252.

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DECLARATION = re.compile(rb"""<(?:\?xml[^>]{1,99}encoding|meta[^>]{1,99}charset)\s*=\s*["']?([\w-]+)""", re.I)
_HIGH_RUN = re.compile(rb"[\x80-\xff]+")
_WESTERN = ("ascii", "utf-8", "iso8859-1", "cp1252", "utf-16", "utf-32")
_OTHER_SCRIPTS = ["cp1251", "koi8_r", "cp1253", "cp1255", "cp1256", "cp932", "euc_jp", "gb18030", "big5", "cp949"]
_WINDOWS_1252 = [bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256)]


def stated_encoding(head: bytes, declared: str = "") -> str | None:
    """The encoding that a file's first bytes prove or declare, if they do."""
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    even, odd = head[0:2000:2].count(0), head[1:2000:2].count(0)
    if max(even, odd) > 10 * min(even, odd) + len(head[:2000]) / 10:
        return "utf-16-be" if even > odd else "utf-16-le"
    if not head.isascii() and _is_mostly_utf8(head):
        return "utf-8"  # Files are often converted with their old declaration left in.
    if not declared and head.lstrip().startswith(b"<") and (match := _DECLARATION.search(head)):
        declared = match[1].decode()
    try:
        b"a".decode(declared, "replace")  # Refuses codecs that are not for text.
    except (LookupError, ValueError):
        return None
    return "utf-8" if codecs.lookup(declared).name in _WESTERN else declared


def guessed_encoding(head: bytes) -> str:
    """UTF-8 (with MIXED, that covers Windows-1252 too), unless whole words are in another script."""
    runs = _HIGH_RUN.findall(head)
    if 2 * sum(len(run) for run in runs if len(run) > 3) <= sum(map(len, runs)):
        return "utf-8"
    from charset_normalizer import from_bytes

    best = from_bytes(head.rpartition(b"\n")[0] or head, cp_isolation=_OTHER_SCRIPTS).best()
    return best.encoding if best else "utf-8"


def _is_mostly_utf8(head: bytes) -> bool:
    text = head.decode("utf-8", "replace")
    return 2 * text.count("\ufffd") < len(text) - len(text.encode("ascii", "ignore"))


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    if error.encoding != "utf-8":
        return "\ufffd", error.end
    return _WINDOWS_1252[error.object[error.start]], error.start + 1


codecs.register_error(MIXED, _as_windows_1252)
