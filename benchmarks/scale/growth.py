"""What it costs to grow one archive, a step at a time."""

import contextlib
import tempfile
from collections.abc import Sequence
from pathlib import Path

from benchmarks.commands import measure
from benchmarks.scale.items import Items
from benchmarks.speed import disk_bytes
from indexer.stores import is_url
from indexer.stores.server.address import Address
from indexer.stores.server.connection import Connection


def build(real: Path, location: str, sizes: Sequence[int]) -> None:
    """Each step is one `timeloom ingest` of one file. Times are sums over the steps, and memory is that step's peak."""
    items = Items(real)
    print(f"Heaps' law on the real archive: {items.law.factor:.1f} * words ** {items.law.exponent:.3f}", flush=True)
    seconds = cpu_seconds = 0.0
    server_at_first = _server_cpu_seconds(location)
    for before, size in zip([0, *sizes], sizes, strict=False):
        with tempfile.TemporaryDirectory() as folder:
            usage = measure("ingest", items.write(size - before, Path(folder, "items.jsonl")), "--archive", location)
        seconds, cpu_seconds = seconds + usage.seconds, cpu_seconds + usage.cpu_seconds
        print(
            f"{size:9,} items, {items.length:,} words, {len(items.vocabulary):,} different"
            f" (by the law {items.law.vocabulary(items.length):,.0f}): {seconds:.0f} s, {cpu_seconds:.0f} s of CPU"
            f" and {_server_cpu_seconds(location) - server_at_first:.0f} s of the server's,"
            f" disk {disk_bytes(location) / 1e6:,.0f} MB, memory {usage.megabytes:.0f} MB",
            flush=True,
        )


def _server_cpu_seconds(location: str) -> float:
    if not is_url(location):
        return 0.0
    with contextlib.closing(Connection(Address.parse(location))) as connection:
        nodes = connection.ask("nodes.stats", metric="process")["nodes"].values()
    return sum(node["process"]["cpu"]["total_in_millis"] for node in nodes) / 1000
