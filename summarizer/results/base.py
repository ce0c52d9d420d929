"""What every result can do."""

from pathlib import Path
from typing import Any, Literal, Protocol, Self, overload

import msgspec

from indexer.disk import write_whole

TextFormat = Literal["text", "json", "csv", "md", "html", "timelinejs", "embed"]


class Result:
    notes: list[str]  # Caveats for the reader, such as that only a sample was used.

    def to_dict(self) -> dict[str, Any]:
        return msgspec.to_builtins(self)

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        return msgspec.convert(data, cls)

    @overload
    def export(self, format: TextFormat = "text", path: str | Path | None = None) -> str: ...

    @overload
    def export(self, format: str, path: str | Path | None = None) -> str | bytes: ...

    def export(self, format: str = "text", path: str | Path | None = None) -> str | bytes:
        """In one of the text formats, or as the bytes of a `docx`. It is written to `path` too if one is given."""
        exported = _exporter().export(self, format)
        if path is not None:
            write_whole(path, exported.encode() if isinstance(exported, str) else exported)
        return exported

    def __str__(self) -> str:
        return self.export("text")

    def _repr_html_(self) -> str:
        """How a notebook shows it."""
        return _exporter().for_notebook(self)


class Exporter(Protocol):
    """What renders results. It must import them, so they are handed it and do not import it."""

    def export(self, result: Result, format: str) -> str | bytes: ...

    def for_notebook(self, result: Result) -> str: ...


_exporter_in_use: Exporter | None = None


def use_exporter(exporter: Exporter) -> None:
    global _exporter_in_use
    _exporter_in_use = exporter


def _exporter() -> Exporter:
    if _exporter_in_use is None:
        raise RuntimeError("Import timeloom before printing or exporting a result")
    return _exporter_in_use
