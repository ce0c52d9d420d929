"""What each rule of the grammar means."""

import dataclasses

from indexer.languages.dates import numerals
from indexer.languages.dates.expressions import Anchor, Monthless, Phrase, Pointer, Shift, TimeOfDay, Weekday, Yearless
from indexer.languages.dates.scanner import Match, Reading, both, whole
from indexer.languages.tabled.dates import idioms, quantities
from indexer.languages.tabled.dates.listings import plain
from indexer.languages.tabled.dates.passage import Passage
from indexer.periods import Period, Precision

_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx xxi".split()  # noqa: SIM905
_MONTH_END = range(25, 32)  # A range may run from one of these days into the next month.


def numeric(match: Match, passage: Passage) -> Reading:
    return [] if quantities.is_code(passage, match.start()) else numerals.read(match)


def stamp(match: Match, passage: Passage) -> Reading:
    day = Period.of(numerals.full_year(match["year"]), _month(match, passage), int(match["day"]))
    return whole(match, day, not idioms.names_place(passage, match))


def named_day(match: Match, passage: Passage) -> Reading:
    is_date = not quantities.is_code(passage, match.start()) and not idioms.names_place(passage, match)
    return whole(match, passage.lexicon.days[plain(match[0])], is_date)


def cited_day(match: Match, passage: Passage) -> Reading:
    """The year of a law's day is in its number."""
    day = Period.of(int(match["year"]), _month(match, passage), _day(match["day"], passage))
    return [Phrase(match.start("day"), match.end(), day)]


def first_of_days(match: Match, passage: Passage) -> Reading:
    first, last = _day(match["first"], passage), _day(match["day"], passage)
    month = _month(match, passage)
    if first >= last and (first not in _MONTH_END or month == 1):
        return None
    return whole(match, _calendar_date(match, passage, Yearless(month - (first >= last), first)))


def day_and_month(match: Match, passage: Passage) -> Reading:
    if not idioms.is_month_of_day(passage, match):
        return None
    date = _calendar_date(match, passage, Yearless(_month(match, passage), _day(match["day"], passage)))
    if isinstance(date, Yearless) and date.pointer == Pointer(Anchor.THEN, 0):  # "Aquel 11 de febrero" only stresses.
        date = dataclasses.replace(date, pointer=None)
    return whole(match, date, not idioms.names_place(passage, match))


def day_and_month_in_digits(match: Match, passage: Passage) -> Reading:
    if not passage.follows("<before_day>", match.start()):
        return None
    return whole(match, Yearless.checked(int(match["month"]), int(match["day"])))


def holiday(match: Match, passage: Passage) -> Reading:
    date = _calendar_date(match, passage, passage.lexicon.holidays[plain(match["holiday"])])
    return whole(match, date, idioms.is_holiday(passage, match))


def month(match: Match, passage: Passage) -> Reading:
    if not idioms.is_month(passage, match):
        return None
    return whole(match, _calendar_date(match, passage, Yearless(_month(match, passage))))


def month_and_short_year(match: Match, passage: Passage) -> Reading:
    if not quantities.stands_alone(passage, match.end()) or idioms.names_place(passage, match):
        return None
    return whole(match, Period.of(numerals.full_year(match["year"]), _month(match, passage)))


def weekday_and_day(match: Match, passage: Passage) -> Reading:
    if match["day"] and not (match["day"][0].isdigit() and quantities.stands_alone(passage, match.end())):
        return None
    day = _day(match["day"] or match["bracketed"], passage)
    return whole(match, Monthless(day, _weekday(match, passage))) if 0 < day <= 31 else None


def day_alone(match: Match, passage: Passage) -> Reading:
    day = _day(match["day"], passage)
    return whole(match, Monthless(day)) if 0 < day <= 31 and quantities.is_day_alone(passage, match) else None


def weekday_of_week(match: Match, passage: Passage) -> Reading:
    pointer = _pointer(match, passage)
    if (
        not pointer
        or pointer.anchor is Anchor.THEN
        or passage.lexicon.units[plain(match["unit"])] != (7, Precision.DAY)
    ):
        return None
    return whole(match, Weekday(_weekday(match, passage), week=pointer.direction))


def weekday(match: Match, passage: Passage) -> Reading:
    return whole(match, Weekday(_weekday(match, passage), _pointer(match, passage)), idioms.is_weekday(passage, match))


def shift(match: Match, passage: Passage) -> Reading:
    return whole(match, passage.lexicon.shifts[plain(match["shift"])]) if idioms.is_shift(passage, match) else None


def counted(match: Match, passage: Passage) -> Reading:
    lexicon = passage.lexicon
    way = (
        lexicon.counts.after[plain(match["after"])] if match["after"] else lexicon.counts.before[plain(match["before"])]
    )
    size, unit = lexicon.units[plain(match["unit"])]
    count = int(match["count"]) if match["count"].isdigit() else lexicon.numbers[plain(match["count"])]
    shifted = Shift(way.anchor, way.direction * count * size, unit)
    return whole(match, shifted, quantities.is_exact_count(passage, match, shifted))


def pointed_unit(match: Match, passage: Passage) -> Reading:
    pointer, word = _pointer(match, passage), plain(match["unit"])
    is_part_of_day = word in passage.lexicon.parts_of_day
    size, unit = (1, Precision.DAY) if is_part_of_day else passage.lexicon.units[word]
    if not pointer or size > 1:  # A week has no precision of its own.
        return None
    anchor, direction = pointer
    if unit is Precision.DAY and anchor is not Anchor.THEN and not (is_part_of_day and anchor is Anchor.NOW):
        if direction < 0:  # "The last day" ends something.
            return None
        anchor = Anchor.THEN  # "This day" and "the next morning" go on with a story.
    return whole(match, Shift(anchor, direction, unit))


def current_unit(match: Match, passage: Passage) -> Reading:
    return whole(match, Shift(Anchor.EITHER, 0, passage.lexicon.units[plain(match["unit"])][1]))


def time(match: Match, passage: Passage) -> Reading:
    return whole(match, TimeOfDay()) if quantities.is_time(passage, match) else None


def time_of_day(match: Match, passage: Passage) -> Reading:
    return whole(match, TimeOfDay())


def decade(match: Match, passage: Passage) -> Reading:
    year = passage.lexicon.decades.get(plain(match["number"])) or int(match["number"])
    if year == 100 or passage.precedes("~(?:<measure>|<counted>)", match.end()):
        return None
    return whole(match, Period.around(Period.of(year if year > 100 else 1900 + year).first, Precision.DECADE))


def century(match: Match, passage: Passage) -> Reading:
    number = match["number"]
    ordinal = _ROMAN.index(number) + 1 if number in _ROMAN else passage.lexicon.ordinals.get(number) or int(number)
    return whole(match, numerals.century(ordinal, bool(match["before_christ"])), 0 < ordinal < 23)


def era_year(match: Match, passage: Passage) -> Reading:
    return whole(match, Period.of(_year(match["year"], passage)), not quantities.is_code(passage, match.start()))


def two_years(match: Match, passage: Passage) -> Reading:
    first = int(match["first"])
    if not numerals.is_span(first, match["second"]) or not quantities.is_year(passage, *match.span(), first):
        return []
    return both(match, Period.of(first), Period.of(numerals.end_of_span(first, match["second"])))


def year(match: Match, passage: Passage) -> Reading:
    return whole(match, Period.of(int(match[0])), quantities.is_year(passage, *match.span(), int(match[0])))


def short_year(match: Match, passage: Passage) -> Reading:
    return whole(match, Period.of(numerals.full_year(match[0])), quantities.is_short_year(passage, match))


def _calendar_date(match: Match, passage: Passage, date: Yearless) -> Period | Yearless:
    """The date with all that the rule has captured of its year."""
    lexicon = passage.lexicon
    if match["year"]:
        return date.in_year(_year(match["year"], passage))
    Yearless.checked(date.month, date.day)
    pointer = lexicon.pointers.meaning(match["year_before"], match["year_after"])
    named = lexicon.shifts[plain(match["year_shift"])] if match["year_shift"] else None
    return dataclasses.replace(
        date,
        weekday=_weekday(match, passage) if match.groupdict().get("weekday") else None,
        pointer=_pointer(match, passage),
        year=Shift(*pointer, Precision.YEAR) if pointer else named,
    )


def _pointer(match: Match, passage: Passage) -> Pointer | None:
    groups = match.groupdict()
    return passage.lexicon.pointers.meaning(groups.get("before"), groups.get("after"))


def _weekday(match: Match, passage: Passage) -> int:
    return passage.lexicon.weekdays[plain(match["weekday"])]


def _day(written: str, passage: Passage) -> int:
    if written[0].isdigit():
        return numerals.digits(written)
    return passage.lexicon.ordinals.get(plain(written)) or passage.lexicon.numbers[plain(written)]


def _month(match: Match, passage: Passage) -> int:
    return passage.lexicon.months[match["month"].rstrip(".")]


def _year(written: str, passage: Passage) -> int:
    number = written.lstrip("'").replace(".", "")
    if number.isdigit():
        return numerals.full_year(number)
    is_before_christ = passage.lexicon.notation.compile(r"\d+~<before_christ>").match(written)
    return numerals.in_era(numerals.digits(written), bool(is_before_christ))
