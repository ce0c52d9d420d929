"""How fast the site answers each kind of edit: the form is sent, and the editor's page comes back.

    python -m benchmarks.editing ARCHIVE 'israel lebanon' --from 2006-07 --to 2006-10

It saves a timeline in the archive, edits it a few hundred times, and deletes it.
"""

import argparse
import gc
import itertools
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator

from summarizer.results.timeline import Timeline
from timeloom import Archive
from webui.app import create_app
from webui.settings import Settings

_ROUNDS = 25


def edits(timeline: Timeline) -> Iterator[tuple[str, dict[str, object]]]:
    unused = sorted(timeline.coverage.keys() - {entry.date for entry in timeline.entries})
    entries = itertools.cycle(entry for entry in timeline.entries if entry.alternatives)
    for date, entry in zip(unused[:: len(unused) // _ROUNDS + 1], entries, strict=False):
        other = entry.alternatives[0]
        yield "add a date", {"add": date}
        yield "remove", {"remove": date}
        yield "write", {"entry": entry.id, "wording": f"Written when {date} was added."}
        yield "swap", {"entry": entry.id, "swap": 1, "article": other.article_id, "quote": other.text}
        yield "undo", {"undo": "true"}
        yield "sentences each", {"sentences": 2}
        yield "restore", {"restore": 1}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("archive")
    parser.add_argument("query")
    parser.add_argument("--from", dest="start")
    parser.add_argument("--to", dest="end")
    asked = parser.parse_args()
    times = defaultdict(list)
    with Archive(asked.archive) as archive:
        timeline = archive.timeline(asked.query, start=asked.start, end=asked.end, save="A benchmark")
        gc.freeze()  # The site makes timelines in another process, so its collector need not walk the models.
        site, address = create_app(archive, Settings()).test_client(), f"/saved/{timeline.saved_id}/edit"
        try:
            site.get(address)
            cookie = site.get_cookie("timeloom_csrf")
            for kind, fields in edits(timeline):
                began, used = time.perf_counter(), time.process_time()
                page = site.post(address, data={"csrf": cookie and cookie.value, **fields}, follow_redirects=True)
                times[kind].append((time.perf_counter() - began, time.process_time() - used))
                assert page.status_code == 200, (fields, page.text)
        finally:
            archive.saved.delete(str(timeline.saved_id))
    print(f"{len(timeline.entries)} entries. Milliseconds: median, slowest, and median of CPU time.")
    for kind, pairs in times.items():
        walls, cpus = ([1000 * seconds for seconds in column] for column in zip(*pairs, strict=True))
        print(f"{kind:16}{statistics.median(walls):6.0f}{max(walls):6.0f}{statistics.median(cpus):6.0f}")


if __name__ == "__main__":
    main()
