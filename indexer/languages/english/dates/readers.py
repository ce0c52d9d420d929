"""What each rule of the grammar means."""

import re

from indexer.languages.dates import numerals
from indexer.languages.dates.expressions import (
    Anchor,
    Monthless,
    Phrase,
    Pointer,
    Shift,
    Weekday,
    Yearless,
)
from indexer.languages.dates.scanner import Match, Reading, both, whole
from indexer.languages.english.dates import cues, idioms, quantities, words
from indexer.languages.english.dates.passage import Passage
from indexer.languages.english.dates.patterns import number, plain
from indexer.periods import Period, Precision


def numeric(match: Match, passage: Passage) -> Reading:
    return [] if quantities.is_code(passage, *match.span()) else numerals.read(match, passage.puts_day_first)


def stamp(match: Match, passage: Passage) -> Reading:
    day = Period.of(_year(match["year"]), _month(match), int(match["day"]))
    return whole(match, day, not quantities.is_code(passage, *match.span()))


def short_numeric(match: Match, passage: Passage) -> Reading:
    return numeric(match, passage) if quantities.is_stamp(passage, match) else None


def year_first(match: Match, passage: Passage) -> Reading:
    if not quantities.leads_with_year(passage, match):
        return None
    return whole(match, Period.of(int(match["year"]), _month(match), number(match["day"]) if match["day"] else None))


def two_days(match: Match, passage: Passage) -> Reading:
    match = _without_count(match, passage)
    first, second = number(match["first"]), number(match["second"])
    if first >= second or not idioms.is_day_and_month(passage, match):
        return None
    return both(match, _calendar_date(match, _month(match), first), _calendar_date(match, _month(match), second))


def day_and_month(match: Match, passage: Passage) -> Reading:
    match = _without_count(match, passage)
    if not idioms.is_day_and_month(passage, match):
        return None
    return whole(match, _calendar_date(match, _month(match), number(match["day"] or match["ordinal"])))


def holiday(match: Match, passage: Passage) -> Reading:
    match = _without_count(match, passage)
    if not idioms.is_holiday(passage, match):
        return None
    return whole(match, _calendar_date(match, *words.HOLIDAYS[plain(match["holiday"])]))


def month(match: Match, passage: Passage) -> Reading:
    match = _without_count(match, passage)
    return whole(match, _calendar_date(match, _month(match))) if idioms.is_month(passage, match) else None


def weeks_from_day(match: Match, passage: Passage) -> Reading:
    if not quantities.counts_from_day(passage, match):
        return None
    return whole(match, _weeks_from(match, number(match["count"]) * (-1 if match["way"] in ("ago", "last") else 1)))


def day_and_week(match: Match, passage: Passage) -> Reading:
    """A "Monday week" lies ahead, unless it is told in the past."""
    if passage.neighbours(*match.span()).before in cues.DETERMINERS - {"this"}:
        return None
    is_past = match["near_day"] == "yesterday" or (
        match["near_day"] != "tomorrow" and idioms.is_told_in_past(passage, match)
    )
    return whole(match, _weeks_from(match, -1 if is_past else 1))


def weekday_and_day(match: Match, passage: Passage) -> Reading:
    is_date = 0 < int(match["day"]) <= 31 and idioms.ends_noun_phrase(passage, match.end())
    return whole(match, Monthless(int(match["day"]))) if is_date else None


def weekday_of_week(match: Match, _: Passage) -> Reading:
    return whole(match, Weekday(words.WEEKDAYS[match["weekday"]], week=words.FROM_NOW[plain(match["week"])]))


def weekday(match: Match, passage: Passage) -> Reading:
    if not idioms.points(passage, match):
        return None
    pointer = _pointer(match["pointer"]) if match["pointer"] else None
    return whole(match, Weekday(words.WEEKDAYS[match["weekday"]], pointer), idioms.is_weekday(passage, match))


def short_weekday(match: Match, passage: Passage) -> Reading:
    is_date = passage.text[match.start()].isupper() and idioms.ends_noun_phrase(passage, match.end())
    return whole(match, Weekday(words.WEEKDAYS[plain(match[0])]), is_date)


def near_day(match: Match, passage: Passage) -> Reading:
    shift = Shift(Anchor.NOW, words.DAYS_FROM_TODAY[plain(match["near_day"])], Precision.DAY)
    return whole(match, shift, idioms.is_near_day(passage, match))


def a_year_back(match: Match, _: Passage) -> Reading:
    return whole(match, Shift(Anchor.THEN, -12, Precision.MONTH), match["unit"] == "month")


def counted(match: Match, passage: Passage) -> Reading:
    size, unit = words.UNITS[match["unit"]]
    way = plain(match["counted_from"])
    anchor = Anchor.NOW if way in words.COUNTED_FROM_NOW else Anchor.THEN
    direction = (words.COUNTED_FROM_NOW | words.COUNTED_FROM_THEN)[way]
    count = number(match.groupdict().get("count", "one"))
    return whole(match, Shift(anchor, direction * count * size, unit), quantities.is_exact_count(passage, match))


def from_now(match: Match, passage: Passage) -> Reading:
    size, unit = words.UNITS[match["unit"]]
    shift = Shift(Anchor.NOW, size * number(match["count"]), unit)
    return whole(match, shift) if idioms.is_countdown(passage, match) else None


def pointed_unit(match: Match, passage: Passage) -> Reading:
    shift = Shift(*_pointer(match["pointer"]), words.UNITS[match["unit"]][1])
    return whole(match, shift) if idioms.points(passage, match) else None


def current_unit(match: Match, passage: Passage) -> Reading:
    shift = Shift(Anchor.EITHER, 0, words.UNITS[match["unit"]][1])
    return whole(match, shift) if idioms.is_current(passage, match) else None


def centuries(match: Match, passage: Passage) -> Reading:
    def century(ordinal: str) -> Period:
        return numerals.century(number(ordinal), bool(match["bc"]))

    if not quantities.is_century(passage, match):
        return []
    second = century(match["second"])
    return both(match, century(match["first"]), second) if match["first"] else whole(match, second)


def decade(match: Match, passage: Passage) -> Reading:
    year = words.DECADES.get(match["decade"]) or number(match["decade"])
    if not match["bc"] and not quantities.is_decade(passage, match, year):
        return []
    year = -year if match["bc"] else year + 1900 * (year < 100)
    precision = Precision.CENTURY if year % 100 == 0 and year < 2000 else Precision.DECADE  # "The 1800s".
    return whole(match, Period.around(Period.of(year).first, precision))


def day_alone(match: Match, passage: Passage) -> Reading:
    return whole(match, Monthless(number(match[0])), quantities.is_day_of_month(passage, match))


def years_before_christ(match: Match, _: Passage) -> Reading:
    first, second = 1 - int(match["first"]), _year(match["second"])
    return both(match, Period.of(first), Period.of(second)) if first < second else None


def era_year(match: Match, passage: Passage) -> Reading:
    return whole(match, Period.of(_year(match[0]))) if quantities.is_era(passage, match) else None


def two_years(match: Match, passage: Passage) -> Reading:
    first, digits = int(match["first"]), match["second"]
    second = numerals.end_of_span(first, digits)
    if not quantities.is_span_of_years(passage, match, first, second):
        return []
    if re.fullmatch(r"\d{4}-(?:0[1-9]|1[0-2])", passage.text[match.start() : match.end()]) and second > first + 11:
        return whole(match, Period.of(first, int(digits)))
    if not numerals.is_span(first, digits):
        return None
    return both(match, Period.of(first), Period.of(second))


def year(match: Match, passage: Passage) -> Reading:
    return whole(match, Period.of(int(match[0])), quantities.is_year(passage, *match.span(), int(match[0])))


def short_year(match: Match, passage: Passage) -> Reading:
    start = match.start() - 1
    is_year = quantities.is_short_year(passage, start, match.end())
    return [Phrase(start, match.end(), Period.of(_year(match[0])))] if is_year else None


def spelled_year(match: Match, _: Passage) -> Reading:
    return whole(match, Period.of(100 * number(match["hundreds"]) + number(match["tens"])))


def _without_count(match: Match, passage: Passage) -> Match:
    """The date alone, where what looks like its year counts something: "on April 25, 1200 rebels"."""
    if not quantities.ends_on_count(passage, match):
        return match
    return match.re.match(passage.folded, match.start(), match.start("year")) or match


def _weeks_from(match: Match, count: int) -> Shift | Weekday:
    days = count * words.UNITS[match["unit"]][0]
    if match["weekday"]:
        return Weekday(words.WEEKDAYS[match["weekday"]], beyond=days // 7)
    return Shift(Anchor.NOW, words.DAYS_FROM_TODAY[match["near_day"]] + days, Precision.DAY)


def _calendar_date(match: Match, month: int, day: int | None = None, moves_to: int | None = None) -> Period | Yearless:
    year, weekday, pointer = (match.groupdict().get(group) for group in ("year", "weekday", "pointer"))
    if year:
        return Yearless(month, day, moves_to).in_year(_year(year))
    Yearless.checked(month, day)
    return Yearless(
        month,
        day,
        moves_to,
        weekday=words.WEEKDAYS[plain(weekday)] if weekday else None,
        pointer=_pointer(pointer) if pointer else None,
        year=Shift(*_pointer(match["year_pointer"]), Precision.YEAR) if match["year_pointer"] else None,
    )


def _month(match: Match) -> int:
    return words.MONTHS[plain(match["month"])]


def _year(phrase: str) -> int:
    if len(digits := phrase.lstrip("'")) == 2:
        return numerals.full_year(digits)
    return numerals.in_era(number(phrase), is_before_christ="b" in phrase)


def _pointer(phrase: str) -> Pointer:
    if (key := plain(phrase)) in words.FROM_NOW:
        return Pointer(Anchor.NOW, words.FROM_NOW[key])
    return Pointer(Anchor.THEN, words.FROM_THEN[key])
