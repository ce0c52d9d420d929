"""Tells the numbers that are dates from counts, prices, scores, clock times and model numbers."""

from indexer.languages.dates.notation import any_of
from indexer.languages.dates.numerals import LAST_YEAR, MODERN_YEARS
from indexer.languages.dates.scanner import Match
from indexer.languages.english.dates import cues
from indexer.languages.english.dates.addresses import is_street_number
from indexer.languages.english.dates.idioms import ends_noun_phrase, follows_name, is_told_in_past
from indexer.languages.english.dates.passage import Passage
from indexer.languages.english.dates.patterns import compile_rule, number, plain
from indexer.languages.english.dates.words import FULL_WEEKDAYS, UNITS, WEEKDAYS
from indexer.periods import Precision

_GLUED_BEFORE = compile_rule(r"(?:[$£€¥#]~|\b(?:no|apt|ste|rm)~\.~|\d[-.,:/]|\b\d{3,4}\x20|[+@_=]|[a-z]/)\Z")
_CLOCK = compile_rule(rf"(?:~\(~\d{{4}})? (?:{any_of(cues.CLOCKS - {'local'})}|local time)\b")
_CIRCA = compile_rule(r"\b(?:(?:in|by|since|until|after|before) (?:about|around|roughly) |ca?~\.~)\Z")
_SECOND_NUMBER = compile_rule(r"(?:~-~| (?:to|and|or) )\d{1,9}(?:,\d{3})?(?= )")
_TAIL_OF_COUNT = compile_rule(r"(?:\d[-.,]|\b(?:hundred(?: and)?|thousand|half|quarter of|<count> (?:or|to)) )\Z")
_TIME_OF_DAY = compile_rule(r"(?:~,| at)? \d\d?:\d\d")
_BEFORE_DECADE = compile_rule(r"(?:\bthe (?:(?:early|mid|late)[-\s]{1,3})?|['`]|\d0s (?:and|or|to) )\Z")


def is_code(passage: Passage, start: int, end: int) -> bool:
    """Part of a price, a model's name, a telephone number or the like."""
    before = passage.neighbours(start, end).before
    is_hyphenated = passage.folded[max(start - 1, 0) : start] == "-" and before.isalpha()
    if is_hyphenated and before not in cues.MAY_LEAD_TIME | {"end"}:
        return True
    return before in cues.LABELS or passage.preceded_by(_GLUED_BEFORE, start)


def is_year(passage: Passage, start: int, end: int, year: int) -> bool:
    """The less a number looks like a year, the more it needs a word such as "in" before it and no noun after it."""
    if not _may_be_year(passage, start, end, year):
        return False
    second_before, before, after, _ = passage.neighbours(start, end)
    if passage.preceded_by(_CIRCA, start) and after not in cues.COUNTED:
        before = "circa"
    if year < 1000:
        return _is_early_year(passage, start, end, year, before)
    is_round = year % 50 == 0
    if before in cues.LEADS_TIME:
        return not (before == "in" and is_round and after in ("cases", "homes", "houses"))
    is_led = before in cues.MAY_LEAD_TIME or before in cues.DETERMINERS or before == "'"
    if after in cues.OCCASIONS or after in cues.INCIDENTS or after in cues.YEARLY:  # "The Saints 2010 season."
        return is_led or (year in MODERN_YEARS and before not in cues.HEDGES and not is_round)
    if second_before in cues.CHANGES and (is_round or before in ("to", "of")):  # "The toll rose to 1974."
        return False
    is_last = ends_noun_phrase(passage, end)
    counts_something = after in cues.COUNTED or (not is_last and _is_plural(after))
    if before == "at" or (not is_led and (counts_something or follows_name(passage, start))):
        return False
    if year in MODERN_YEARS and not is_round:
        return is_last or before not in cues.HEDGES
    if counts_something and (after in cues.COUNTED or before not in cues.DETERMINERS or year < 1900):
        return False
    if before in cues.HEDGES - {"around"}:
        return False
    if year in MODERN_YEARS or passage.tells_of(year):
        return is_led or not is_round or not before.isalpha()
    return is_led and year % 500 != 0


def _is_early_year(passage: Passage, start: int, end: int, year: int, before: str) -> bool:
    """Three digits: "founded in 782", but not "in 120 countries", "in 300 of them" or "one in 500"."""
    second_before, _, after, second_after = passage.neighbours(start, end)
    opens_sentence = second_before in ("", ".", "\n")
    precedes_subject = opens_sentence and passage.written_after(end).istitle() and not _is_plural(second_after)
    if not (ends_noun_phrase(passage, end) or precedes_subject) or after == "of" or second_before in ("one", "1"):
        return False
    return before in cues.LEADS_TIME or (before in cues.MAY_LEAD_TIME and year % 50 != 0 and passage.tells_of(year))


def is_span_of_years(passage: Passage, match: Match, first: int, second: int) -> bool:
    """Two years in a row confirm each other, even after a name: "the Fatimids (909-1171)"."""
    _, before, after, _ = passage.neighbours(*match.span())
    is_set_apart = (before, after) == ("(", ")") and (second >= 1000 or passage.tells_of(first))
    is_telling = first >= 1000 and first % 50 != 0 and after not in cues.COUNTED
    if is_set_apart or is_telling or after in ("ad", "ce"):
        return _may_be_year(passage, *match.span(), first)
    return is_year(passage, *match.span(), first)


def is_stamp(passage: Passage, match: Match) -> bool:
    """As in "on 07-28-17" or "07-28-17 18:35", but not a team's record or a telephone number."""
    second_before, before, _, _ = passage.neighbours(*match.span())
    is_led = (
        before in cues.LEADS_DAY or before in WEEKDAYS or (before in (",", ":") and second_before in cues.LEADS_DAY)
    )
    is_padded = len(match[0]) == 8 and "0" in (match["day"][0], match["month"][0])
    return is_led or is_padded or second_before in WEEKDAYS or passage.followed_by(_TIME_OF_DAY, match.end())


def leads_with_year(passage: Passage, match: Match) -> bool:
    """As in "on 2018 March 18", but not "in 2018, May 18 workers" or "the 1963 March on Washington"."""
    _, before, after, _ = passage.neighbours(*match.span())
    if passage.fills_line(*match.span("year")):  # A chronology's heading.
        return False
    if is_code(passage, *match.span("year")) or (match["comma"] and before not in ("on", "(")):
        return False
    if plain(match["month"]) in ("may", "march", "mar") and passage.text[match.start("month")].islower():
        return bool(match["day"]) and not passage.tells_case(match.start())
    if match["day"]:
        return after not in cues.MEASURES and (before == "on" or after not in cues.COUNTED)
    return before in cues.LEADS_TIME | {"("} and not after.isalnum() and after != "'s"


def ends_on_count(passage: Passage, match: Match) -> bool:
    """A modern year needs a comma, a round number and people to be a count. An older one needs less."""
    if not (match.groupdict().get("year") or "").isdigit() or match.end("year") < match.end():
        return False
    year = int(match["year"])
    _, before, after, second_after = passage.neighbours(*match.span("year"))
    if year in MODERN_YEARS:
        is_counted = after in cues.COUNTED or (after in cues.MEASURES and after.endswith("s"))
        return before == "," and year % 50 == 0 and is_counted
    if before == "of" or ends_noun_phrase(passage, match.end()) or passage.tells_of(year):
        return False
    nouns = passage.sentence_after(match.end())[: 1 if second_after in cues.FUNCTION_WORDS else 3]
    is_counted = any(noun in cues.COUNTED or noun in cues.MEASURES or _is_plural(noun) for noun in nouns)
    return is_counted and (year % 50 == 0 or year > MODERN_YEARS.stop or (before == "," and after in cues.COUNTED))


def counts_from_day(passage: Passage, match: Match) -> bool:
    """As in "will open a week on Monday", but not "was jailed for a week on Monday" or "pays $90 a week today"."""
    second_before, before, _, _ = passage.neighbours(*match.span())
    if before in cues.HEDGES - {"only"} or passage.preceded_by(_TAIL_OF_COUNT, match.start()):
        return False
    if match["way"] == "ago":
        return True
    is_planned = second_before in cues.SCHEDULED | {"set"} or (before == "is" and second_before in cues.OCCASIONS)
    is_length = before in cues.LEADS_LENGTH and not is_planned
    if is_length or (match["count"] == "a" and (before.isdigit() or second_before.isdigit() or _is_rate(before))):
        return False
    return match["way"] == "from" or is_told_in_past(passage, match) == (match["way"] == "last")


def is_short_year(passage: Passage, start: int, end: int) -> bool:
    return passage.neighbours(start, end).before in cues.MAY_LEAD_TIME and ends_noun_phrase(passage, end)


def is_era(passage: Passage, match: Match) -> bool:
    """An "ad" is also an advertisement, and "300,000 BC" is more than its last digits."""
    may_be_word = "ad" in match[0] and "AD" not in passage.text[match.start() : match.end()]
    if may_be_word and (passage.tells_case(match.start()) or not ends_noun_phrase(passage, match.end())):
        return False
    return not passage.preceded_by(_GLUED_BEFORE, match.start()) or passage.folded[match.start() - 1] == "-"


def is_decade(passage: Passage, match: Match, year: int) -> bool:
    """Not an age ("in her 60s"), a temperature ("the high 90s") or a model ("two 720s")."""
    if year >= 1000:
        return passage.neighbours(*match.span()).before not in cues.LABELS
    if year >= 100:
        return passage.neighbours(*match.span()).before == "the" and passage.tells_of(year)
    is_weather = not {"temperature", "temperatures", "highs", "lows"}.isdisjoint(passage.sentence_before(match.start()))
    return year >= 20 and not is_weather and passage.preceded_by(_BEFORE_DECADE, match.start())


def is_century(passage: Passage, match: Match) -> bool:
    """Not a cricketer's ("his 12th century") or a studio's."""
    _, before, after, _ = passage.neighbours(*match.span())
    is_scored = before in ("his", "her", "a") and ends_noun_phrase(passage, match.end())
    return (0 < number(match["second"]) < 23 or bool(match["bc"])) and not is_scored and after != "fox"


def is_day_of_month(passage: Passage, match: Match) -> bool:
    """As in "on the 14th", but not "on the 14th floor"."""
    second_before, before, _, _ = passage.neighbours(*match.span())
    is_led = before == "the" and (second_before in ("on", "until", "by", "of") or second_before in FULL_WEEKDAYS)
    return is_led and 0 < number(match[0]) <= 31 and ends_noun_phrase(passage, match.end())


def is_exact_count(passage: Passage, match: Match) -> bool:
    """Not "two days before the vote", which counts from an event, nor "about ten days ago", which names no day."""
    _, before, after, _ = passage.neighbours(*match.span())
    if "count" in match.groupdict() and passage.preceded_by(_TAIL_OF_COUNT, match.start()):
        return False
    if before in cues.HEDGES - {"only"} and UNITS[match["unit"]][1] is Precision.DAY:
        return False
    if match["counted_from"] in ("before", "after"):
        return not after.isalnum() and after not in ('"', "`", "'", "$")
    return after != "than"


def _is_plural(word: str) -> bool:
    return word.endswith("s") and not word.endswith(("ss", "us", "is")) and word not in cues.FUNCTION_WORDS


def _is_rate(word: str) -> bool:
    return word in ("once", "twice") or word in cues.MEASURES


def _may_be_year(passage: Passage, start: int, end: int, year: int) -> bool:
    if not 100 <= year < LAST_YEAR or passage.folded[start] == "0" or is_code(passage, start, end):
        return False
    if is_street_number(passage, start, end):
        return False
    if second := _SECOND_NUMBER.match(passage.folded, end):  # "1500 to 2000 people"
        unit = passage.neighbours(start, second.end()).after
        if year % 50 == 0 and (unit in cues.MEASURES or unit in cues.COUNTED):
            return False
    return passage.neighbours(start, end).after not in cues.MEASURES and not passage.followed_by(_CLOCK, end)
