"""The day on which a text says that it was written. A feed's date is often a day off, or coarse, or missing."""

import re

from indexer.languages.dates.expressions import Phrase, Yearless
from indexer.languages.dates.notation import Notation
from indexer.languages.dates.passage import Passage
from indexer.periods import Period, Precision

_HEAD = 200  # Characters.
_LEEWAY_DAYS = 2

# "LONDON, March 3 (Reuters)", "BEIRUT | Tue Jun 21 , 2011 12:20 pm", or a date on a line of its own.
_BEFORE = Notation({}).compile(r"(?:\A|[\n|]|(?:[^\W\d]|\.),)~\Z")
_AFTER = Notation({}).compile(r"~\(~[a-z]{2,12}(?: press)?~\)~\.?~[-—_:]| \d\d?:\d\d|~\r?\n")
_CAPITALS = re.compile(r"(?<=[A-Z]{3}, )\d\d? [A-Z]{3} - ")  # "ROMA, 12 MAR - ".


def dateline_day(passage: Passage, phrases: list[Phrase], published: Period | None) -> Period | None:
    if not phrases:
        return None
    start, end, date = phrases[0]
    is_marked = passage.followed_by(_AFTER, end) or _CAPITALS.match(passage.text, start)
    if start > _HEAD or not is_marked or not passage.preceded_by(_BEFORE, start):
        return None
    if isinstance(date, Period):
        candidates = [date]
    else:
        candidates = date.near(published) if published and isinstance(date, Yearless) else []
    for day in candidates:
        is_near = not published or published.first - _LEEWAY_DAYS <= day.first <= published.last + _LEEWAY_DAYS
        if is_near and day.precision is Precision.DAY:
            return day
    return None
