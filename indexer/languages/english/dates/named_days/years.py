"""The year of an event that is named by its day: from the words beside it, the rest of the text, or a list."""

import functools
import re

from indexer.languages.dates.expressions import Phrase, Yearless, year_of
from indexer.languages.dates.occurrences import Tense, likeliest
from indexer.languages.english.dates.named_days.famous import FamousEvent, famous_events
from indexer.languages.english.dates.named_days.naming import REACH, Naming, naming, singular
from indexer.languages.english.dates.passage import Passage
from indexer.languages.english.dates.patterns import compile_rule, number
from indexer.periods import Period, Precision, calendar_day

_NEWS_DAYS = 30  # So soon after a day, a plain "on October 7" means this year's.
_MOST_STATEMENTS = 8  # Of one day or year, so that a text of nothing but dates takes linear time.

_THE = r"(?:(?:the|\w{1,12}~'s) )?(?:(?:deadly|failed|devastating|infamous) )?\Z"
_YEAR_AFTER = compile_rule(
    r"(?: (?!(?:and|but|that|which|was|were|to|\w{2,12}ed)\b)[\w.'-]{1,16}){0,7}?(?: of | in |~\(~)"
    r"(?:(?P<year>\d{4})\b|(?P<near>last|this) year)"
    r"|(?: [a-z]{1,16}){1,3}? (?:(?P<pointer>last|this) year|<:count> years? ago)\b"
)
_YEAR_BEFORE = compile_rule(
    r"\b(?:(?P<near>last|this) year~'s \Z"
    rf"|(?:<:ordinal>|<:count>[-\s]year) anniversary of {_THE}"
    rf"|<years:count> years? (?:after|since|on from) {_THE}"
    rf"|in (?P<year>\d{{4}})(?:~,)? (?:just|shortly|soon|days|weeks|hours) (?:before|after) {_THE})"
)
_FROM_THE_DAY = compile_rule(r"\b(?:since|after|before|following|post|pre)[-\s]\Z")


class NamedDays:
    """`now` is the time of writing. No event is put after it."""

    def __init__(self, passage: Passage, phrases: list[Phrase], now: Period | None) -> None:
        self._passage, self._phrases, self._now = passage, phrases, now

    def with_years(self) -> list[Phrase]:
        return [self._with_year(phrase) for phrase in self._phrases]

    def _with_year(self, phrase: Phrase) -> Phrase:
        start, end, date = phrase
        if not isinstance(date, Yearless) or not date.day or date != Yearless(date.month, date.day):
            return phrase
        if named := self._naming(phrase):
            day = self._of_named(phrase, date, named)
        else:
            day = self._famous_in_passing(phrase, date)
        return Phrase(start, end, day) if day else phrase

    def _of_named(self, phrase: Phrase, date: Yearless, named: Naming) -> Period | None:
        """The list outweighs a year beside the name, since "was tried for the 9/11 plot in 2006" dates the trial."""
        famous, stated = self._famous(phrase, date, named), self._in_text(date, named)
        if famous and (not stated or stated in (event.period for event in self._events_on(date))):
            return famous
        return self._beside(phrase, date, named) or stated

    def _naming(self, phrase: Phrase) -> Naming | None:
        text, (start, end, _) = self._passage.text, phrase
        return naming(text[max(start - REACH, 0) : start], text[end : end + REACH])

    def _beside(self, phrase: Phrase, date: Yearless, named: Naming) -> Period | None:
        """As in "the March 11 bombings of 2004" or "the fifth anniversary of the March 11 bombings"."""
        folded, (start, end, _) = self._passage.folded, phrase
        found = _YEAR_BEFORE.search(folded, max(start - REACH, 0), start)
        if not found and not named.is_aftermath:  # "The January 6 committee in 2022" dates the committee.
            found = _YEAR_AFTER.match(folded, end, end + REACH)
        if not found:
            return None
        said = {name: words for name, words in found.groupdict().items() if words}
        if "year" in said:
            return self._day(date, int(said["year"]))
        if not self._now or not (nearest := likeliest(date, self._now, Tense.UNKNOWN)):
            return None
        if pointer := said.get("near") or said.get("pointer"):
            return self._day(date, year_of(self._now) - (pointer == "last"))
        return self._day(date, year_of(nearest) - number(*said.values()))

    def _in_text(self, date: Yearless, named: Naming) -> Period | None:
        """Another sentence tells of such an event, and gives that day or that month with a year."""
        stated = self._stated.get((date.month, date.day)) or self._stated.get((date.month, None), [])
        days = {self._day(date, year_of(period)) for period, words in stated if self._tells(words, named)}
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

    def _famous_in_passing(self, phrase: Phrase, date: Yearless) -> Period | None:
        """As in "stormed the Capitol on Jan. 6" or "has hunted al-Qaeda since September 11"."""
        for event in self._events_on(date):
            if event.by_default and not self._is_news(date) and event.marks_in(sentence := self._sentence(phrase)):
                kind = Naming(event.nouns.split()[0], frozenset())
                is_origin = self._passage.preceded_by(_FROM_THE_DAY, phrase.start)
                is_rivalled = any(other.marks_in(sentence) for other in self._events_on(date) if other != event)
                if not is_rivalled and (is_origin or self._tells(_words(sentence), kind)):
                    return event.period
        return None

    def _is_news(self, date: Yearless) -> bool:
        now = self._now
        return bool(now and any(abs(now.first - day.first) <= _NEWS_DAYS for day in date.near(now)))

    def _events_on(self, date: Yearless) -> list[FamousEvent]:
        events = (event for event in famous_events() if (event.day.month, event.day.day) == (date.month, date.day))
        return [event for event in events if event.precedes(self._now)]

    def _day(self, date: Yearless, year: int) -> Period | None:
        days = (day for day in date.near(Period.of(year)) if year_of(day) == year) if 0 < year < 9990 else ()
        return next((day for day in days if not self._now or day.first <= self._now.last), None)

    def _sentence(self, phrase: Phrase) -> str:
        passage = self._passage
        return " ".join(passage.sentence_before(phrase.start) + passage.sentence_after(phrase.end)).replace(" - ", " ")

    @staticmethod
    def _tells(words: set[str], named: Naming) -> bool:
        return not words.isdisjoint(named.telling_words) and not (named.names and words.isdisjoint(named.names))

    @functools.cached_property
    def _stated(self) -> dict[tuple[int, int | None], list[tuple[Period, set[str]]]]:
        """By month and day, the dates that the text gives with a year, each with the words of its sentence."""
        found: dict[tuple[int, int | None], list[tuple[Period, set[str]]]] = {}
        for phrase in self._phrases:
            if isinstance(period := phrase.expression, Period) and period.precision <= Precision.MONTH:
                _, month, day = calendar_day(period.first)
                same = found.setdefault((month, day if period.precision is Precision.DAY else None), [])
                if len(same) < _MOST_STATEMENTS:
                    same.append((period, _words(self._sentence(phrase))))
        return found

    @functools.cached_property
    def _reported(self) -> set[Yearless]:
        """The days on which the text itself says that something happened."""
        told = (date for start, end, date in self._phrases if self._passage.neighbours(start, end).before == "on")
        return {Yearless(date.month, date.day) for date in told if isinstance(date, Yearless)}


def _words(sentence: str) -> set[str]:
    words = re.findall(r"\w+", sentence)
    return {*words, *map(singular, words)}
