"""Topics with reference timelines, for training and for measuring.

A topic is a folder with `articles.jsonl[.gz]`, `keywords.json` (a list of words) and `timelines.jsonl` (a timeline a
line, as `[[date, [sentence, ...]], ...]`).
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import msgspec

from indexer.errors import InputError
from indexer.periods import Period
from indexer.query.parser import quote
from tasks.requests import TimelineRequest

Reference = dict[Period, list[str]]


@dataclass(frozen=True)
class Topic:
    folder: Path
    articles: Path
    keywords: list[str]
    references: list[Reference]

    def request(self, reference: Reference, margin_days: int = 0) -> TimelineRequest:
        """A timeline of the reference's length, from the articles of its span. It reveals no more than that."""
        start = Period.around(min(reference).first - margin_days)
        end = Period.around(max(reference).last + margin_days)
        return TimelineRequest(
            query=f"({' OR '.join(map(quote, self.keywords))}) published:{start}..{end}",
            start=start.iso,
            end=end.iso,
            dates=len(reference),
            sentences=max(1, round(sum(map(len, reference.values())) / len(reference))),
            precision="day",
            match="exact",
        )


def find_topics(folders: Iterable[Path]) -> list[Topic]:
    """The topics in these folders or below them."""
    topics = []
    for folder in folders:
        if not (found := sorted(folder.rglob("timelines.jsonl"))):
            raise InputError(f"{folder} holds no topic: each needs articles.jsonl, keywords.json and timelines.jsonl")
        topics += [_read_topic(path.parent) for path in found]
    return topics


def read_reference(entries: Iterable[tuple[str, Iterable[str]]]) -> Reference:
    try:
        checked = msgspec.convert(list(entries), list[tuple[str, list[object]]])
    except (TypeError, msgspec.ValidationError) as error:
        raise InputError(f"each entry of a timeline must be [date, [sentence, ...]] ({error})") from None
    return {Period.parse(date[:10]): list(map(str, lines)) for date, lines in checked}


def _read_topic(folder: Path) -> Topic:
    articles = min(folder.glob("articles.*"), default=None)
    if articles is None:
        raise InputError(f"{folder} has no articles.jsonl")
    place = str(folder / "keywords.json")
    try:
        keywords = json.loads(Path(place).read_text(encoding="utf-8-sig"))
        if not (keywords and isinstance(keywords, list) and all(isinstance(word, str) for word in keywords)):
            raise ValueError("it must be a list of words")
        references = []
        for number, line in enumerate((folder / "timelines.jsonl").read_bytes().splitlines(), 1):
            place = f"{folder / 'timelines.jsonl'}:{number}"
            if entries := line.strip() and json.loads(line):
                references.append(read_reference(entries))
    except (OSError, ValueError, TypeError, InputError) as error:
        raise InputError(f"Cannot read {place}: {error}") from None
    return Topic(folder, articles, keywords, references)
