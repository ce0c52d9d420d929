"""Puts each phrase on the calendar, from the publication date and from the dates before it in the text."""

import contextlib

from indexer.dates.expressions import Anchor, Monthless, Phrase, Pointer, Shift, Weekday, Yearless
from indexer.dates.grammar import recognise
from indexer.dates.passage import Passage
from indexer.dates.tense import Tense, tense_at
from indexer.periods import Period, Precision, calendar_day
from indexer.records import DateMention

# How much less likely a date is for each day that it lies (before, after) the point of reference.
_COSTS = {Tense.PAST: (1, 400), Tense.FUTURE: (400, 1), Tense.PRESENT: (2, 1), Tense.UNKNOWN: (1, 2)}
_NARRATIVE_COSTS = (2, 1)


def find_dates(text: str, published: Period | None) -> list[DateMention]:
    """Every date that the text names, in its order. With no publication date, it is read as narrative."""
    passage = Passage(text)
    resolver = _Resolver(passage, published)
    mentions = []
    for phrase in recognise(passage):
        with contextlib.suppress(ValueError):
            if period := resolver.resolve(phrase):
                mentions.append(DateMention(phrase.start, phrase.end, period))
                resolver.then = period if period.precision <= Precision.YEAR else resolver.then
    return mentions


class _Resolver:
    def __init__(self, passage: Passage, now: Period | None) -> None:
        self.passage, self.now = passage, now
        self.then: Period | None = None

    def resolve(self, phrase: Phrase) -> Period | None:
        match phrase.expression:
            case Period() as period:
                return period
            case Shift() as shift:
                return self._shift(shift)
            case Weekday() as weekday:
                return self._weekday(weekday, phrase)
            case Yearless() as date:
                return self._yearless(date, phrase)
            case Monthless(day):
                if self.then and self.then.precision <= Precision.MONTH:
                    return Period.of(*calendar_day(self.then.first)[:2], day)
        return None

    def _anchor(self, anchor: Anchor) -> Period | None:
        return self.now if anchor is Anchor.NOW else self.then or self.now

    def _shift(self, shift: Shift) -> Period | None:
        origin = self._anchor(shift.anchor)
        if not origin or origin.precision > shift.unit:
            return None
        year, month, _ = calendar_day(origin.first)
        if shift.unit is Precision.DAY:
            return Period.around(origin.first + shift.count)
        if shift.unit is Precision.MONTH:
            years, month = divmod(month - 1 + shift.count, 12)
            return Period.of(year + years, month + 1)
        return Period.of(year + shift.count)

    def _weekday(self, weekday: Weekday, phrase: Phrase) -> Period | None:
        origin = self._anchor(weekday.pointer.anchor) if weekday.pointer else self.now
        if not origin or origin.precision is not Precision.DAY:
            return None
        this_week = origin.first - (origin.first - 1) % 7 + weekday.weekday
        if weekday.week is not None:
            return Period.around(this_week + 7 * weekday.week)
        return self._pick([Period.around(this_week + days) for days in (-7, 0, 7)], origin, weekday.pointer, phrase)

    def _yearless(self, date: Yearless, phrase: Phrase) -> Period | None:
        if date.year:
            year = self._shift(date.year)
            return year and Period.of(calendar_day(year.first)[0], date.month, date.day)
        origin = self._anchor(date.pointer.anchor) if date.pointer else self.now or self.then
        if not origin or origin.precision > Precision.YEAR:
            return None
        middle = calendar_day(origin.first)[0]
        candidates = []
        for number in (middle - 1, middle, middle + 1):
            with contextlib.suppress(ValueError):
                candidates.append(Period.of(number, date.month, date.day))
        return self._pick(candidates, origin, date.pointer, phrase)

    def _pick(self, candidates: list[Period], origin: Period, pointer: Pointer | None, phrase: Phrase) -> Period | None:
        if pointer and pointer.direction < 0:
            return max((period for period in candidates if period.last < origin.first), default=None)
        if pointer and pointer.direction > 0:
            return min((period for period in candidates if period.first > origin.last), default=None)
        back, ahead = _COSTS[tense_at(self.passage, phrase.start, phrase.end)] if self.now else _NARRATIVE_COSTS
        return min(
            candidates,
            key=lambda period: max(back * (origin.first - period.last), ahead * (period.first - origin.last), 0),
            default=None,
        )
