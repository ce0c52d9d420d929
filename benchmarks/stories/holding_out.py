"""Keeping every scored story out of training, under whatever words it stands there."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from benchmarks.stories.workspace import Workspace
from indexer.languages import DEFAULT, stems
from indexer.periods import Period
from tasks.training.stories import LabelledStory
from tasks.training.topics import read_reference

_SHARED_WORDS = 3  # Of two entries within a day of each other, each with its query.


class ScoredStories:
    def __init__(self, workspace: Workspace) -> None:
        stories = [
            LabelledStory(line["query"], read_reference((mark["date"], [mark["what"]]) for mark in line["landmarks"]))
            for line in workspace.lines("landmarks")
        ]
        for name in ("references", "us-outlets/references"):
            stories += [
                LabelledStory(line["query"], read_reference(line["timeline"])) for line in workspace.lines(name)
            ]
        self._queries = [_telling([story.query]) for story in stories]
        self._entries = defaultdict[int, list[set[str]]](list)
        for story in stories:
            for date, lines in story.reference.items():
                self._entries[date.first].append(_telling([story.query, *lines]))

    def unseen_part(self, story: LabelledStory) -> LabelledStory | None:
        """Without an event that a scored story has too. None where two are shared, or half of the query's words."""
        own = _telling([story.query])
        if any(2 * len(own & other) >= len(own | other) for other in self._queries):
            return None
        kept = {date: lines for date, lines in story.reference.items() if not self._has(date, [story.query, *lines])}
        return replace(story, reference=kept) if kept and len(story.reference) - len(kept) < 2 else None

    def _has(self, date: Period, lines: list[str]) -> bool:
        words, days = _telling(lines), range(date.first - 1, date.first + 2)
        return any(
            len(words & other) >= min(_SHARED_WORDS, len(other) - 1) for day in days for other in self._entries[day]
        )


def _telling(lines: Iterable[str]) -> set[str]:
    cues = DEFAULT.cues
    return set(stems(" ".join(lines))).difference(
        DEFAULT.stop_stems, cues.generic_stems, cues.asking_stems, cues.framing_stems
    )
