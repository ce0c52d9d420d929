"""The time and memory of a new story's timeline, and of an edit."""

import statistics
import time
from typing import Any

from benchmarks.commands import measure
from benchmarks.stories.workspace import Workspace
from summarizer.encoder import load_encoder
from summarizer.encoder.minilm import MiniLm
from tasks.archive import Archive


def report_speed(workspace: Workspace) -> None:
    """On the queries of `landmarks`. The cold start is that of the slowest."""
    queries, encoder = [story["query"] for story in workspace.lines("landmarks")], load_encoder()
    assert isinstance(encoder, MiniLm)
    new, edited = {}, []
    with workspace.archive("current-events") as archive:
        archive.timeline("a volcano erupts")  # Loads the models.
        for query in queries:
            encoder.remembered.clear()
            new[query] = _seconds(archive, query)
            edited.append(_seconds(archive, query, rejects=archive.timeline(query).entries[0].date, dates=20))
        slowest = max(new, key=new.__getitem__)
        cold = sorted(measure("timeline", slowest, "--archive", archive.store.location) for _ in range(3))[1]
    for name, times in {"a new story": list(new.values()), "an edit": edited}.items():
        print(f"{name:12} {statistics.median(times):.2f} s at the median, {max(times):.2f} s at worst")
    print(f"from cold    {cold.seconds:.2f} s and {cold.megabytes:.0f} MB for the slowest, {slowest}")


def _seconds(archive: Archive, query: str, **options: Any) -> float:
    started = time.perf_counter()
    archive.timeline(query, **options)
    return time.perf_counter() - started
