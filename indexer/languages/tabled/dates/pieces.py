"""The pieces of the grammar, made from a language's lists."""

import re
from collections.abc import Iterable, Mapping

from indexer.languages.dates import numerals
from indexer.languages.dates.notation import GAP, Notation, any_of
from indexer.languages.tabled.dates.listings import Frames, meanings, phrases
from indexer.languages.tabled.dates.table import DateTable

_GAP_OR_MARK = rf"(?:{GAP}|(?<=['.]))"  # "l'anno" and "3.Mai" need no space.

# The pieces that are the same in every language. The others are named after the lists that they match.
_PIECES = numerals.PIECES | {
    "day": r"[0-3]?\d(?![.:,]?\d|~%)(?:~<ordinal_mark>)?(?!\B\w)|<day_in_words>",
    "month": r"<full_month>|<short_month>\.?",
    "count": r"\d{1,3}|<number>",
    "era_year": r"\d{1,4}~(?:<before_christ>|<after_christ>)",
    "year": r"<era_year>|(?!\d\d[05]0 (?:<counted>|<measure>))(?:1\d|20)\d\d<whole>|(?:1\.9|2\.0)\d\d(?=[.,;)]\s)"
    r"|'\d\d<whole>|(?:[4-9]\d|[1-9]\d\d)(?=~[.,;)](?!\d))",
    "of_year": r"(?:~,(?= \d{4}))? (?:<of> )?(?:<the_year>?<:year>|(?:<article> )?<relative_year>)",
    "the_year": r"(?:<article> )?<year_unit> ",
    "relative_year": r"<:year_shift>|<year_before:pointer_before> <year_unit>|<year_unit> <year_after:pointer_after>",
    "pointed": r"(?:<before:pointer_before> )?",
    "on_weekday": r"<weekday:any_weekday>(?: <part_of_day>)?(?:~,)? (?:<article> )?",
    "in_month": r"(?: (?:<of> )?|-(?=<full_month>))<:month>(?:<of_year>| <after:pointer_after>)?",
    "roman": r"(?=[ivx])x{0,2}(?:ix|iv|v?i{0,3})",
    "dash": r"~(?:--?|—|/)~",
    "to": r"<dash>|(?:~,)? <to_word> (?:<article> )?",
    "time": r"(?:[01]?\d|2[0-3]|24(?=[.:]))(?P<minutes>(?:[.:]|~h~)[0-5]\d(?![.,]?\d))?(?!\d)",
}
# Beside a numeral, only a phrase of these lists can open a date.
_OPENERS = (
    "full_month short_month any_weekday holiday shift pointer_before count_before number ordinal single_unit "
    "part_of_day part_of_period decade_before spelled_decade century_before time_of_day"
)


def notation_for(table: DateTable, lists_with_meanings: Mapping[str, Iterable[str]]) -> Notation:
    lists = {**lists_with_meanings, **_plain_lists(table)}
    lists["opener"] = {phrase for name in _OPENERS.split() for phrase in lists[name]}
    return Notation(_PIECES | {name: _any_phrase(lists[name]) for name in lists}, _GAP_OR_MARK)


def _plain_lists(table: DateTable) -> dict[str, Iterable[str]]:
    forms, signs = table.forms, table.signs
    decades, centuries = (Frames(meanings([(listing, True)])) for listing in (forms.decades, forms.centuries))
    frames = {"decade_before": decades.before, "decade_after": decades.after}
    frames |= {"century_before": centuries.before, "century_after": centuries.after}
    listings = {
        "ordinal_mark": table.numbers.ordinal_marks,
        "article": forms.articles,
        "of": forms.of,
        "to_word": forms.to,
        "part_of_period": forms.parts_of_period,
        "before_day": forms.before_day,
        "before_christ": forms.before_christ,
        "after_christ": forms.after_christ,
        "before_time": forms.before_time,
        "after_time": forms.after_time,
        "time_of_day": forms.times_of_day,
        "hedge": signs.hedges,
        "measure": signs.measures,
        "counted": signs.counted,
        "aim": signs.aims,
        "announces": signs.announces,
        "timetable": signs.timetables,
        "habit": signs.habits,
        "place": signs.places,
        "idiom": signs.idioms,
        "clause_opener": table.verbs.clause_openers,
    }
    return {**frames, **{name: phrases(listing) for name, listing in listings.items()}}


def _any_phrase(listed: Iterable[str]) -> str:
    """Matches no part of a word, and nothing at all where the list is empty."""
    spaced = (re.sub(r"(?<=['.])(?=\w)", "~", phrase) for phrase in listed)  # "v.Chr." is also "v. Chr."
    options = any_of(spaced).replace(".", r"\.") or "(?!)"
    return rf"(?:{options})(?!\B\w)"
