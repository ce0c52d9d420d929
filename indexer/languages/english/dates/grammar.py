"""The forms of an English date, in the order that they are tried. Their pieces are in `patterns`."""

import re

from indexer.languages.dates import numerals
from indexer.languages.dates.notation import any_of
from indexer.languages.dates.scanner import Rule, Scanner
from indexer.languages.english.dates import readers, words
from indexer.languages.english.dates.passage import Passage
from indexer.languages.english.dates.patterns import NOTATION

# fmt: off
_RULES: tuple[Rule[Passage], ...] = (
    # 2010-04-20; 20.04.2010; 4/20/10; 04-20-10; 20-Apr-2010; 04/2010
    (readers.numeric, r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?!\d|[-/.]\d)"),
    (readers.numeric, r"(?P<day>\d\d?)[-/.](?P<month>\d\d?)[-/.](?P<year>[12]\d{3})(?!\w|[-/.]\d)"),
    (readers.numeric, r"(?P<day>\d\d?)/(?P<month>\d\d?)/(?P<year>\d\d)(?!\w|[-/.]\d)"),
    (readers.short_numeric, r"(?P<day>\d\d?)[-.](?P<month>\d\d?)[-.](?P<year>\d\d)(?!\w|[-/.]\d)"),
    (readers.stamp, r"(?P<day>\d\d?)[-/]?<month:month_name>[-/]?(?P<year>(?:1\d|20)?\d\d)\b"),
    (readers.stamp, r"<month:month_name>-(?P<day>\d\d?)-(?P<year>\d{4})\b"),
    (readers.numeric, numerals.MONTH),
    # 2018 March 18; 2018-Mar-18; 2018 March
    (readers.year_first,
        r"(?P<year>(?:1\d|20)\d\d)(?:(?P<comma>~,)? |[-/])<:month>(?:(?: |[-/]|(?<=\.))<:day>)?+(?!(?:~,)? \d{4})"),
    # 3-5 May; May 3 and 4, 2010
    (readers.two_days, r"<first:day><to>(?:the )?<second:day> (?:of )?<:month><of_year>?"),
    (readers.two_days, r"<:month> <first:day><to><second:day>(?! (?:of )?<month>)<of_year>?"),
    # Tuesday the 3rd of May; Thu Apr 29 , 2010
    (readers.day_and_month,
        r"<on_weekday>?(?:<:day>(?:\.(?= <month> \d{4}))? (?:of )?|<:ordinal> (?:day )?of )<:month><of_year>?"),
    (readers.day_and_month,
        r"<on_weekday>?(?:<pointer:from_now> )?<:month>(?: |(?<=\.))(?:<:day>|(?:the )?<:ordinal>)<of_year>?"),
    # last Christmas Eve; March of that year
    (readers.holiday, r"(?:<:pointer> )?<:holiday>\b<of_year>?"),
    (readers.month, r"(?:<:pointer> )?<:month><of_year>?"),
    (readers.month, r"<year_pointer:pointer> year(?:~,)? in <:month>(?! \d)"),
    # a week on Monday; two weeks ago yesterday; tomorrow week
    (readers.weeks_from_day,
        r"<weeks>(?: (?P<way>ago|from|last))?(?: (?:on|this|this coming|next|last))? (?:<which_day>)(?!~'s)"),
    (readers.day_and_week, r"(?:<which_day>) (?P<unit>week|fortnight)\b(?!-| \d)"),
    # Monday the 7th; last week on Tuesday; Tuesday of next week; last Tuesday night; yesterday morning; on Tue
    (readers.weekday_and_day, r"<weekday>(?:~,)? (?:the )?(?P<day>\d\d?)(?:st|nd|rd|th)\b"),
    (readers.weekday_of_week, r"<week:from_now> week(?:~,)? on <:weekday>"),
    (readers.weekday_of_week, r"<:weekday>(?: <part_of_day>)? (?:of )?<week:from_now> week\b"),
    (readers.weekday, r"(?:<:pointer> )?<:weekday>(?: <part_of_day>)?"),
    (readers.near_day, r"<:near_day>(?: <part_of_day>)?"),
    (readers.short_weekday, r"(?<=\bon\s)<weekday:any_weekday>"),
    # the same month last year; three days ago; the year before; the following day; the end of the year
    (readers.a_year_back, r"the same (?P<unit>day|month) (?:last year|a year (?:ago|earlier))\b"),
    (readers.counted, r"<:count> (?P<unit>day|night|week|fortnight|month|year)s? <:counted_from>\b(?: today)?"),
    (readers.counted, r"the (?P<unit>day|night|month|year)[-\s](?P<counted_from>before|after|earlier|ago)\b"),
    (readers.from_now, r"in <:count> (?P<unit>day|week|fortnight|month|year)s?\b(?P<time>(?:~'s?)? time\b)?"),
    (readers.pointed_unit, r"<:pointer> (?P<unit>day|<part_of_day>|month|year)\b"),
    (readers.current_unit, r"the (?:full )?(?P<unit>day|month|year)\b(?!-)"),
    (readers.current_unit, r"(?P<unit>year)(?:[-\s]|~'s )end\b"),
    # the 12th and 13th centuries; the 1890s; on the 14th
    (readers.centuries,
        r"(?:<first:ordinal>-?<to>(?:the )?(?:early |late )?)?<second:ordinal>[-\s]centur(?:y|ies)\b(?: <:bc>)?"),
    (readers.decade, r"<:decade>(?: <:bc>)?"),
    (readers.day_alone, r"\d\d?(?:st|nd|rd|th)\b(?! of (?!th(?:e|is|at) month))"),
    # 264-241 BC; AD 79; 1914-18; 1914; '14; nineteen fourteen
    (readers.years_before_christ, r"(?P<first>\d{1,4})<to>(?P<second>\d{1,4}~<bc>)"),
    (readers.era_year, r"<era_year>"),
    (readers.two_years, r"(?P<first>\d{3,4})<dash>(?P<second>\d{1,4})<whole>(?!-\d| <month>|~<bc>)"),
    (readers.year, r"\d{3,4}<whole>"),
    (readers.short_year, r"(?<=\s')\d\d<whole>(?!')"),
    (readers.spelled_year, r"(?P<hundreds>eighteen|nineteen)[-\s]<:tens>\b"),
)
# fmt: on

# Beside a digit, only these can open a phrase.
_OPENERS = {
    *(words.MONTHS | words.WEEKDAYS | words.NUMBERS | words.DECADES | words.FROM_NOW | words.FROM_THEN),
    *(words.DAYS_FROM_TODAY | words.HOLIDAYS),
    *("the day", "the night", "the month", "the year", "the full year", "year", "ad"),
    *("a day", "a night", "a week", "a fortnight", "a month", "a year"),
    "in <count>",
} - {"a"}
_OPENER = any_of({re.sub("'.*| patrick.*", "", opener) for opener in _OPENERS})

SCANNER = Scanner(NOTATION, _RULES, opener=rf"\d|(?:{_OPENER})\b|a\.d\.")
