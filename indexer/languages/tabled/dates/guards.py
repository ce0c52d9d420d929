"""Tells dates from the names, habits, counts, codes and figures of speech that are spelled like them."""

import re

from indexer.languages.dates import numerals
from indexer.languages.dates.expressions import Anchor, Phrase, Shift
from indexer.languages.dates.scanner import Match
from indexer.languages.tabled.dates.listings import plain
from indexer.languages.tabled.dates.passage import Passage
from indexer.periods import Precision

_IDIOM_REACH = 24  # Characters.
_YEAR_GROUPS = ("year", "year_before", "year_after", "year_shift")
_NEXT_WORD = re.compile(r" ([^\W\d_]+)")


def is_idiom(passage: Passage, phrase: Phrase) -> bool:
    idioms = passage.lexicon.notation.compile(r"(?<!\w)<idiom>")
    near = idioms.finditer(passage.folded, max(phrase.start - _IDIOM_REACH, 0), phrase.end + _IDIOM_REACH)
    return any(idiom.start() <= phrase.start and phrase.end <= idiom.end() for idiom in near)


def is_code(passage: Passage, start: int) -> bool:
    """Part of a price, a model's name, the number of a law or the like."""
    second_before, before, _, _ = passage.neighbours(start, start)
    is_hyphenated = passage.folded[max(start - 1, 0) : start] == "-" and before.isalpha()
    if is_hyphenated and before not in passage.lexicon.leads_time:
        return True
    label = second_before if before == "." else before
    return label in passage.lexicon.labels or numerals.is_glued(passage, start)


def is_day(passage: Passage, match: Match) -> bool:
    """Not the tail of "1,5" or of "3:1"."""
    return not numerals.is_inside_number(passage, match.start())


def is_month_of_day(passage: Passage, match: Match) -> bool:
    """Not the "set" of "vince 2 set" or the "ago" of "tre ago": a short form needs a year, or a dateline's marks."""
    if match["month"] in passage.lexicon.full_months or match["year"]:
        return True
    return match["day"][0].isdigit() and (match["month"].endswith(".") or passage.precedes("~[-(]", match.end()))


def names_place(passage: Passage, match: Match) -> bool:
    return passage.follows(r"<place>(?: <of>| <article>| <roman>)?", match.start())


def is_month(passage: Passage, match: Match) -> bool:
    """Not "Julio Iglesias" or "Plaza de Mayo"."""
    if match["month"] not in passage.lexicon.full_months:
        return bool(match["year"] and len(match["year"]) == len("2021") and passage.is_led(match.start()))
    if _has_year(match) or match["after"] or match.start() < match.start("month"):
        return True
    return not _is_name(passage, match, match["month"]) and not names_place(passage, match)


def is_holiday(passage: Passage, match: Match) -> bool:
    """The day itself, not "regalos de Navidad" or "isla de Pascua"."""
    if _has_year(match) or match["before"] or match["after"]:
        return True
    start, end = match.span()
    if passage.follows("<habit>", start) or names_place(passage, match) or passage.folded[end : end + 1] == "-":
        return False
    return " " in match["holiday"] or (passage.is_led(start) and not _precedes_name(passage, end))


def is_weekday(passage: Passage, match: Match) -> bool:
    """One day of these weeks: not "jeden Montag", "el primer lunes de mayo" or "Domingo Cavallo"."""
    start, end = match.span()
    is_pointed = bool(match["before"] or match["after"])
    if plain(match["weekday"]) not in passage.lexicon.full_weekdays:
        return not passage.precedes_noun(end) and (is_pointed or passage.is_led(start))
    if is_pointed:
        return True
    is_habit = passage.follows("<habit>(?: <any_weekday>(?:~,| <to_word>))?", start)
    return not is_habit and not _is_name(passage, match, match["weekday"])


def is_shift(passage: Passage, match: Match) -> bool:
    """Not the "Hoy" of "el diario Hoy", nor "Jahresende 1941" or "la veille du scrutin", which date themselves."""
    start, end = match.span()
    shift = passage.lexicon.shifts[plain(match["shift"])]
    if shift.anchor is not Anchor.NOW:
        return not passage.precedes(" <of>" if shift.unit is Precision.DAY else r" \d{4}\b", end)
    return passage.lexicon.capitalises_nouns or not _is_capitalised(passage, start) or end > match.end("shift")


def is_exact_count(passage: Passage, match: Match, shift: Shift) -> bool:
    """Not "dos días después de la votación", which counts from an event, nor "vor etwa zehn Tagen"."""
    start, end = match.span()
    is_hedged = match.groupdict().get("hedge") or passage.follows("<hedge>", start)
    if is_hedged and shift.unit is Precision.DAY:
        return False
    if match.start("count") == start and (
        passage.follows("<count>(?: <to_word>)?", start) or not is_day(passage, match)
    ):
        return False
    if not match["after"]:
        return shift.count < 0 or shift.anchor is Anchor.THEN or passage.tense(start, end).looks_ahead
    if shift.anchor is Anchor.NOW:
        return True
    is_preposition = plain(match["after"]) in passage.lexicon.function_words
    return not passage.precedes(" (?:<of>|<article>|<clause_opener>)" if is_preposition else " <of>", end)


def stands_alone(passage: Passage, end: int) -> bool:
    """Whether a number that ends here measures and counts nothing."""
    return not passage.precedes_noun(end) and not passage.precedes("~(?:<measure>|<after_time>)", end)


def is_day_alone(passage: Passage, match: Match) -> bool:
    """As in "el día 14" and "am 14.", but not "am 14. Spieltag"."""
    is_led = match["before"] or passage.follows("<before_day>", match.start())
    has_mark = not match["day"].isdigit() or passage.follows("<day_unit>", match.start("day"))
    return bool(is_led) and has_mark and stands_alone(passage, match.end())


def is_time(passage: Passage, match: Match) -> bool:
    """As in "18 Uhr" and "a las 18.30", but not "20 horas" or "3.15", which may be a length or a sum."""
    if not (match["minutes"] or match["unit"]) or not is_day(passage, match):
        return False
    if not match["unit"] and passage.precedes("~(?:%|<measure>)", match.end()):
        return False
    is_length = not match["unit"] or passage.precedes("<measure>", match.start("unit"))
    is_whole = not is_length or (match["minutes"] and (match["unit"] or "h" in match["minutes"]))
    return bool(
        is_whole
        or passage.follows("<before_time>", match.start())
        or passage.precedes(r"<to>\d\d?~<after_time>", match.end())
    )


def is_year(passage: Passage, start: int, end: int, year: int) -> bool:
    """The less a number looks like a year, the more it needs a word such as "in" before it and no noun after it."""
    if year >= numerals.LAST_YEAR or passage.folded[start] == "0" or is_code(passage, start):
        return False
    is_round = year % 50 == 0
    is_modern = year in numerals.MODERN_YEARS
    quantity = r"(?:<to>\d[\d.,]{0,8})?~" if is_round or not is_modern else "~"
    if passage.precedes(rf"/\d|{quantity}(?:<measure>|<after_time>)", end):
        return False
    if year < 1000:
        return passage.follows("<year_unit>", start) and not passage.precedes_noun(end)
    if passage.precedes(f"{quantity}(?:<of> )?<counted>" if is_round else "~<counted>", end):
        return not is_round and passage.is_led(start)
    if is_modern and not is_round:
        return not (passage.precedes_noun(end) and passage.follows("<hedge>", start))
    if passage.follows("<hedge>", start) or (
        passage.follows(r"\d+[05]0 <to_word>", start) and passage.precedes_noun(end)
    ):
        return False
    if passage.is_led(start):
        return is_modern or not (is_round and passage.precedes_noun(end))
    return (is_modern or not is_round) and not passage.precedes_noun(end)


def is_short_year(passage: Passage, match: Match) -> bool:
    """As in "nel '92" and "dell'85", but not "l'80 per cento" or "l'11"."""
    start, end = match.span()
    is_marked = passage.folded[max(start - 2, 0) : start].rstrip(" ").endswith("'") and match[0] != "11"
    is_named = int(match[0]) > 31 and passage.follows("<year_unit>", start) and not passage.precedes_noun(end)
    if not (is_marked or is_named) or passage.precedes("'|~<measure>|~<counted>", end):
        return False
    return not passage.folded[max(start - 2, 0)].isdigit()  # Not the seconds of 3'45.


def _has_year(match: Match) -> bool:
    return any(match[group] for group in _YEAR_GROUPS)


def _is_name(passage: Passage, match: Match, word: str) -> bool:
    start, end = match.span()
    if word not in passage.lexicon.namesakes or not passage.text[start:end].istitle():
        return False
    if passage.lexicon.capitalises_nouns:
        before = passage.written_before(start)
        follows_name = before.istitle() and before.isalpha() and before.lower() not in passage.lexicon.function_words
        return not passage.is_led(start) and (follows_name or passage.written_after(end).istitle())
    if _precedes_name(passage, end):
        return True
    return _is_capitalised(passage, start) and not passage.is_led(start)


def _is_capitalised(passage: Passage, start: int) -> bool:
    """Whether it has a capital in the middle of a sentence."""
    return passage.text[start : start + 2].istitle() and passage.written_before(start)[-1:].isalpha()


def _precedes_name(passage: Passage, end: int) -> bool:
    word = _NEXT_WORD.match(passage.text, end)
    return bool(word and word[1].istitle() and not passage.lexicon.capitalises_nouns)
