"""Recognises date phrases. At each word that can open one, the first rule that matches says what it expresses."""

import re
from collections.abc import Callable, Iterator

from indexer.dates import lookalikes, words
from indexer.dates.expressions import Anchor, Expression, Monthless, Phrase, Pointer, Shift, Weekday, Yearless
from indexer.dates.passage import Passage
from indexer.dates.patterns import any_of, compile_rule, number, plain
from indexer.periods import Period, Precision

Match = re.Match[str]
Reader = Callable[[Match, Passage], list[Phrase] | None]

_RULES: list[tuple[re.Pattern[str], Reader]] = []
_FIRST_WORDS = {
    *words.MONTHS,
    *words.WEEKDAYS,
    *words.NUMBERS,
    *words.DECADES,
    *(re.split("[ ']", phrase)[0] for phrase in (*words.DAYS_FROM_TODAY, *words.FROM_NOW, *words.HOLIDAYS)),
    *words.FROM_THEN,
    *("the day", "the month", "the year", "the end", "the start", "the beginning", "later", "earlier", "late", "early"),
    "ad",
} - {"the"}
_OPENING = compile_rule(rf"\b(?:\d|(?:{any_of(_FIRST_WORDS)})\b|a\.d\.)")
_UNITS = {
    "week": (7, Precision.DAY),
    "fortnight": (14, Precision.DAY),
    "month": (1, Precision.MONTH),
    "year": (1, Precision.YEAR),
    "decade": (1, Precision.DECADE),
} | dict.fromkeys(("day", *words.PARTS_OF_DAY), (1, Precision.DAY))


def recognise(passage: Passage) -> Iterator[Phrase]:
    position = 0
    while opening := _OPENING.search(passage.folded, position):
        phrases, position = _read(passage, opening)
        yield from phrases


def _read(passage: Passage, opening: Match) -> tuple[list[Phrase], int]:
    """The phrases that begin at an opening, and where to go on from."""
    for pattern, reader in _RULES:
        if match := pattern.match(passage.folded, opening.start()):
            try:
                phrases = reader(match, passage)
            except ValueError:  # No part of "31 April 2010" is to be trusted.
                phrases = []
            if phrases is not None:
                return phrases, match.end()
    return [], opening.start() + 1


def rule(*notations: str) -> Callable[[Reader], Reader]:
    """A reader returns None to leave the words to later rules, and no phrases to put them out of their reach."""

    def register(reader: Reader) -> Reader:
        _RULES.extend((compile_rule(notation), reader) for notation in notations)
        return reader

    return register


_WEEKDAY = r"(?:(?:<:from_now> )?(?P<weekday><weekday>|<short_weekday>)(?: <part_of_day>)?(?:~,)? (?:the )?)?"
_YEAR = r"(?:(?:~,~| of | |-(?=\d{4}))(?:<:year>|'(?P<short_year>\d\d)\b|<year_pointer:pointer> year\b))?"
_EARLY_YEAR = r"(?:~,)? (?P<year>[1-9]\d\d)<whole>(?!~(?:<bc>|<ad>))"


@rule(
    r"(?P<year>\d{4})(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)(?!\d|[-/.]\d)",
    r"(?P<day>\d\d?)(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<year>(?:1\d|20)\d\d)(?!\w|[-/.]\d)",
    r"(?P<day>\d\d?)(?P<mark>/)(?P<month>\d\d?)/(?P<year>\d\d)(?!\w|[-/.]\d)",
    r"(?P<day>\d\d?)(?P<mark>-)<:month>-(?P<year>(?:1\d|20)?\d\d)\b",
)
def _numeric(match: Match, passage: Passage) -> list[Phrase]:
    if lookalikes.is_code(passage, *match.span()):
        return []
    day, month = int(match["day"]), words.MONTHS.get(match["month"]) or int(match["month"])
    either_order = match.start("day") == match.start() and match["month"].isdigit()
    if either_order and (month > 12 or (day <= 12 and match["mark"] != "." and not passage.puts_day_first)):
        day, month = month, day
    year = int(match["year"])
    return _whole(match, Period.of(_full_year(year) if len(match["year"]) == 2 else year, month, day))


@rule(
    rf"(?P<first><day>)<to>(?:the )?(?P<second><day>) (?:of )?<:month>{_YEAR}",
    rf"<:month> (?P<first><day>)<to>(?P<second><day>)(?! (?:of )?<month>){_YEAR}",
)
def _range_of_days(match: Match, passage: Passage) -> list[Phrase] | None:
    first, second = number(match["first"]), number(match["second"])
    if first >= second or not lookalikes.is_day_and_month(passage, match):
        return None
    return [
        Phrase(match.start(), match.end("first"), _calendar_date(match, first)),
        Phrase(match.start("second"), match.end(), _calendar_date(match, second)),
    ]


@rule(
    rf"{_WEEKDAY}(?:<:day>(?: of | |(?=[a-z]))|<:ordinal> (?:day )?of )<:month>{_YEAR}",
    rf"{_WEEKDAY}(?:<month_pointer:from_now> )?<:month>(?: |(?<=\.))(?:<:day>|(?:the )?<:ordinal>){_YEAR}",
)
def _day_and_month(match: Match, passage: Passage) -> list[Phrase] | None:
    if not lookalikes.is_day_and_month(passage, match):
        return None
    day = number(match["day"] or match["ordinal"])
    early = _EARLY.match(passage.folded, match.end())
    if early and not match["year"] and lookalikes.ends_noun_phrase(passage, early.end()):
        return [Phrase(match.start(), early.end(), Period.of(int(early["year"]), _month(match), day))]
    return _whole(match, _calendar_date(match, day))


_EARLY = compile_rule(_EARLY_YEAR)


@rule(rf"(?:<month_pointer:pointer> )?<:month>{_YEAR}")
def _month_alone(match: Match, passage: Passage) -> list[Phrase] | None:
    early = _EARLY.match(passage.folded, match.end())
    if early and not match["year"] and lookalikes.ends_noun_phrase(passage, early.end()):
        return [Phrase(match.start(), early.end(), Period.of(int(early["year"]), _month(match)))]
    return _whole(match, _calendar_date(match, None)) if lookalikes.is_month(passage, match) else None


@rule(rf"(?:<month_pointer:pointer> )?<:holiday>\b{_YEAR}")
def _holiday(match: Match, passage: Passage) -> list[Phrase] | None:
    month, day = words.HOLIDAYS[plain(match["holiday"])]
    return _whole(match, _calendar_date(match, day, month)) if lookalikes.is_holiday(passage, match) else None


@rule(
    r"<week:from_now> week(?:~,)? on <:weekday>",
    r"<:weekday>(?: <part_of_day>)? (?:of )?<week:from_now> week\b",
)
def _weekday_of_week(match: Match, _: Passage) -> list[Phrase]:
    return _whole(match, Weekday(words.WEEKDAYS[match["weekday"]], week=words.FROM_NOW[plain(match["week"])]))


@rule(r"(?:<:pointer> )?<:weekday>(?: <part_of_day>\b)?")
def _weekday(match: Match, passage: Passage) -> list[Phrase] | None:
    if match["pointer"] and not lookalikes.points(passage, match):
        return None
    weekday = Weekday(words.WEEKDAYS[match["weekday"]], _pointer(match["pointer"]))
    return _whole(match, weekday) if lookalikes.is_one_day(passage, *match.span()) else []


@rule(r"<:near_day>\b(?: <part_of_day>\b)?")
def _near_day(match: Match, passage: Passage) -> list[Phrase]:
    shift = Shift(Anchor.NOW, words.DAYS_FROM_TODAY[plain(match["near_day"])], Precision.DAY)
    return _whole(match, shift) if lookalikes.is_one_day(passage, *match.span()) else []


@rule(
    r"<:count> (?P<unit>day|night|week|fortnight|month|year)s? <:counted_from>\b",
    r"(?P<count>the) (?P<unit>day|night|month|year) (?P<counted_from>before|after)\b",
)
def _counted(match: Match, passage: Passage) -> list[Phrase]:
    size, unit = _UNITS[match["unit"]]
    way = plain(match["counted_from"])
    anchor = Anchor.NOW if way in words.COUNTED_FROM_NOW else Anchor.THEN
    count = size * (1 if match["count"] == "the" else number(match["count"]))
    shift = Shift(anchor, count * (words.COUNTED_FROM_NOW | words.COUNTED_FROM_THEN)[way], unit)
    return _whole(match, shift) if lookalikes.is_exact_count(passage, match) else []


@rule(r"<:pointer> (?P<unit>day|<part_of_day>|month|year)\b")
def _pointed_unit(match: Match, passage: Passage) -> list[Phrase] | None:
    shift = _shift(match["pointer"], _UNITS[match["unit"]][1])
    return _whole(match, shift) if lookalikes.points(passage, match) else None


@rule(r"(?:(?:the )?(?:end|start|beginning) of|(?:late|later|early|earlier) in) the (?P<unit>day|month|year)\b(?! of)")
def _part_of_unit(match: Match, _: Passage) -> list[Phrase]:
    if "of" in match[0] and match["unit"] == "day":
        return []
    return _whole(match, Shift(Anchor.NOW, 0, _UNITS[match["unit"]][1]))


@rule(r"(?:<first:ordinal>-?<to>(?:the )?(?:early |late )?)?<second:ordinal>[-\s]centur(?:y|ies)\b(?: <:bc>)?")
def _centuries(match: Match, passage: Passage) -> list[Phrase]:
    def century(group: str) -> Period:
        return Period.around(Period.of(sign * (100 * number(match[group]) - 50)).first, Precision.CENTURY)

    if not 0 < number(match["second"]) < 23 or lookalikes.is_in_name(passage, *match.span()):
        return []
    sign = -1 if match["bc"] else 1
    first = [Phrase(*match.span("first"), century("first"))] if match["first"] else []
    return [*first, Phrase(match.start("second"), match.end(), century("second"))]


@rule(r"(?P<decade>(?:1\d|20)\d0|[1-9]\d?0)(?:~')?s\b(?: <:bc>)?", rf"(?P<decade>{any_of(words.DECADES)})\b(?: <:bc>)?")
def _decade(match: Match, passage: Passage) -> list[Phrase]:
    year = words.DECADES.get(match["decade"]) or int(match["decade"])
    if not match["bc"] and not lookalikes.is_decade(passage, match, year):
        return []
    year = -year if match["bc"] else year + 1900 * (year < 100)
    return _whole(match, Period.around(Period.of(year).first, Precision.DECADE))


@rule(r"<:ordinal>(?! of)")
def _day_alone(match: Match, passage: Passage) -> list[Phrase] | None:
    return _whole(match, Monthless(number(match[0]))) if lookalikes.is_day_of_month(passage, match) else None


@rule(r"(?P<first>\d{1,4})<to>(?P<second>\d{1,4}~<bc>)")
def _range_before_christ(match: Match, _: Passage) -> list[Phrase] | None:
    first, second = 1 - int(match["first"]), _year(match["second"])
    if first >= second:
        return None
    return [Phrase(*match.span("first"), Period.of(first)), Phrase(*match.span("second"), Period.of(second))]


@rule(r"\d{1,4}~(?:<bc>|<ad>)|<ad>~\d{1,4}<whole>")
def _year_of_era(match: Match, passage: Passage) -> list[Phrase] | None:
    return _whole(match, Period.of(_year(match[0]))) if lookalikes.is_era(passage, match) else None


@rule(r"(?P<first>\d{3,4})~(?:--?|—|/)~(?P<second>\d{1,4})<whole>(?![-/]\d| <month>)")
def _range_of_years(match: Match, passage: Passage) -> list[Phrase] | None:
    first, digits = int(match["first"]), match["second"]
    cycle = 10 ** len(digits)
    second = int(digits) if cycle > first else first + (int(digits) - first) % cycle
    if not lookalikes.is_year(passage, *match.span(), first):
        return []
    if match[0][4:] == f"-{digits:0>2}" and 1 <= int(digits) <= 12 and not 0 < second - first < 12:
        return _whole(match, Period.of(first, int(digits)))
    if not 0 < second - first < (600 if cycle > first else 70):
        return None
    return [Phrase(*match.span("first"), Period.of(first)), Phrase(*match.span("second"), Period.of(second))]


@rule(r"\d{3,4}<whole>")
def _year_alone(match: Match, passage: Passage) -> list[Phrase]:
    year = int(match[0])
    return _whole(match, Period.of(year)) if lookalikes.is_year(passage, *match.span(), year) else []


def _whole(match: Match, expression: Expression) -> list[Phrase]:
    return [Phrase(match.start(), match.end(), expression)]


def _calendar_date(match: Match, day: int | None, month: int | None = None) -> Period | Yearless:
    month = month or _month(match)
    if match["year"] or match["short_year"]:
        return Period.of(_year(match["year"]) if match["year"] else _full_year(int(match["short_year"])), month, day)
    Period.of(2000, month, day)  # A leap year has every day that any year has.
    groups = match.groupdict()
    weekday = words.WEEKDAYS.get(plain(groups.get("weekday") or ""))
    year = _shift(match["year_pointer"], Precision.YEAR) if match["year_pointer"] else None
    return Yearless(month, day, weekday, _pointer(groups.get("month_pointer")), year)


def _month(match: Match) -> int:
    return words.MONTHS[plain(match["month"])]


def _year(phrase: str) -> int:
    if not (year := number(phrase)):
        raise ValueError("no era has a year 0")
    return 1 - year if "b" in phrase else year


def _full_year(two_digits: int) -> int:
    return two_digits + (2000 if two_digits < 40 else 1900)


def _pointer(phrase: str | None) -> Pointer | None:
    if phrase is None:
        return None
    key = plain(phrase)
    return (
        Pointer(Anchor.NOW, words.FROM_NOW[key])
        if key in words.FROM_NOW
        else Pointer(Anchor.THEN, words.FROM_THEN[key])
    )


def _shift(phrase: str, unit: Precision) -> Shift:
    pointer = _pointer(phrase)
    assert pointer
    return Shift(pointer.anchor, pointer.direction, unit)
