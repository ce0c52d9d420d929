"""Tells the numbers that are dates from counts, prices, lengths of time and codes."""

from indexer.languages.dates import numerals
from indexer.languages.dates.expressions import Anchor, Shift
from indexer.languages.dates.scanner import Match
from indexer.languages.tabled.dates.listings import plain
from indexer.languages.tabled.dates.passage import Passage
from indexer.periods import Precision

_SHORT_LABEL = 3  # Letters. After a longer one, a full stop ends a sentence.


def is_code(passage: Passage, start: int) -> bool:
    """Part of a price, a model's name, the number of a law or the like."""
    second_before, before, _, _ = passage.neighbours(start, start)
    is_hyphenated = passage.folded[max(start - 1, 0) : start] == "-" and before.isalpha()
    if is_hyphenated and before not in passage.lexicon.leads_time:
        return True
    label = second_before if before == "." and len(second_before) <= _SHORT_LABEL else before
    return label in passage.lexicon.labels or numerals.is_glued(passage, start)


def is_exact_count(passage: Passage, match: Match, shift: Shift) -> bool:
    """Not "dos días después de la votación", which counts from an event, nor "vor etwa zehn Tagen"."""
    start, end = match.span()
    is_hedged = match.groupdict().get("hedge") or passage.follows("<hedge>", start)
    if is_hedged and shift.unit is Precision.DAY:
        return False
    if match.start("count") == start and passage.follows("<count>(?: <to_word>)?", start):  # "Dos o tres días".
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
    minutes, unit = match["minutes"], match["unit"]
    if not unit and (not minutes or passage.precedes("~<measure>", match.end())):
        return False
    if (unit and (minutes or not passage.precedes("<measure>", match.start("unit")))) or "h" in (minutes or ""):
        return True
    return passage.follows("<before_time>", match.start()) or passage.precedes(r"<to>\d\d?~<after_time>", match.end())


def is_year(passage: Passage, start: int, end: int, year: int) -> bool:
    """The less a number looks like a year, the more it needs a word such as "in" before it and no noun after it."""
    if year >= numerals.LAST_YEAR or passage.folded[start] == "0" or is_code(passage, start):
        return False
    is_round = year % 50 == 0
    is_modern = year in numerals.MODERN_YEARS
    quantity = r"(?:<to>\d[\d.,]{0,8})?~" if is_round or not is_modern else "~"
    if passage.precedes(rf"/\d|{quantity}(?:<measure>|<after_time>)", end):
        return False
    if _is_street_number(passage, start, end):
        return False
    if year < 1000:
        return passage.follows("<year_unit>", start) and not passage.precedes_noun(end)
    if passage.precedes(f"{quantity}(?:<of> )?<counted>" if is_round else "~<counted>", end):
        return not is_round and passage.is_led(start)
    if is_modern and not is_round:
        return not (passage.precedes_noun(end) and passage.follows("<hedge>", start))
    ends_range = passage.follows(r"\d+[05]0 <to_word>", start) and passage.precedes_noun(end)
    if ends_range or passage.follows("<hedge>", start):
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


def _is_street_number(passage: Passage, start: int, end: int) -> bool:
    """As in "au 1789 rue de la Paix", but not "der 1989 Platz drei belegte"."""
    is_street = passage.precedes(" <place>", end) and passage.written_after(end).islower()
    return is_street and passage.follows("<article>", start)
