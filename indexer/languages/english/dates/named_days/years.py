"""The ways to a named day's year that only English has: the words beside it, and a famous day told in passing."""

import re

from indexer.languages.dates.expressions import Phrase, Yearless, year_of
from indexer.languages.dates.named_days import years
from indexer.languages.dates.named_days.naming import REACH, Naming
from indexer.languages.dates.occurrences import Tense, likeliest
from indexer.languages.english.dates.named_days.naming import of_kind, singular
from indexer.languages.english.dates.patterns import compile_rule, number
from indexer.periods import Period

_NEWS_DAYS = 30  # So soon after a day, a plain "on October 7" means this year's.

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


class NamedDays(years.NamedDays):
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

    def _in_passing(self, phrase: Phrase, date: Yearless) -> Period | None:
        """As in "stormed the Capitol on Jan. 6" or "has hunted al-Qaeda since September 11"."""
        for event in self._events_on(date):
            if event.by_default and not self._is_news(date) and event.marks_in(sentence := self._sentence(phrase)):
                kind = of_kind(event.nouns.split()[0], frozenset())
                is_origin = self._passage.preceded_by(_FROM_THE_DAY, phrase.start)
                is_rivalled = any(other.marks_in(sentence) for other in self._events_on(date) if other != event)
                if not is_rivalled and (is_origin or kind.is_told_by(self._words(phrase))):
                    return event.period
        return None

    def _is_news(self, date: Yearless) -> bool:
        now = self._now
        return bool(now and any(abs(now.first - day.first) <= _NEWS_DAYS for day in date.near(now)))

    def _words(self, phrase: Phrase) -> set[str]:
        words = re.findall(r"\w+", self._sentence(phrase))
        return {*words, *map(singular, words)}

    def _dates_event(self, phrase: Phrase) -> bool:
        return self._passage.neighbours(phrase.start, phrase.end).before == "on"
