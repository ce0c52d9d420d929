"""What every result can do."""

from pathlib import Path
from typing import Any, Self

import msgspec


class Result:
    def to_dict(self) -> dict[str, Any]:
        return msgspec.to_builtins(self)

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        return msgspec.convert(data, cls)

    def export(self, format: str = "text", path: str | Path | None = None) -> str:
        """As `text`, `json`, `csv`, `md`, `html` or `timelinejs`, written to `path` too if one is given."""
        from summarizer.exports import export

        exported = export(self, format)
        if path is not None:
            Path(path).write_text(exported, encoding="utf-8", newline="")
        return exported

    def __str__(self) -> str:
        return self.export("text")
