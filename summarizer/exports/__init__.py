"""Results as files. Each format is a module with one function, `render(result)`, imported when it is used."""

import importlib
from types import ModuleType
from typing import NamedTuple

from indexer.errors import InputError
from summarizer.exports.safety import web_link
from summarizer.exports.wording import readable
from summarizer.results.base import Result
from summarizer.results.summary import Summary

__all__ = ["EXTENSIONS", "FORMATS", "MEDIA_TYPES", "export", "for_notebook", "formats_for", "readable", "web_link"]


class _Format(NamedTuple):
    module: str
    media_type: str
    extension: str
    suits: type[Result] = Result


_WORD = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
_FORMATS = {
    "text": _Format("text", "text/plain", "txt"),
    "json": _Format("data", "application/json", "json"),
    "csv": _Format("spreadsheet", "text/csv", "csv"),
    "md": _Format("markdown", "text/markdown", "md"),
    "html": _Format("page", "text/html", "html"),
    "timelinejs": _Format("timelinejs", "application/json", "timelinejs.json", suits=Summary),
    "embed": _Format("embed", "text/html", "embed.html", suits=Summary),
    "docx": _Format("word", _WORD, "docx", suits=Summary),
}

FORMATS = tuple(_FORMATS)
MEDIA_TYPES = {name: format.media_type for name, format in _FORMATS.items()}  # Text is in UTF-8.
EXTENSIONS = {name: format.extension for name, format in _FORMATS.items()}  # Without a leading dot.


def formats_for(result: Result | type) -> tuple[str, ...]:
    """For a result, or for a class of them."""
    kind = result if isinstance(result, type) else type(result)
    return tuple(name for name, format in _FORMATS.items() if issubclass(kind, format.suits))


def export(result: Result, format: str) -> str | bytes:
    if format not in (suitable := formats_for(result)):
        problem = "needs a timeline or a comparison" if format in _FORMATS else "is unknown"
        raise InputError(f"The format {format!r} {problem}: choose from {', '.join(suitable)}")
    return _module(format).render(result)


def for_notebook(result: Result) -> str:
    return _module("html").fragment(result)


def _module(format: str) -> ModuleType:
    return importlib.import_module(f"{__name__}.{_FORMATS[format].module}")
