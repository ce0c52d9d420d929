"""Puts each phrase on the calendar, from the time of writing and from the other dates of the text."""

import contextlib

from indexer.languages.dates.context import Context
from indexer.languages.dates.expressions import (
    TODAY,
    Anchor,
    Monthless,
    Phrase,
    Pointer,
    Recurring,
    Shift,
    TimeOfDay,
    Weekday,
    Yearless,
    year_of,
)
from indexer.languages.dates.narrative import EPISODE_DAYS, Narrative, is_history
from indexer.languages.dates.occurrences import Tense, days_between, first_beyond, likeliest, next_in_narrative
from indexer.languages.dates.times import on_their_days
from indexer.periods import Period, Precision
from indexer.records import DateMention

_NEWS_REACH = 400  # Characters. News changes its subject too often for "two days later" to reach further back.
_RECENT_DAYS = 7  # A date this close to the time of writing is news, whatever older date came before it.
_BACKGROUND_DAYS = 366  # A date older than this is background.


def resolve(phrases: list[Phrase], context: Context, now: Period | None) -> list[DateMention]:
    """Those of the phrases that can be placed. With no time of writing, the text is read as narrative."""
    resolver = _Resolver(context, now, is_news=now is not None and not is_history(phrases, now))
    for phrase, upcoming in zip(phrases, _next_stated(phrases, context), strict=True):
        with contextlib.suppress(ValueError):  # "29 February last year" may not exist.
            resolver.read(phrase, upcoming)
    times = [phrase for phrase in phrases if isinstance(phrase.expression, TimeOfDay)]
    return sorted([*resolver.mentions, *on_their_days(times, resolver.mentions, context.passage)])


def _next_stated(phrases: list[Phrase], context: Context) -> list[DateMention | None]:
    """For each phrase, the first after it that states its year. That takes in its list: "May, June and July 1914"."""
    found: list[DateMention | None] = []
    upcoming = None
    for start, end, expression in reversed(phrases):
        found.append(upcoming)
        if isinstance(expression, Period) and expression.precision <= Precision.YEAR:
            upcoming = DateMention(start, end, expression)
        elif upcoming and isinstance(expression, Yearless) and context.joins(end, upcoming.start):
            upcoming = upcoming._replace(start=start)
    return found[::-1]


class _Resolver:
    def __init__(self, context: Context, now: Period | None, is_news: bool) -> None:
        self.mentions: list[DateMention] = []
        self._context, self._passage, self._written = context, context.passage, now
        self._now = now if is_news else None  # What a date with no year is read against.
        self._narrative = Narrative(context)
        self._last_was_weekday = False
        self._heading: Period | None = None  # The year that a chronology lists its entries under.

    def read(self, phrase: Phrase, upcoming: DateMention | None) -> None:
        if period := self._resolve(phrase, upcoming):
            self.mentions.append(DateMention(phrase.start, phrase.end, period))
            date = phrase.expression
            self._last_was_weekday = isinstance(date, Weekday)
            if isinstance(date, Period) and self._passage.opens_line(phrase.start):
                self._turn_heading(phrase, period)
            if not self._is_comparison(phrase):
                is_other_year = isinstance(date, Shift) and date.unit is Precision.YEAR and date.count != 0
                self._narrative.add(self.mentions[-1], upcoming and upcoming.period, is_other_year)

    def _turn_heading(self, phrase: Phrase, period: Period) -> None:
        """A year on a line of its own holds until a line opens on a date outside it."""
        if period.precision is Precision.YEAR and self._passage.fills_line(phrase.start, phrase.end):
            self._heading = period
        elif self._heading and period not in self._heading:
            self._heading = None

    def _resolve(self, phrase: Phrase, upcoming: DateMention | None) -> Period | None:
        date = phrase.expression
        if isinstance(date, Period):
            return date
        if isinstance(date, TimeOfDay):
            return None
        if isinstance(date, Shift):
            return self._shifted(date, phrase)
        if isinstance(date, Yearless) and date.year:
            year = self._shifted(date.year, phrase)
            return date.in_year(year_of(year)) if year else None
        pointer = None if isinstance(date, Monthless) else date.pointer
        if pointer and (pointer.direction or not self._is_from_now(pointer)):
            return self._pointed(date, pointer, phrase)
        joined = self._joined_to_next(date, phrase, upcoming) or self._joined_to_last(date, phrase)
        return joined or self._unaided(date, phrase, upcoming and upcoming.period)

    def _unaided(self, date: Recurring, phrase: Phrase, upcoming: Period | None) -> Period | None:
        if self._heading and isinstance(date, Yearless) and self._passage.opens_line(phrase.start):
            return date.in_year(year_of(self._heading))
        if now := self._now if self._narrative.latest else self._written:  # A history may open on the news.
            return self._in_news(date, phrase, now)
        period, origin = self._in_narrative(date, phrase), self._then(phrase)
        if period and origin and isinstance(date, Yearless):
            return self._narrative.reconsidered(date, period, origin, upcoming)
        return period

    def _is_from_now(self, pointer: Pointer) -> bool:
        return pointer.anchor is Anchor.NOW or (pointer.anchor is Anchor.EITHER and self._now is not None)

    def _then(self, phrase: Phrase) -> Period | None:
        reached = self._narrative.reached(phrase.start)
        return reached.period if reached and (not self._now or phrase.start - reached.end < _NEWS_REACH) else None

    def _shifted(self, shift: Shift, phrase: Phrase) -> Period | None:
        latest = self._narrative.latest
        follows_comma = latest and self._context.restates(latest.end, phrase.start)
        if latest and follows_comma and shift.anchor is Anchor.THEN and self._narrative.opens_sentence(latest):
            return Shift(Anchor.THEN, 0, shift.unit).counted_from(latest.period)  # "In 1996, a year earlier, ..."
        origin = self._origin_of(shift, phrase)
        return shift.counted_from(origin) if origin else None

    def _origin_of(self, shift: Shift, phrase: Phrase) -> Period | None:
        if shift.anchor is Anchor.NOW:  # In a history, "today" means nowadays.
            return self._now if shift == TODAY else self._written
        if shift.anchor is Anchor.EITHER and self._now and shift.unit > Precision.DAY:
            return self._now
        latest = self._narrative.latest
        is_fresh = latest is not None and phrase.start - latest.end < _NEWS_REACH
        if latest and is_fresh and shift.count == 0 and latest.period.precision <= shift.unit:
            return latest.period  # "That year" takes up even a passing reference.
        if self._now and self._is_comparison(phrase):
            has_own_date = latest is not None and latest.start >= self._passage.sentence_start(phrase.start)
            return self._then(phrase) if has_own_date else self._now
        return self._now if self._now and shift.anchor is Anchor.EITHER else self._then(phrase)

    def _is_comparison(self, phrase: Phrase) -> bool:
        """In "up from 4% a year earlier" and "the year-earlier loss", the report stays in its own time."""
        shift = phrase.expression
        if not isinstance(shift, Shift) or shift.count >= 0 or shift.unit is Precision.DAY:
            return False
        before = self._passage.sentence_before(phrase.start)
        return self._context.is_attribute(phrase) or not self._context.signposts.compares.isdisjoint(before)

    def _pointed(self, date: Recurring, pointer: Pointer, phrase: Phrase) -> Period | None:
        """As in "last Friday" or "the following March"."""
        origin = self._written if self._is_from_now(pointer) else self._then(phrase)
        if not origin or (self._is_from_now(pointer) and origin.precision > Precision.MONTH):
            return None
        if pointer.direction:
            return first_beyond(date, origin, pointer.direction)
        return likeliest(date, origin, Tense.UNKNOWN) if isinstance(date, Weekday) else next_in_narrative(date, origin)

    def _joined_to_next(self, date: Recurring, phrase: Phrase, upcoming: DateMention | None) -> Period | None:
        """A range states its year once, at its end: "from March to June 1914"."""
        if isinstance(date, Weekday) or not upcoming or upcoming.period.precision > Precision.MONTH:
            return None
        is_joined = self._context.joins(phrase.end, upcoming.start)
        return likeliest(date, upcoming.period, Tense.SURELY_PAST) if is_joined else None

    def _joined_to_last(self, date: Recurring, phrase: Phrase) -> Period | None:
        """The members of a list lie together: "on Friday and Saturday"."""
        if not self.mentions or not self._context.joins(self.mentions[-1].end, phrase.start):
            return None
        last = self.mentions[-1].period
        is_alike = isinstance(date, Weekday) == self._last_was_weekday
        if not is_alike or last.precision > Precision.MONTH or self._context.is_attribute(phrase):
            return None
        return likeliest(date, last, Tense.PROBABLY_FUTURE)

    def _in_news(self, date: Recurring, phrase: Phrase, now: Period) -> Period | None:
        tense = self._context.tense(phrase)
        period = likeliest(date, now, tense)
        if isinstance(date, Weekday) or tense.looks_ahead:
            return period
        if isinstance(date, Monthless):
            return period if date.weekday is not None else self._in_narrative(date, phrase) or period
        if period and abs(days_between(now, period)) <= _RECENT_DAYS:
            return period
        return self._in_background(date, phrase, now) or period

    def _in_background(self, date: Yearless, phrase: Phrase, now: Period) -> Period | None:
        """A report that retells an old episode stays in it: "It began on 12 May 1453, and ended on 29 May"."""
        reached = self._narrative.reached(phrase.start)
        if not reached or now.first - reached.period.last < _BACKGROUND_DAYS:
            return None
        period = self._in_narrative(date, phrase) if self._narrative.goes_on(reached, phrase.start) else None
        return period if period and 0 <= days_between(reached.period, period) <= EPISODE_DAYS else None

    def _in_narrative(self, date: Recurring, phrase: Phrase) -> Period | None:
        origin = self._then(phrase)
        if not origin or isinstance(date, Weekday):
            return None
        if self._context.looks_back(phrase):
            return likeliest(date, origin, Tense.UNKNOWN)
        return next_in_narrative(date, origin)
