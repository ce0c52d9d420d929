"""How long searches, pages and plain-words timelines take in an archive. Each is asked once, so no cache helps."""

import functools
import json
import statistics
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from benchmarks.speed import SEARCHES
from timeloom import Archive
from webui.app import create_app
from webui.settings import Settings

_SEARCHES = (
    *SEARCHES,
    "*",
    "the",
    "killed",
    "united states",
    "earthquake haiti",
    "oil OR economy",
    'name:"United Nations"',
    "section:sports",
    "published:2020",
    "iran NEAR/5 nuclear",
)


def time_searches(location: str) -> None:
    with Archive(location) as archive:
        archive.search("volcano")
        _report("search", _SEARCHES, archive.search)


def time_pages(location: str) -> None:
    """The first two count the whole archive, which the site then remembers until it changes."""
    with Archive(location) as archive:
        get = functools.partial(_page, create_app(archive, Settings()).test_client().get)
        _report("first page", ("/", "/search?q=volcano"), get)
        _report("search page", _SEARCHES, lambda query: get("/search", q=query))


def time_timelines(location: str, stories: Path, most: int | None) -> None:
    queries = [json.loads(line)["query"] for line in stories.read_text(encoding="utf-8").splitlines()]
    with Archive(location) as archive:
        archive.timeline("a volcano erupts")  # Loads the models.
        _report("timeline", queries[:most], archive.timeline)


def _page(get: Callable, path: str, **parameters: str) -> None:
    if (status := get(path, query_string=parameters or None).status_code) != 200:
        raise RuntimeError(f"{path} answered {parameters} with status {status}")


def _report(kind: str, queries: Iterable[str], ask: Callable[[str], object]) -> None:
    times = []
    for query in queries:
        started, cpu_started = time.perf_counter(), time.process_time()
        ask(query)
        times.append(time.perf_counter() - started)
        print(f"  {times[-1] * 1e3:7,.0f} ms, {(time.process_time() - cpu_started) * 1e3:7,.0f} of CPU  {query}")
    print(
        f"{kind}: {statistics.median(times) * 1e3:,.0f} ms at the median, {max(times) * 1e3:,.0f} at worst", flush=True
    )
