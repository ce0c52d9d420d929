"""Dates in a language with no table: those in digits, and those that name a month as dateparser's locale data does."""

import functools
import importlib
import re
from collections.abc import Iterable, Mapping
from typing import Any

from indexer.languages.dates import numerals
from indexer.languages.dates.context import Signposts
from indexer.languages.dates.dateline import dateline_day
from indexer.languages.dates.expressions import Phrase, Yearless
from indexer.languages.dates.notation import Notation, any_of
from indexer.languages.dates.occurrences import Tense
from indexer.languages.dates.passage import Passage
from indexer.languages.dates.resolver import resolve
from indexer.languages.dates.scanner import Match, Reading, Rule, Scanner, whole
from indexer.periods import MONTH_NAMES, Period
from indexer.records import DateMention

_LOCALES = {"no": "nb", "tl": "fil"}  # Where dateparser has another code.
_NEWS_YEARS = range(1901, 2050)  # With no word to go by, only these are taken for years, and no round one.
_BUDDHIST_YEARS, _BUDDHIST_LEAD = range(2400, 2700), 543  # Thailand's 2564 is 2021.
_SURE_LENGTH = 5  # Letters. A name this long is no abbreviation that might be another word, and may take an ending.
_NOT_SPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3"

_PIECES = {
    "letter": rf"[^\W\d{_NOT_SPACED}]",
    "day": r"\d\d?(?![.,:]?\d)",
    "month": r"<:name>(?P<ending><letter>{0,4})(?!<letter>)(?:/<name>)?",  # Arabic gives two names: مايو/أيار
    "year": r"\d{4}(?![.,:]?\d|~%)",
    "link": r"[.,،/]?~(?:<link_word>\.?,?~)?",
}
_NAMED = (
    r"<:year><link><month>(?:~<:day>(?:~<day_word>)?)?",  # 2021. július 14.; 2021年7月14日
    r"<:day>(?:-?<letter>{1,2}(?= ))?<link><month>(?:<link><:year>)?",  # 14 juli 2021; 14-го июля
    r"<month>(?:~<:day>(?:~<day_word>)?)?(?:<link><:year>(?![年년]))?",  # Hulyo 14, 2021; 7月14日; juli 2021
)


@functools.cache
def finder_for(code: str) -> "LocaleFinder":
    try:
        data = importlib.import_module(f"dateparser.data.date_translation_data.{_LOCALES.get(code, code)}")
    except (ModuleNotFoundError, ValueError):
        return LocaleFinder({})
    return LocaleFinder(getattr(data, "info", {}))


class LocaleFinder:
    def __init__(self, locale: Mapping[str, Any]) -> None:
        self._months = _month_names(locale)
        self._order = locale.get("date_order", "DMY")
        self._is_buddhist = locale.get("name") in ("th", "lo", "km")
        links = [*locale.get("skip", ()), *locale.get("pertain", ()), *locale.get("year", ()), "พ.ศ"]
        lists = {"name": self._months, "link_word": links, "day_word": locale.get("day", ())}
        pieces = {name: _any_word(words) for name, words in lists.items()}
        rules: list[Rule[Passage]] = [(self._numeric, rule) for rule in (*numerals.DAYS, numerals.MONTH)]
        rules += [*((self._named, rule) for rule in _NAMED), (self._year, r"<:year>(?!<letter>|/\d)")]
        self._scanner = Scanner(Notation(_PIECES | pieces), rules, r"\d|<name>", boundary=rf"[\W{_NOT_SPACED}]")

    def find(self, text: str, published: Period | None) -> list[DateMention]:
        passage = Passage(text, frozenset())
        phrases = list(self._scanner.phrases(passage))
        return resolve(phrases, _NoContext(passage), dateline_day(passage, phrases, published) or published)

    def _numeric(self, match: Match, passage: Passage) -> Reading:
        return [] if numerals.is_glued(passage, match.start()) else numerals.read(match, self._order != "MDY")

    def _named(self, match: Match, passage: Passage) -> Reading:
        """A month needs a day or a year beside it, and an abbreviation needs the year."""
        name, day = " ".join(match["name"].split()), int(match["day"]) if match["day"] else None
        month, year = self._months[name], int(match["year"]) if match["year"] else None
        is_other_word = match["ending"] and len(name) < _SURE_LENGTH and (year is None or len(match["ending"]) > 1)
        if numerals.is_inside_number(passage, match.start()) or is_other_word:
            return None
        if day and match.start("day") > match.start("name") and self._order == "DMY":
            return None  # "In juli 14 mensen" counts people.
        if year is None:
            return whole(match, Yearless.checked(month, day)) if day and self._is_full(name) else None
        if match.start("year") == match.start() and self._order != "YMD":
            return None
        year -= _BUDDHIST_LEAD * (self._is_buddhist and year in _BUDDHIST_YEARS)
        return whole(match, Period.of(year, month, day), 1000 <= year < numerals.LAST_YEAR)

    def _year(self, match: Match, passage: Passage) -> Reading:
        year = int(match["year"])
        is_year = year in _NEWS_YEARS and year % 50 != 0 and not numerals.is_glued(passage, match.start())
        return whole(match, Period.of(year), is_year)

    def _is_full(self, name: str) -> bool:
        longer = (other for other, month in self._months.items() if month == self._months[name] and other != name)
        return len(name) >= _SURE_LENGTH or not any(other.startswith(name) for other in longer)


class _NoContext:
    """With no words to go by, a date with no year is the nearest, and likelier behind than ahead."""

    signposts = Signposts(*[frozenset[str]()] * len(Signposts._fields))

    def __init__(self, passage: Passage) -> None:
        self.passage = passage

    def tense(self, phrase: Phrase) -> Tense:
        return Tense.UNKNOWN

    def looks_back(self, phrase: Phrase) -> bool:
        return False

    def joins(self, end: int, start: int) -> bool:
        return start - end <= len(" - ") and self.passage.folded[end:start].strip() in ("-", "—", "~", "～")

    def restates(self, end: int, start: int) -> bool:
        return False

    def is_attribute(self, phrase: Phrase) -> bool:
        return False

    def describes_noun(self, start: int, end: int) -> bool:
        return False


def _month_names(locale: Mapping[str, Any]) -> dict[str, int]:
    """Those of every region too, as Arabic has three sets. Roman numerals and two-letter forms are left out."""
    regions = (*locale.get("locale_specific", {}).values(), locale)
    names = {
        spelling: number
        for region in regions
        for number, month in enumerate(MONTH_NAMES, 1)
        for name in region.get(month.lower(), ())
        for spelling in (name.lower(), name.upper().lower())  # Turkish "mayıs" is "MAYIS" in capitals.
    }
    return {name: number for name, number in names.items() if not re.fullmatch(r"[ivx]+|[a-z]{1,2}|\d+", name)}


def _any_word(words: Iterable[str]) -> str:
    """Those that the notation can hold as they are: it gives a meaning to most punctuation."""
    safe = (word.lower().strip(" .") for word in words if not re.search(r"[][(){}<>~|*+?^$\\]", word))
    return any_of(word for word in safe if re.match(r"\w", word)).replace(".", r"\.") or "(?!)"
