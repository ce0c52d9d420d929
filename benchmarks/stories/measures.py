"""Three measures of what plain words get, all through the public `Archive`."""

import datetime
from collections.abc import Iterable
from statistics import mean
from typing import Any

from benchmarks.timeline_scores import score
from summarizer.results.timeline import Entry
from tasks.archive import Archive

Stories = Iterable[dict[str, Any]]

_ENTRIES, _DAYS_OFF = 15, 3


def members(archive: Archive, stories: Stories) -> dict[str, float]:
    """The share of a story's n known items among the first 3n hits, within the days that they span."""
    recalls = []
    for story in stories:
        known = set(story["article_ids"])
        days = sorted(str(archive.article(id_).article.published) for id_ in known)
        hits = archive.search(f"{story['query']} published:{days[0]}..{days[-1]}", match="story", limit=3 * len(known))
        recalls.append(len(known.intersection(hit.article_id for hit in hits.hits)) / len(known))
    return {"recall": mean(recalls)}


def landmarks(archive: Archive, stories: Stories) -> dict[str, float]:
    """The share of the landmarks that a timeline of 15 entries quotes a report of, under about the right date."""
    shown, empty = [], 0
    for story in stories:
        entries = archive.timeline(story["query"], dates=_ENTRIES).entries
        shown += [any(_shows(entry, landmark) for entry in entries) for landmark in story["landmarks"]]
        empty += not entries
    return {"shown": mean(shown), "empty": empty}


def references(archive: Archive, stories: Stories) -> dict[str, float]:
    """Against a journalist's timeline, at its length and within its span."""
    pairs = []
    for story in stories:
        reference = {datetime.date.fromisoformat(day): lines for day, lines in story["timeline"]}
        start, end = str(min(reference)), str(max(reference))
        entries = archive.timeline(story["query"], dates=len(reference), precision="day", start=start, end=end).entries
        made = {datetime.date.fromisoformat(entry.date): [quote.text for quote in entry.sentences] for entry in entries}
        pairs.append((made, reference))
    return {**score(pairs), "empty": sum(not made for made, _ in pairs)}


def _shows(entry: Entry, landmark: dict[str, Any]) -> bool:
    day = datetime.date.fromisoformat(landmark["date"])
    near = {str(day + datetime.timedelta(days)) for days in range(-_DAYS_OFF, _DAYS_OFF + 1)}
    return entry.date in near and any(quote.article_id in landmark["article_ids"] for quote in entry.sentences[:1])
