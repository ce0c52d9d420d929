"""Where the data is, and what is kept between runs."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tasks.archive import Archive

ARCHIVES = ("current-events", "us-outlets", "wikinews")


@dataclass(frozen=True)
class Workspace:
    data: Path
    output: Path

    def lines(self, name: str) -> list[dict[str, Any]]:
        return list(map(json.loads, (self.data / "stories" / f"{name}.jsonl").read_bytes().splitlines()))

    def archive(self, name: str, articles: Path | None = None) -> Archive:
        """Ingested on its first use."""
        folder = self.output / "archives" / name
        if not folder.exists():
            unfinished = folder.with_suffix(".part")
            with Archive(unfinished) as archive:
                archive.ingest(articles or self.data / "archives" / f"{name}.jsonl.gz")
            unfinished.rename(folder)
        return Archive(folder)
