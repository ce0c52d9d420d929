"""The time, disk and memory of ingest, search, timelines and comparisons.

    python -m benchmarks.speed data                        one timeline over 1,000 articles
    python -m benchmarks.speed data --scale 10000 100000 current-events [--server http://localhost:9200]

The large archives are made of distinct full-length articles: each takes its date and lead from a real article of the
timelines' topics, and its other sentences from that article's neighbours in time.
"""

import argparse
import contextlib
import functools
import json
import random
import statistics
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.commands import measure
from indexer.readers import ReadOptions, read
from indexer.records import Article
from indexer.stores.server.address import Address
from indexer.stores.server.connection import Connection
from tasks.training.topics import find_topics
from timeloom import Archive

SENTENCES = 32  # The mean of the topics' articles.
NEIGHBOURS = 20
SEARCHES = ("said", "president election", '"prime minister"', "govern*", "court -trial published:2010..2012")
SIDES = ("oil OR economy", "court OR election")


def one_timeline(data: Path, folder: Path) -> None:
    """On the first 1,000 matching articles of the largest topic."""
    topic = max(find_topics([data / "timelines"]), key=lambda topic: topic.articles.stat().st_size)
    query = " OR ".join(topic.keywords)
    with Archive(folder) as archive:
        archive.ingest(topic.articles)
        for hit in archive.search(query, limit=None, offset=1000, oldest_first=True).hits:
            archive.remove(f"id:{json.dumps(hit.article_id)}")
        print(f"{archive.search(query).total:,} articles match {query}")
        for method in ("hetertls", "datewise"):
            warm = _median_seconds(functools.partial(archive.timeline, query, method=method))
            cold = [measure("timeline", query, "--method", method, "--archive", folder) for _ in range(3)]
            seconds, _, megabytes = sorted(cold)[1]
            print(f"{method:9} {warm:5.2f} s in a running process, {seconds:5.2f} s and {megabytes:.0f} MB from cold")
    for arguments in (["--help"], ["search", query, "--archive", folder]):
        print(f"{arguments[0]:9} {statistics.median(measure(*arguments).seconds for _ in range(5)):5.2f} s from cold")


def at_scale(articles: Path, location: str) -> None:
    at = ("--archive", location)
    ingest = measure("ingest", articles, *at)
    with Archive(location) as archive:
        total = archive.info().articles
        searches = [_median_seconds(functools.partial(archive.search, query)) for query in SEARCHES]
    timeline, comparison = measure("timeline", "*", *at), measure("compare", *SIDES, *at)
    print(
        f"{total:7,} articles: ingest {ingest.seconds:.1f} s ({total / ingest.seconds:.0f} a second, "
        f"{ingest.megabytes:.0f} MB), disk {disk_bytes(location) / 1e6:.0f} MB, "
        f"search {statistics.median(searches) * 1e3:.0f} ms (slowest {max(searches) * 1e3:.0f}), "
        f"timeline {timeline.seconds:.1f} s ({timeline.megabytes:.0f} MB), "
        f"comparison {comparison.seconds:.1f} s ({comparison.megabytes:.0f} MB)",
        flush=True,
    )


def write_recombined(data: Path, count: int, path: Path) -> Path:
    files = [topic.articles for topic in find_topics([data / "timelines"])]
    real = [record for record in read(files, ReadOptions()) if isinstance(record, Article)]
    lines, chance = [article.text.splitlines() for article in real], random.Random(0)
    with path.open("w") as output:
        for number in range(count):
            base = chance.randrange(len(real))
            donors = chance.choices(lines[max(0, base - NEIGHBOURS) : base + NEIGHBOURS], k=SENTENCES - 1)
            text = "\n".join([lines[base][0], *map(chance.choice, donors)])
            print(json.dumps({"id": number, "published": str(real[base].published), "text": text}), file=output)
    return path


def _median_seconds(work: Callable[[], object]) -> float:
    """Of five runs, after one that warms up."""
    times = []
    for _ in range(6):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return statistics.median(times[1:])


def disk_bytes(location: str) -> int:
    if Path(location).is_dir():
        return sum(file.stat().st_size for file in Path(location).iterdir())
    with contextlib.closing(Connection(Address.parse(location))) as connection:
        indices = f"{location.rpartition('/')[2]}*"
        connection.ask("indices.flush", index=indices)
        return connection.ask("indices.stats", index=indices)["_all"]["primaries"]["store"]["size_in_bytes"]


@contextlib.contextmanager
def scratch_archive(server: str | None) -> Iterator[str]:
    if not server:
        with tempfile.TemporaryDirectory() as folder:
            yield folder
        return
    name = f"timeloom-speed-{uuid.uuid4().hex[:8]}"
    try:
        yield f"{server}/{name}"
    finally:
        with contextlib.closing(Connection(Address.parse(f"{server}/{name}"))) as connection:
            for index in connection.ask("indices.get_mapping", index=f"{name}*"):
                connection.ask("indices.delete", index=index)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument(
        "--scale", nargs="+", default=[], metavar="SIZE", help="numbers of articles, or an archive's name"
    )
    parser.add_argument("--server", help="measure the archives of --scale on this search server, not on SQLite")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if not arguments.scale:
            one_timeline(arguments.data, Path(folder))
        for size in arguments.scale:
            articles = arguments.data / "archives" / f"{size}.jsonl.gz"
            if size.isdigit():
                articles = write_recombined(arguments.data, int(size), Path(folder, "articles.jsonl"))
            with scratch_archive(arguments.server) as location:
                at_scale(articles, location)


if __name__ == "__main__":
    main()
