"""The year of an event that is named by its day: from the rest of the text, or from the famous list."""

import functools
from collections.abc import Callable

from indexer.languages.dates.expressions import Phrase, Yearless, year_of
from indexer.languages.dates.named_days.famous import FamousEvent, famous_events
from indexer.languages.dates.named_days.naming import REACH, Naming
from indexer.languages.dates.passage import Passage
from indexer.periods import Period, Precision, calendar_day

_MOST_STATEMENTS = 8  # Of one day or year, so that a text of nothing but dates takes linear time.


class NamedDays:
    """`naming` is given the text on each side of a day. `now` is the time of writing: no event is put after it."""

    def __init__(
        self, passage: Passage, phrases: list[Phrase], now: Period | None, naming: Callable[[str, str], Naming | None]
    ) -> None:
        self._passage, self._phrases, self._now, self._naming = passage, phrases, now, naming

    def with_years(self) -> list[Phrase]:
        return [self._with_year(phrase) for phrase in self._phrases]

    def _with_year(self, phrase: Phrase) -> Phrase:
        start, end, date = phrase
        if not isinstance(date, Yearless) or not date.day or date != Yearless(date.month, date.day):
            return phrase
        named = self._named_by(phrase)
        day = self._of_named(phrase, date, named) if named else self._in_passing(phrase, date)
        return Phrase(start, end, day) if day else phrase

    def _named_by(self, phrase: Phrase) -> Naming | None:
        text, (start, end, _) = self._passage.text, phrase
        return self._naming(text[max(start - REACH, 0) : start], text[end : end + REACH])

    def _of_named(self, phrase: Phrase, date: Yearless, named: Naming) -> Period | None:
        """The list outweighs a year beside the name, since "was tried for the 9/11 plot in 2006" dates the trial."""
        famous, stated = self._famous(phrase, date, named), self._in_text(date, named)
        if famous and (not stated or stated in (event.period for event in self._events_on(date))):
            return famous
        return self._beside(phrase, date, named) or stated

    def _beside(self, phrase: Phrase, date: Yearless, named: Naming) -> Period | None:
        """For a language that can put the year near a name, and yet outside its date."""
        return None

    def _in_passing(self, phrase: Phrase, date: Yearless) -> Period | None:
        """For a language that can tell a famous day where no noun names it."""
        return None

    def _in_text(self, date: Yearless, named: Naming) -> Period | None:
        """Another sentence tells of such an event, and gives that day or that month with a year."""
        stated = self._stated.get((date.month, date.day)) or self._stated.get((date.month, None), [])
        days = {self._day(date, year_of(period)) for period, words in stated if named.is_told_by(words)}
        return days.pop() if len(days) == 1 else None

    def _famous(self, phrase: Phrase, date: Yearless, named: Naming) -> Period | None:
        events = [event for event in self._events_on(date) if event.is_called(named)]
        sentence = self._sentence(phrase) if events else ""
        fits = {}
        for event in events:
            near, closeness = event.marks_in(sentence), event.closeness(self._passage.folded, phrase.start)
            is_other = event.is_elsewhere(named) and not (near or "anniversary" in sentence)
            if not is_other and (closeness or (event.by_default and date not in self._reported)):
                fits[event.period] = (event.marks_in(" ".join(named.names)), near, closeness, event.by_default)
        return max(fits, key=fits.__getitem__, default=None)

    def _events_on(self, date: Yearless) -> list[FamousEvent]:
        events = (event for event in famous_events() if (event.day.month, event.day.day) == (date.month, date.day))
        return [event for event in events if event.precedes(self._now)]

    def _day(self, date: Yearless, year: int) -> Period | None:
        days = (day for day in date.near(Period.of(year)) if year_of(day) == year) if 0 < year < 9990 else ()
        return next((day for day in days if not self._now or day.first <= self._now.last), None)

    def _sentence(self, phrase: Phrase) -> str:
        passage = self._passage
        return " ".join(passage.sentence_before(phrase.start) + passage.sentence_after(phrase.end)).replace(" - ", " ")

    def _words(self, phrase: Phrase) -> set[str]:
        """Those of its sentence."""
        return set(self._sentence(phrase).split())

    def _dates_event(self, phrase: Phrase) -> bool:
        """Whether it says when something happened, rather than naming it."""
        return not self._named_by(phrase)

    @functools.cached_property
    def _stated(self) -> dict[tuple[int, int | None], list[tuple[Period, set[str]]]]:
        """By month and day, the dates that the text gives with a year, each with the words of its sentence."""
        found: dict[tuple[int, int | None], list[tuple[Period, set[str]]]] = {}
        for phrase in self._phrases:
            if isinstance(period := phrase.expression, Period) and period.precision <= Precision.MONTH:
                _, month, day = calendar_day(period.first)
                same = found.setdefault((month, day if period.precision is Precision.DAY else None), [])
                if len(same) < _MOST_STATEMENTS:
                    same.append((period, self._words(phrase)))
        return found

    @functools.cached_property
    def _reported(self) -> set[Yearless]:
        """The days on which the text itself says that something happened."""
        told = (phrase.expression for phrase in self._phrases if self._dates_event(phrase))
        return {Yearless(date.month, date.day) for date in told if isinstance(date, Yearless)}
