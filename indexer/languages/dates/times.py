"""The day of a time that is given without one: "um 18 Uhr", "dans la soirée"."""

import bisect
from collections.abc import Iterator

from indexer.languages.dates.expressions import Phrase
from indexer.languages.dates.passage import Passage
from indexer.periods import Precision
from indexer.records import DateMention

_REACH = 400  # Characters from the last mention of the day.


def on_their_days(times: list[Phrase], dates: list[DateMention], passage: Passage) -> Iterator[DateMention]:
    """Each takes the day that its own sentence names, and failing that the day that the text is on."""
    starts = [date.start for date in dates]
    placed = None
    for start, end, _ in times:
        index = bisect.bisect(starts, start)
        if any(max(date.start - end, start - date.end) <= 1 for date in dates[max(index - 1, 0) : index + 1]):
            continue  # It only completes a date: "ontem à noite".
        last = max(filter(None, (placed, *dates[max(index - 1, 0) : index])), default=None)
        if index < len(dates) and not (last and last.start >= passage.sentence_start(start)):
            following = dates[index]
            if following.start < passage.sentence_end(end) and following.period.precision is Precision.DAY:
                last = following
        if last and last.period.precision is Precision.DAY and start - last.end < _REACH:
            yield (placed := DateMention(start, end, last.period))
