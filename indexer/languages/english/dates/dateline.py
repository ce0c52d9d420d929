"""The day on which a text says that it was written. A feed's date is often a day off, or coarse, or missing."""

from indexer.languages.dates.expressions import Phrase, Weekday, Yearless, weekday_of
from indexer.languages.dates.occurrences import Tense
from indexer.languages.english.dates.passage import Passage
from indexer.languages.english.dates.patterns import compile_rule
from indexer.languages.english.dates.tense import tense_at
from indexer.periods import Period, Precision

_HEAD = 200  # Characters.
_LEEWAY_DAYS = 2
_LAST_DAY = Period.of(9999).last

# "LONDON, March 3 (Reuters)", "BEIRUT | Tue Jun 21 , 2011 12:20 pm", or a date on a line of its own.
_BEFORE = compile_rule(r"(?:\A|[\n|]|[a-z.],)~\Z")
_AFTER = compile_rule(r"~\(~[a-z]{2,12}~\)~[-—_:]| \d\d?:\d\d|~\r?\n")


def time_of_writing(passage: Passage, phrases: list[Phrase], published: Period | None) -> Period | None:
    if phrases and (day := _dateline(passage, phrases[0], published)):
        return day
    if published and published.precision is Precision.DAY and _runs_overnight(passage, phrases, published):
        return Period.around(min(published.first + 1, _LAST_DAY))
    return published


def _dateline(passage: Passage, phrase: Phrase, published: Period | None) -> Period | None:
    start, end, date = phrase
    if start > _HEAD or not passage.preceded_by(_BEFORE, start) or not passage.followed_by(_AFTER, end):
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


def _runs_overnight(passage: Passage, phrases: list[Phrase], published: Period) -> bool:
    """A wire report of Friday that also tells what happened "early Saturday" was brought up to date on Saturday."""
    today = weekday_of(published)
    return any(phrase.expression == Weekday(today) for phrase in phrases) and any(
        expression == Weekday((today + 1) % 7)
        and passage.neighbours(start, end).before in ("early", "said")
        and tense_at(passage, start, end) in (Tense.PAST, Tense.SURELY_PAST)
        for start, end, expression in phrases
    )
