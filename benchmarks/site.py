"""How fast the site answers on a large archive, idle and while timelines run.

    python -m benchmarks.site data/archives/current-events.jsonl.gz

Give a file to ingest, or an archive's folder. The queries are drawn from the archive, from the broadest to the
narrowest. Each is asked once, so none is answered from the server's memory of counts.
"""

import argparse
import contextlib
import json
import re
import statistics
import subprocess
import sys
import tempfile
import threading
import time
import urllib.request
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from urllib.parse import urlencode

from indexer.query.parser import quote
from indexer.query.tree import Everything, Label
from timeloom import Archive

_SAMPLE = 2000
_WORD_RANKS = (0, 2, 4, 10, 30, 100, 300, 1000)
_HTTP = urllib.request.build_opener(urllib.request.ProxyHandler({}))

Search = dict[str, str]


def searches(archive: Archive, turn: int) -> list[Search]:
    """Words from the commonest down, a prefix, a negation, facets and a range. Each turn takes the next ones."""
    ids = archive.store.ids(Everything())
    sample = archive.store.get(ids[:: max(1, len(ids) // _SAMPLE)])
    counts = Counter(word for indexed in sample for word in set(re.findall(r"\b[a-z]{2,}", indexed.article.text)))
    words = sorted(counts, key=lambda word: (-counts[word], word))[turn:]
    chosen = [words[min(rank, len(words) - 1)] for rank in _WORD_RANKS]
    year = str(archive.info().last)[:4]
    found = [{"q": word} for word in chosen]
    found += [{"q": f"{chosen[5][:4]}*"}, {"q": f"-{chosen[5]}"}, {"q": chosen[3], "from": str(int(year) - 2)}]
    found += [{"q": f"{word} OR {chosen[6]}", "clock": "event", "measure": "share"} for word in (chosen[0], chosen[5])]
    for label in (Label.NAME, Label.SECTION):
        values = list(archive.store.tally(Everything(), label, turn + 1))[turn:]
        found += [{"q": f"{label}:{quote(value)}"} for value in values]
    return found


@contextlib.contextmanager
def serving(location: str) -> Iterator[str]:
    command = [sys.executable, "-m", "timeloom", "serve", "--port", "0", "--archive", location]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        assert server.stderr
        try:
            yield re.findall(r"http://\S+(?=/ )", server.stderr.readline())[-1]
        finally:
            server.terminate()


@contextlib.contextmanager
def timelines_running(site: str) -> Iterator[None]:
    """Timelines of the whole archive, one after another. A new rejected date keeps each from being reused."""
    is_over = threading.Event()

    def keep_busy() -> None:
        while not is_over.is_set():
            body = {"query": "*", "rejects": [f"{time.time_ns() // 1000 % 1000:04}"]}
            job = call(f"{site}/api/timelines", body)
            while job["state"] in ("queued", "running") and not is_over.wait(0.1):
                job = call(f"{site}/api/jobs/{job['id']}")
            if call(f"{site}/api/jobs/{job['id']}/cancel", {})["state"] == "failed":
                failures.append(job["error"])
                return

    failures: list[str] = []
    (worker := threading.Thread(target=keep_busy)).start()
    time.sleep(2)
    try:
        yield
    finally:
        is_over.set()
        worker.join()
    if failures:
        sys.exit(f"A timeline failed, so the site was not busy: {failures[0]}")


def call(url: str, body: Mapping[str, object] | None = None) -> dict[str, str]:
    data = None if body is None else json.dumps(body).encode()
    with _HTTP.open(urllib.request.Request(url, data, {"Content-Type": "application/json"})) as response:
        return json.load(response)


def milliseconds(url: str) -> float:
    began = time.perf_counter()
    with _HTTP.open(url) as response:
        response.read()
    return 1000 * (time.perf_counter() - began)


def report(title: str, site: str, asked: list[Search], archive: Archive) -> None:
    times = [milliseconds(f"{site}/search?{urlencode(search)}") for search in asked]
    again = [milliseconds(f"{site}/search?{urlencode(search | {'page': '2'})}") for search in asked]
    print(f"\n{title}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")
    print("  first  page 2  matching  search")
    for search, first, second in zip(asked, times, again, strict=True):
        print(
            f"{first:7.0f} {second:7.0f} {archive.search(search['q'], limit=0).total:9,}  {' '.join(search.values())}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("source", type=Path)
    source = parser.parse_args().source
    with (
        tempfile.TemporaryDirectory() as scratch,
        Archive(location := str(source if source.is_dir() else scratch)) as archive,
    ):
        if source.is_file():
            archive.ingest(source)
        idle, busy = searches(archive, 0), searches(archive, 1)
        with serving(location) as site:
            print(f"{archive.info().articles:,} articles")
            for path in ("/", "/search", "/names"):
                print(f"{path}: {milliseconds(site + path):.0f} ms at first, then {milliseconds(site + path):.0f} ms")
            report("Idle", site, idle, archive)
            with timelines_running(site):
                report("While a timeline runs", site, busy, archive)


if __name__ == "__main__":
    main()
