"""Puts each phrase on the calendar, from the time of writing and from the other dates of the text."""

import contextlib

from indexer.dates import cues
from indexer.dates.dateline import time_of_writing
from indexer.dates.expressions import (
    Anchor,
    Monthless,
    Phrase,
    Pointer,
    Recurring,
    Shift,
    Weekday,
    Yearless,
    weekday_of,
    year_of,
)
from indexer.dates.grammar import recognise
from indexer.dates.passage import Passage
from indexer.dates.patterns import compile_rule
from indexer.dates.story import Story
from indexer.dates.tense import Tense, looks_back, tense_at
from indexer.dates.words import FULL_WEEKDAYS
from indexer.periods import Period, Precision
from indexer.records import DateMention

_JOINED = compile_rule(r"(?:<to>|~,~)(?:the )?(?:(?:early|late|mid)[-\s])?")
_NEWS_REACH = 400  # Characters. News changes its subject too often for "two days later" to reach further back.
_RECENT_DAYS, _EPISODE_DAYS, _YEAR_DAYS = 7, 124, 366
_YEAR_CHANGE_COSTS = {-1: 12.0, 0: 1.0, 1: 1.3}  # For each day of distance.


def find_dates(text: str, published: Period | None) -> list[DateMention]:
    """Every date that the text names, in its order. With no publication date, it is read as narrative."""
    passage = Passage(text)
    phrases = list(recognise(passage))
    resolver = _Resolver(passage, time_of_writing(passage, phrases, published))
    for phrase, upcoming in zip(phrases, _next_stated(phrases), strict=True):
        with contextlib.suppress(ValueError):  # "29 February last year" may not exist.
            resolver.read(phrase, upcoming)
    return resolver.mentions


def _next_stated(phrases: list[Phrase]) -> list[DateMention | None]:
    """For each phrase, the first one after it that states its year."""
    found: list[DateMention | None] = []
    upcoming = None
    for start, end, expression in reversed(phrases):
        found.append(upcoming)
        if isinstance(expression, Period) and expression.precision <= Precision.YEAR:
            upcoming = DateMention(start, end, expression)
    return found[::-1]


class _Resolver:
    def __init__(self, passage: Passage, now: Period | None) -> None:
        self.mentions: list[DateMention] = []
        self._passage, self._now = passage, now
        self._story = Story(passage)

    def read(self, phrase: Phrase, upcoming: DateMention | None) -> None:
        if period := self._resolve(phrase, upcoming):
            self.mentions.append(DateMention(phrase.start, phrase.end, period))
            if not self._is_comparison(phrase):
                self._story.add(self.mentions[-1], upcoming and upcoming.period)

    def _resolve(self, phrase: Phrase, upcoming: DateMention | None) -> Period | None:
        date = phrase.expression
        if isinstance(date, Period):
            return date
        if isinstance(date, Shift):
            return self._shifted(date, phrase)
        if isinstance(date, Yearless) and date.year:
            year = self._shifted(date.year, phrase)
            return year and date.in_year(year_of(year))
        if not isinstance(date, Monthless) and date.pointer and date.pointer != Pointer(Anchor.NOW, 0):
            return self._pointed(date, date.pointer, phrase)
        if joined := self._joined(date, phrase, upcoming):
            return joined
        return self._in_news(date, phrase, self._now) if self._now else self._in_narrative(date, phrase)

    def _then(self, phrase: Phrase) -> Period | None:
        reached = self._story.reached(phrase.start)
        return reached.period if reached and (not self._now or phrase.start - reached.end < _NEWS_REACH) else None

    def _shifted(self, shift: Shift, phrase: Phrase) -> Period | None:
        if shift.anchor is Anchor.NOW or (shift.anchor is Anchor.EITHER and self._now):
            return self._now and shift.from_(self._now)
        latest = self._story.latest
        if (
            shift.count == 0
            and latest
            and phrase.start - latest.end < _NEWS_REACH
            and latest.period.precision <= shift.unit
        ):
            return shift.from_(latest.period)  # "That year" takes up even a passing reference.
        origin = self._then(phrase)
        if self._now and self._is_comparison(phrase) and not (latest and self._shares_sentence(latest, phrase)):
            origin = self._now
        return origin and shift.from_(origin)

    def _is_comparison(self, phrase: Phrase) -> bool:
        """In "up from 4% a year earlier", the report stays in its own time."""
        shift = phrase.expression
        if not isinstance(shift, Shift) or shift.count >= 0 or shift.unit is Precision.DAY:
            return False
        sentence = self._passage.sentence_before(phrase.start)
        return not cues.COMPARES.isdisjoint(sentence) or "year-" in self._passage.folded[phrase.start : phrase.end]

    def _shares_sentence(self, mention: DateMention, phrase: Phrase) -> bool:
        return mention.start >= self._passage.sentence_start(phrase.start)

    def _pointed(self, date: Recurring, pointer: Pointer, phrase: Phrase) -> Period | None:
        """As in "last Friday" or "the following March"."""
        origin = self._now if pointer.anchor is Anchor.NOW else self._then(phrase)
        if not origin or (origin is self._now and origin.precision > Precision.MONTH):
            return None
        if pointer.direction < 0:
            return max((period for period in date.near(origin) if period.last < origin.first), default=None)
        if pointer.direction > 0:
            return min((period for period in date.near(origin) if period.first > origin.last), default=None)
        return _nearest(date, origin, Tense.UNKNOWN)

    def _joined(self, date: Recurring, phrase: Phrase, upcoming: DateMention | None) -> Period | None:
        """The ends of a range or a list lie together: "from March to June 1914", "on Friday and Saturday"."""
        folded = self._passage.folded
        is_weekday = isinstance(date, Weekday)
        if upcoming and not is_weekday and _JOINED.fullmatch(folded, phrase.end, upcoming.start):
            return (
                _nearest(date, upcoming.period, Tense.SURELY_PAST)
                if upcoming.period.precision < Precision.YEAR
                else None
            )
        last = self.mentions[-1] if self.mentions else None
        if not last or not _JOINED.fullmatch(folded, last.end, phrase.start):
            return None
        is_alike = is_weekday == (folded[last.start : last.end].split()[-1] in FULL_WEEKDAYS)
        if not is_alike or last.period.precision > Precision.MONTH or folded.startswith(("'s", " 's"), phrase.end):
            return None
        return _nearest(date, last.period, Tense.PROBABLY_FUTURE)

    def _in_news(self, date: Recurring, phrase: Phrase, now: Period) -> Period | None:
        tense = tense_at(self._passage, phrase.start, phrase.end)
        period = _nearest(date, now, tense)
        if isinstance(date, Weekday) or tense in (Tense.FUTURE, Tense.PROBABLY_FUTURE):
            return period
        if isinstance(date, Monthless):
            return self._in_narrative(date, phrase) or period
        if period and abs(_days_between(now, period)) <= _RECENT_DAYS:
            return period
        return self._in_background(date, phrase, now) or period

    def _in_background(self, date: Yearless, phrase: Phrase, now: Period) -> Period | None:
        """A report that retells an old episode stays in it: "It began on 12 May 1453, and ended on 29 May"."""
        reached = self._story.reached(phrase.start)
        if (
            not reached
            or reached.period.last > now.first - _YEAR_DAYS
            or not self._story.goes_on(reached, phrase.start)
        ):
            return None
        period = self._in_narrative(date, phrase)
        return period if period and 0 <= _days_between(reached.period, period) <= _EPISODE_DAYS else None

    def _in_narrative(self, date: Recurring, phrase: Phrase) -> Period | None:
        """A story mostly moves on, and seldom goes back into the year before without saying so."""
        origin = self._then(phrase)
        if not origin or isinstance(date, Weekday):
            return None
        if looks_back(self._passage, phrase.start):
            return _nearest(date, origin, Tense.UNKNOWN)

        def cost(period: Period) -> float:
            return abs(_days_between(origin, period)) * _YEAR_CHANGE_COSTS.get(year_of(period) - year_of(origin), 12)

        return min(date.near(origin), key=cost, default=None)


def _nearest(date: Recurring, origin: Period, tense: Tense) -> Period | None:
    behind, ahead = tense.value

    def cost(period: Period) -> float:
        days = _days_between(origin, period)
        # A weekday is only a hint: a slip of one day would otherwise move the date by a year.
        fits_weekday = isinstance(date, Yearless) and date.weekday == weekday_of(period)
        return max(-days * behind, days * ahead) * (0.03 if fits_weekday else 1)

    return min(date.near(origin), key=cost, default=None)


def _days_between(origin: Period, period: Period) -> int:
    """Measured at the coarser of the two precisions, so that November is a whole month from 30 October."""
    precision = max(origin.precision, period.precision)
    return Period.around(period.first, precision).first - Period.around(origin.first, precision).first
