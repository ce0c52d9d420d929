"""When an English report was written: on the day of its dateline, or on the day that it was brought up to date."""

from indexer.languages.dates.dateline import dateline_day
from indexer.languages.dates.expressions import Phrase, Weekday, weekday_of
from indexer.languages.dates.occurrences import Tense
from indexer.languages.english.dates.passage import Passage
from indexer.languages.english.dates.tense import tense_at
from indexer.periods import Period, Precision

_LAST_DAY = Period.of(9999).last


def time_of_writing(passage: Passage, phrases: list[Phrase], published: Period | None) -> Period | None:
    if day := dateline_day(passage, phrases, published):
        return day
    if published and published.precision is Precision.DAY and _runs_overnight(passage, phrases, published):
        return Period.around(min(published.first + 1, _LAST_DAY))
    return published


def _runs_overnight(passage: Passage, phrases: list[Phrase], published: Period) -> bool:
    """A wire report of Friday that also tells what happened "early Saturday" was brought up to date on Saturday."""
    today = weekday_of(published)
    return any(phrase.expression == Weekday(today) for phrase in phrases) and any(
        expression == Weekday((today + 1) % 7)
        and passage.neighbours(start, end).before in ("early", "said")
        and tense_at(passage, start, end) in (Tense.PAST, Tense.SURELY_PAST)
        for start, end, expression in phrases
    )
