"""Tells the words that are dates from the names, verbs, habits and figures of speech that are spelled like them."""

import re

from indexer.languages.dates import numerals
from indexer.languages.dates.notation import any_of
from indexer.languages.dates.occurrences import Tense
from indexer.languages.dates.scanner import Match
from indexer.languages.english.dates import cues
from indexer.languages.english.dates.passage import Passage
from indexer.languages.english.dates.patterns import compile_rule, plain
from indexer.languages.english.dates.tense import tense_at
from indexer.languages.english.dates.words import FROM_THEN, FULL_MONTHS, FULL_WEEKDAYS, ORDINALS

_ALSO_WORDS = ("may", "march", "mar", "august")
_FIRST_NAMES = ("april", "may", "june")

_DAY_NUMBER = compile_rule(r" <day>")
_MONTH_BEFORE = compile_rule(r"\b<month>(?:<to>|~, )\Z")
_MONTH_AFTER = compile_rule(r"(?:<to>|~, )<month>")
# A short month may be a name, "Jan and April", so it needs a dash, a year or "from" to be one end of a range.
_REST_OF_RANGE = compile_rule(r"<dash><month>|(?:(?:<to>|~, )<month>){1,3}(?: <day>)?(?:~,)? (?:\d{4}|'\d\d)")
_START_OF_RANGE = compile_rule(r"\b(?:<month><dash>|(?:from|between|in) <month><to>)\Z")
_PERSON = compile_rule(rf"(?:~,)? (?:who|{any_of(cues.SAYING)})\b|~, \d\d~,")
_HABIT = compile_rule(r"\b(?:every|each|any)(?: other| \w{3,6}day(?:~,| and| or))? \Z")
_WORKING_WEEK = compile_rule(r"monday(?:~-~| to | through )(?:fri|satur)day")
_NOWADAYS_BEFORE = compile_rule(r"\b(?:still|even|alive|known|exists?|remains?|survives?)(?: \w{1,9})?? \Z")
_NOWADAYS_AFTER = compile_rule(r"~'s (?:world|society|money|dollars|prices|standards|terms|youth|young|economy)\b")
_THIS_PERIOD = compile_rule(
    r"\b(?:(?:end|start|beginning|middle|rest|half|part|months|quarter|most) of|(?:late|later|early|earlier) in"
    r"|for|during|throughout|(?:end|finish|clos|start)(?:e|e?s|ed|ing)?) \Z"
)
_THIS_DAY = compile_rule(r"\b(?:(?:late|later|early|earlier) in|start of|for|(?:end|finish|clos)(?:e|e?s|ed|ing)?) \Z")


def is_day_and_month(passage: Passage, match: Match) -> bool:
    """Not "30 may die" or "in May 30 people died"."""
    groups = match.groupdict()
    if numerals.is_inside_number(passage, match.start()):
        return False
    if groups["year"] or groups.get("weekday"):
        return True
    _, before, after, _ = passage.neighbours(*match.span())
    if before in ("every", "each"):
        return False
    if match.end("month") < match.end():
        counts = after in cues.MEASURES or (after in cues.COUNTED and before in ("in", "since"))
        return not counts and (not groups.get("ordinal") or ends_noun_phrase(passage, match.end()))
    if before != "on" and passage.followed_by(_DAY_NUMBER, match.end()):  # "They won 3-1 May 5."
        return False
    if _may_be_ordinary_word(passage, match) and before not in ("on", "since", "until"):
        return not passage.tells_case(match.start()) and ends_noun_phrase(passage, match.end()) and after != "have"
    return True


def is_month(passage: Passage, match: Match) -> bool:
    """Not "Mrs May", "April Smith", "the Long March" or "they may march"."""
    if match["year_pointer"] or match["year"]:
        return True
    if not points(passage, match):
        return False
    second_before, before, _, _ = passage.neighbours(*match.span())
    is_led = before in cues.LEADS_TIME - {"year"} or (second_before, before) == ("mid", "-")
    if match["month"] not in FULL_MONTHS:
        opens_range = passage.followed_by(
            _MONTH_AFTER if before in ("from", "between") else _REST_OF_RANGE, match.end()
        )
        if opens_range or passage.preceded_by(_START_OF_RANGE, match.start()):
            return not _may_be_ordinary_word(passage, match) or not passage.tells_case(match.start())
        return (is_led or match["pointer"] in ("last", "next")) and not precedes_name(passage, match.end())
    if is_led or match["pointer"] not in (None, "this", "that") or _is_among_months(passage, match):
        return True
    if _may_be_ordinary_word(passage, match):
        return not passage.tells_case(match.start()) and before in ("of", "by", "from", "for", "before", "after")
    return bool(match["pointer"]) or not _is_name_or_habit(passage, match)


def is_holiday(passage: Passage, match: Match) -> bool:
    """The day itself, not "Christmas shopping" or "Christmas Island"."""
    before = passage.neighbours(*match.span()).before
    if not points(passage, match) or passage.preceded_by(_HABIT, match.start()):
        return False
    if match["year"] or len(match["holiday"].split()) > 1:
        return not (match["holiday"] == "memorial day" and follows_name(passage, match.start()))
    is_led = bool(match["pointer"]) or before in ("on", "at", "by", "until", "since")
    return is_led and (ends_noun_phrase(passage, match.end()) or bool(match["pointer"]))


def is_weekday(passage: Passage, match: Match) -> bool:
    """One day of these weeks: not "every Monday", "the Sunday Times", "Black Friday" or "the first Monday in May"."""
    start, end = match.span()
    second_before, before, after, _ = passage.neighbours(start, end)
    if passage.preceded_by(_HABIT, start) or (second_before, before) == ("mail", "on"):
        return False
    if before in cues.NAMES_OF_DAYS and (passage.written_before(start)[:1].isupper() or not passage.tells_case(start)):
        return False
    if before == "one" or (second_before == "the" and before in (*ORDINALS, "last")):
        return False
    if before in ("a", "the") and not match["pointer"] and ends_noun_phrase(passage, end):
        return False
    week_start = passage.folded.rfind("monday", max(start - 16, 0), end)
    if week_start >= 0 and _WORKING_WEEK.match(passage.folded, week_start):
        return passage.neighbours(week_start, end).before == "from"
    if not passage.tells_case(start):
        return not (after in cues.NAMED_AFTER_DAYS and before != "on")
    is_title = before == "the" or after in cues.NAMED_AFTER_DAYS or passage.text[start:end].endswith("Night")
    return after != "school" and not (is_title and precedes_name(passage, end))


def is_near_day(passage: Passage, match: Match) -> bool:
    """Not "USA Today", "his last night" or the "today" that means nowadays."""
    start, end = match.span()
    _, before, after, _ = passage.neighbours(start, end)
    if before in cues.DETERMINERS - {"that", "'s"} and not match[0].startswith("the"):
        return False
    if match[0] not in ("today", "tonight", "tomorrow", "yesterday"):
        return True
    is_titled = passage.text[start].isupper() and (follows_name(passage, start) or before in ("on", "told", "'s"))
    if is_titled or (before, match[0]) == ("usa", "today"):
        return False
    if after == "'s":
        return not passage.followed_by(_NOWADAYS_AFTER, end)
    if before == "of" and match[0] != "today":  # "The leaders of tomorrow."
        return passage.neighbours(start, end).second_before in ("as", "end", "ahead", "rest", "most", "all")
    return match[0] != "today" or not passage.preceded_by(_NOWADAYS_BEFORE, start)


def is_current(passage: Passage, match: Match) -> bool:
    """Whether "the year" is the one under way, as in "the end of the year" but not "player of the year"."""
    _, before, after, _ = passage.neighbours(*match.span())
    if not match[0].startswith("the"):
        return before in cues.PREPOSITIONS
    if (after in ("of", "before", "after", "when", "that", "to") and before != "in") or after[:1].isdigit():
        return False
    return passage.preceded_by(_THIS_DAY if match["unit"] == "day" else _THIS_PERIOD, match.start())


def is_countdown(passage: Passage, match: Match) -> bool:
    """As in "will open in two days", but not "was built in two days" or "will be the first in two years"."""
    if match["time"]:
        return True
    is_record = any(word.endswith(("first", "worst", "most", "est")) for word in passage.sentence_before(match.start()))
    after = passage.neighbours(*match.span()).after
    return not is_record and after not in ("of", "or", "and", "'s") and tense_at(passage, *match.span()) is Tense.FUTURE


def is_told_in_past(passage: Passage, match: Match) -> bool:
    return tense_at(passage, *match.span()) in (Tense.PAST, Tense.SURELY_PAST)


def points(passage: Passage, match: Match) -> bool:
    """Whether a phrase's "last", "next" or "that" points at a date, as it does not in "the last year of the war"."""
    if not match["pointer"]:
        return True
    _, before, after, _ = passage.neighbours(*match.span())
    pointer, unit = plain(match["pointer"]), match.groupdict().get("unit")
    if pointer == "that" and not unit:  # More often a conjunction: "said that Friday's vote".
        return before in cues.PREPOSITIONS or before in ("later", "earlier", ".", "")
    if pointer in FROM_THEN:
        return after != "as" and before not in ("over", "within")
    if unit == "day":
        return False
    return pointer not in ("last", "next") or before not in cues.ARTICLES


def ends_noun_phrase(passage: Passage, end: int) -> bool:
    """Whether no noun follows, for a number to count or a date to describe."""
    after = passage.token_after(end)
    return not after.isalnum() or after in cues.FUNCTION_WORDS or passage.folded[end : end + 1] == "\n"


def follows_name(passage: Passage, start: int) -> bool:
    word = passage.written_before(start)
    return _is_name(word) and not word.endswith(("ing", "ed")) and passage.tells_case(start)


def precedes_name(passage: Passage, end: int) -> bool:
    word = re.split(r"\W", passage.written_after(end))[0]
    return _is_name(word) and passage.tells_case(end)


def _is_name(word: str) -> bool:
    is_common = word.lower() in cues.FUNCTION_WORDS or word.lower() in FULL_WEEKDAYS
    return word.isalpha() and word[0].isupper() and not is_common


def _may_be_ordinary_word(passage: Passage, match: Match) -> bool:
    """Whether the month is one that is also a verb or an adjective, with no telling capital to set it apart."""
    if plain(match["month"]) not in _ALSO_WORDS:
        return False
    return not passage.text[match.start("month")].isupper() or not passage.tells_case(match.start())


def _is_among_months(passage: Passage, match: Match) -> bool:
    is_listed = passage.preceded_by(_MONTH_BEFORE, match.start()) or passage.followed_by(_MONTH_AFTER, match.end())
    return is_listed and not (_may_be_ordinary_word(passage, match) and passage.tells_case(match.start()))


def _is_name_or_habit(passage: Passage, match: Match) -> bool:
    second_before, before, after, _ = passage.neighbours(*match.span())
    is_led = before in cues.MAY_LEAD_TIME
    if before in ("every", "each") or before in cues.TITLES or (before == "." and second_before in cues.TITLES):
        return True
    if not is_led and follows_name(passage, match.start()):
        return True
    if before not in cues.DETERMINERS and precedes_name(passage, match.end()):
        return match["month"] in (*_FIRST_NAMES, "august") or not is_led
    acts_as_person = before in cues.SAYING or passage.followed_by(_PERSON, match.end())
    if match["month"] in _FIRST_NAMES and acts_as_person and not is_led:
        return True
    if match["month"] == "may" and passage.names_someone_may and before != "the":
        return (second_before, before) not in (("end", "of"), ("start", "of"), ("beginning", "of"))
    if match["month"] == "may" and after == "'s":
        return not cues.OCCASIONS.union(cues.INCIDENTS).intersection(passage.sentence_after(match.end())[:3])
    if match["month"] in ("may", "march") and not is_led:
        is_attribute = before in cues.DETERMINERS and after not in cues.PREPOSITIONS
        return not is_attribute and (match["month"] == "may" or after not in ("was", "saw", "is", "'s"))
    return False
