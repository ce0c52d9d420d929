"""The sample that ships with Timeloom: short reports on three well-known stories, written for the project."""

from __future__ import annotations

import functools
import operator
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from indexer.ingest_report import IngestReport
    from tasks.archive import Archive

SAMPLE_FOLDER = Path(__file__).parent / "sample"

DEMO_QUERY = "How was the Suez Canal blocked?"
TIMELINE_QUERIES = (DEMO_QUERY, "Thai cave rescue", "chile OR miners")
COMPARISON_QUERIES = ("collection:chile-mine-rescue", "collection:thai-cave-rescue")


def load_sample(archive: Archive) -> IngestReport:
    """Store the sample, each story in the collection that its file is named after."""
    reports = (archive.ingest(story, collection=story.stem) for story in sorted(SAMPLE_FOLDER.glob("*.jsonl")))
    return functools.reduce(operator.add, reports)
