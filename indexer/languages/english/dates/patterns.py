"""The pieces of the grammar, in the notation of `indexer.languages.dates.notation`."""

import re

from indexer.languages.dates import numerals
from indexer.languages.dates.notation import Notation, any_of
from indexer.languages.english.dates import words

PIECES = numerals.PIECES | {
    "ones": any_of(words.ONES),
    "tens": rf"(?:{any_of(words.TENS)})(?:[-\s]<ones>)?",
    "count": rf"\d{{1,3}}|<tens>|{any_of(words.TEENS)}|<ones>|a",
    "ordinal": rf"\d\d?(?:st|nd|rd|th)\b|(?:(?:twenty|thirty)[-\s])?(?:{any_of(words.ORDINALS)})\b",
    "day": r"[0-3]?\d(?:st|nd|rd|th)?(?!\w|[.:]\d|,\d{3}\b|~%)",
    "weekday": rf"(?:{any_of(words.FULL_WEEKDAYS)})\b",
    "any_weekday": rf"(?:{any_of(words.WEEKDAYS)})\b\.?",
    "part_of_day": rf"(?:{any_of(words.PARTS_OF_DAY)})\b",
    "near_day": rf"(?:{any_of(words.DAYS_FROM_TODAY)})\b",
    "holiday": any_of(words.HOLIDAYS).replace("'", "~'").replace("t patrick", r"t\.? patrick"),
    "month": rf"(?:{any_of(words.FULL_MONTHS)})\b|(?:{any_of(words.SHORT_MONTHS)})\b(?:\.|\s\.(?=\s\d))?",
    "month_name": any_of(words.MONTHS),
    "bc": r"b\.c\.(?:e\.)?|b\.c\b|bce?\b",
    "ad": r"a\.d\.|c\.e\.|ad\b|ce\b",
    "era_year": r"(?:\d,\d{3}|\d{1,4})~(?:<bc>|<ad>)|<ad>~\d{1,4}<whole>",
    "year": r"<era_year>|(?:1\d|20)\d\d<whole>|'\d\d\b(?!')|[1-9]\d\d<whole>(?=~[,.;)]|\Z| (?:in|at|by|the|when)\b)",
    "decade": rf"(?:(?:1\d|20)\d0|[1-9]\d?0)(?:~')?s\b|(?:{any_of(words.DECADES)})\b",
    "from_now": any_of(words.FROM_NOW),
    "pointer": any_of(words.FROM_NOW | words.FROM_THEN),
    "counted_from": any_of(words.COUNTED_FROM_NOW | words.COUNTED_FROM_THEN),
    "dash": r"~(?:--?|—|/)~",
    "to": r"<dash>|(?:~,)? (?:to|and|or|&|through|until|till) ",
    "on_weekday": r"(?:<from_now> )?<weekday:any_weekday>(?: <part_of_day>)?(?:~,)? (?:the )?",
    "bracketed": r"~[(\[]~(?=(?!1[0-7][05]0)\d{4}~[)\]])",
    "of_year": r"(?:~,(?: )?+| of | |-(?=\d{4})|<bracketed>)"
    r"(?:<:year>(?:(?<=[(\[]\d{4})[)\]])?|<year_pointer:pointer> year\b(?!~'s))",
    "weeks": r"<:count> (?P<unit>week|fortnight)s?",
    "which_day": r"(?P<near_day>yesterday|today|tonight|tomorrow)\b|<:weekday>",
}
NOTATION = Notation(PIECES)
compile_rule = NOTATION.compile


def plain(phrase: str) -> str:
    """A matched phrase as the tables spell it."""
    return " ".join(phrase.replace(".", "").split()).replace(" '", "'")


def number(phrase: str) -> int:
    """The value of "21", "21st", "twenty-one" or "twenty-first"."""
    if digits := re.search(r"\d+", phrase.replace(",", "")):
        return int(digits[0])
    return sum(words.NUMBERS[word] for word in phrase.replace("-", " ").split())
