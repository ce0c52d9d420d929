"""Whether the largest stories keep their landmarks when they grow to 20,000 articles.

Each is padded with its own lesser items again, with other numbers and on other days.
"""

import datetime
import itertools
import json
import random
import re
import shutil
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.stories import measures
from benchmarks.stories.workspace import Workspace
from tasks.archive import Archive
from tasks.search.stories.story import find_story

_SIZE, _STORIES, _MOST_DAYS_MOVED = 20_000, 3, 60
_NUMBER = re.compile(r"(?<![\w-])\d{1,3}(?:,\d{3})*\b")


def report_large(workspace: Workspace) -> None:
    with workspace.archive("current-events") as real:
        sizes = [(find_story(real.store, story["query"]).size, story) for story in workspace.lines("landmarks")]
        for size, story in sorted(sizes, key=lambda pair: -pair[0])[:_STORIES]:
            with tempfile.TemporaryDirectory() as folder:
                padding = Path(folder, "padding.jsonl")
                padding.write_text("\n".join(map(json.dumps, itertools.islice(_padding(real, story), _SIZE - size))))
                with Archive(shutil.copytree(real.store.location, Path(folder, "archive"))) as padded:
                    padded.ingest(padding)
                    print(f"{story['query']}: {_outcome(real, story)}; padded, {_outcome(padded, story)}", flush=True)


def _outcome(archive: Archive, story: dict[str, Any]) -> str:
    started, landmarks = time.perf_counter(), len(story["landmarks"])
    shown = round(measures.landmarks(archive, [story])["shown"] * landmarks)
    seconds, size = time.perf_counter() - started, find_story(archive.store, story["query"]).size
    return f"{shown} of {landmarks} landmarks from {size:,} articles in {seconds:.1f} s"


def _padding(archive: Archive, story: dict[str, Any]) -> Iterator[dict[str, str]]:
    found, chance = find_story(archive.store, story["query"]), random.Random(0)
    landmarks = {article_id for landmark in story["landmarks"] for article_id in landmark["article_ids"]}
    lesser = [indexed.article for indexed in found.articles[: found.size] if indexed.article.id not in landmarks]
    for number, article in enumerate(itertools.cycle(lesser)):
        moved = datetime.timedelta(chance.randint(1, _MOST_DAYS_MOVED))
        day = datetime.date.fromisoformat(str(article.published)) + moved
        text = _NUMBER.sub(lambda _: str(chance.randint(2, 999)), article.text)
        yield {"id": f"padding-{number}", "published": str(day), "text": text, "section": article.section}
