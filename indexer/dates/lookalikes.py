"""Tells dates from the quantities, names, verbs and habits that are spelled like them."""

import re

from indexer.dates.passage import Passage
from indexer.dates.patterns import compile_rule, plain
from indexer.dates.words import FROM_THEN, FULL_MONTHS, MONTHS, WEEKDAYS, words

Match = re.Match[str]

_DETERMINERS = words("the a an its his her their our my your this that 's")
_PREPOSITIONS = words(
    "in on at by of for from to since until till through throughout during before after between into with against "
    "as over under near across without despite following amid about around"
)
_FUNCTION_WORDS = (_DETERMINERS | _PREPOSITIONS) | words(
    "and or but when while where which who because although though if so than then he she it they we i you there "
    "was were is are has had have will would could also however only saw both all many most some these those"
)
_LEADS_TIME = words("in since until till during throughout early late mid year fiscal circa dated")
_MAY_LEAD_TIME = _LEADS_TIME | words(
    "by from to through before after between of for and or around spring summer autumn fall winter born died"
)
_HEDGES = words("about around some nearly almost roughly approximately over than least most estimated another only")
_LABELS = words(
    "flight no number room route resolution section article page pp rule bill act order model version boeing airbus "
    "windows office nokia hill unit suite box ext extension case code iso platform highway decree law item serial "
    "series ftse nikkei russell fortune"
)
_MEASURES = words(
    "% percent per pc million billion trillion m bn km kilometres kilometers miles metres meters feet ft yards acres "
    "hectares square sq tons tonnes kg pounds lb litres liters gallons barrels dollars euros yen yuan mph rpm cc hp mw "
    "megawatts mhz gmt utc bst est edt cet cst cdt pst pdt hrs hours minutes seconds days weeks months years points "
    "times am pm degrees calories votes words pages strong"
)
_COUNTED = words(
    "people men women children troops soldiers police staff personnel civilians workers jobs employees residents "
    "students prisoners refugees protesters others more dead killed wounded injured infantry cavalry aircraft homes "
    "houses cases deaths casualties passengers fans members"
)
_TITLES = words("mr mrs ms miss dr sir lady lord minister president secretary senator judge aunt theresa")
_NAME_HEADS = words("times telegraph mail mirror express herald post independent observer show programme program")
_NAMED_DAYS = words("black bloody good super cyber palm ash shrove maundy holy whit sheffield usa psychology russia")
_HABITUAL = words("every each any")
_VERBS_TOO = words("may march august")

_GLUED_BEFORE = compile_rule(
    r"(?:[$£€¥#]~|\d[.,:/]|[+@_=/]|\d-|\bno\. |(?<!mid)(?<!pre)(?<!post)(?<!late)(?<!early)(?<!end)[a-z]-)\Z"
)
_RANGE_OF_MEASURE = compile_rule(r"<to>\d[\d,]{0,9}+(?= [a-z])")
_PART_OF_SPAN = compile_rule(r"\b(?:[\d.]\d?,|\d\.|hundred |thousand |half |and |or |to |\d-|quarter of )\Z")
_OF_THE_DECADE = compile_rule(r"(?:\bthe (?:(?:early|mid|late)[-\s]{1,3})?'?|['`])\Z")
_NOWADAYS = compile_rule(r"~'s (?:world|society|money|dollars|prices|standards|terms|youth|young|economy)\b")


def is_code(passage: Passage, start: int, end: int) -> bool:
    """Part of a price, a serial number or an address on the web."""
    return passage.preceded_by(_GLUED_BEFORE, start) or passage.neighbours(start, end).before in _LABELS


def is_year(passage: Passage, start: int, end: int, year: int) -> bool:
    second_before, before, after, _ = passage.neighbours(start, end)
    if not 100 <= year <= 2100 or passage.folded[start] == "0" or is_code(passage, start, end):
        return False
    if after == "-" and passage.folded[end] == "-":
        after = passage.neighbours(start, end + 1).after
    elif other := _RANGE_OF_MEASURE.match(passage.folded, end):
        unit = passage.neighbours(start, other.end()).after
        if unit in _MEASURES or unit in _COUNTED:
            return False
    before = second_before if before == "-" else before
    is_last = ends_noun_phrase(passage, end)
    if after in _MEASURES:
        return False
    if year < 1000:
        return is_last and after != "of" and before in _LEADS_TIME and second_before not in ("one", "1")
    if before in _LEADS_TIME:
        return not (before == "in" and after in ("cases", "homes", "houses"))
    if after in _COUNTED and (year % 50 == 0 or before not in _MAY_LEAD_TIME | _DETERMINERS):
        return False
    if before in _HEDGES and not (is_last and before in ("about", "around", "than")):
        return False
    if before not in _MAY_LEAD_TIME and _follows_name(passage, start):
        return False
    counts_something = after.endswith("s") and not is_last and before not in _DETERMINERS
    if year % 100 == 0 or not 1700 < year < 2050:
        return not counts_something and (before in _MAY_LEAD_TIME or before in _DETERMINERS or not before.isalpha())
    return not counts_something or before in _MAY_LEAD_TIME or year % 10 != 0


def is_era(passage: Passage, match: Match) -> bool:
    """ "AD" is also an advertisement, and "300,000 BC" is more than its last digits."""
    spelled_as_word = "ad" in match[0] and "AD" not in passage.text[match.start() : match.end()]
    if spelled_as_word and not ends_noun_phrase(passage, match.end()):
        return False
    return not is_code(passage, *match.span())


def is_decade(passage: Passage, match: Match, year: int) -> bool:
    """Not an age ("in her 60s"), a temperature ("the high 90s") or a model ("two 720s")."""
    if year >= 1000:
        return not is_code(passage, *match.span())
    if year >= 100:
        return passage.neighbours(*match.span())[:2] == ("in", "the")
    return year >= 20 and passage.preceded_by(_OF_THE_DECADE, match.start())


def is_day_and_month(passage: Passage, match: Match) -> bool:
    """Not "30 may die", "in May 30 people died" or "the March 14 Alliance"."""
    groups = match.groupdict()
    if passage.preceded_by(_DECIMAL, match.start()):
        return False
    if groups["year"] or groups.get("weekday"):
        return True
    _, before, after, _ = passage.neighbours(*match.span())
    if match.end("month") == match.end():
        if after.isdigit() and len(after) <= 2 and not match[0].endswith("."):
            return False
    elif after in _MEASURES - {"am", "pm"} or (after in _COUNTED and before in ("in", "since")):
        return False
    elif groups.get("ordinal") and not ends_noun_phrase(passage, match.end()):
        return False
    if _is_ordinary_word(passage, match):
        return not passage.tells_case(match.start()) and (before in _PREPOSITIONS or match[0][-1].isdigit())
    return True


_DECIMAL = compile_rule(r"(?:[$£€¥]|\d[.,:])\Z")


def is_month(passage: Passage, match: Match) -> bool:
    """Not "Mrs May", "April Smith", "the Long March" or "they may march"."""
    if match["year"] or match["short_year"] or match["year_pointer"]:
        return (
            match["month"] != "march" or not _is_ordinary_word(passage, match) or not passage.tells_case(match.start())
        )
    if match["month_pointer"] and not points(passage, match):
        return False
    second_before, before, after, second_after = passage.neighbours(*match.span())
    before = second_before if before in ("-", ".") and second_before in _TITLES | {"mid"} else before
    is_led = before in _MAY_LEAD_TIME or bool(match["month_pointer"])
    is_listed = after in ("-", "/", ",", "and", "or", "to") and second_after in MONTHS
    is_listed |= before in ("-", "/", ",") and second_before in MONTHS
    if match["month"] not in FULL_MONTHS:
        return before in _LEADS_TIME and not is_in_name(passage, *match.span())
    if _is_ordinary_word(passage, match):
        if passage.tells_case(match.start()):
            return False
        return (
            is_listed
            or before in _LEADS_TIME | {"of"}
            or (is_led and before not in ("to", "and", "or") and not match[0].startswith("th"))
        )
    if is_listed or before in _LEADS_TIME or match["month_pointer"]:
        return True
    if before in _TITLES or (not is_led and _follows_name(passage, match.start())):
        return False
    if before not in _DETERMINERS and _precedes_name(passage, match.end()):
        return False
    if match["month"] in ("april", "may", "june") and after in ("said", "says", "told", "'s", "who", "has"):
        return match["month"] != "may" and after == "'s"
    return match["month"] not in ("may", "march") or is_led or (before in _DETERMINERS and after not in _PREPOSITIONS)


def is_holiday(passage: Passage, match: Match) -> bool:
    """The day itself, not "Christmas shopping" or "Christmas Island"."""
    if " " in match["holiday"] or match["year"]:
        return not is_in_name(passage, *match.span()) and passage.neighbours(*match.span()).before not in _HABITUAL
    is_led = match["month_pointer"] or passage.neighbours(*match.span()).before in ("on", "at", "by", "until", "since")
    return bool(is_led) and ends_noun_phrase(passage, match.end())


def is_one_day(passage: Passage, start: int, end: int) -> bool:
    """Not "every Monday", "the Sunday Times", "Black Friday" or "today's world"."""
    second_before, before, after, _ = passage.neighbours(start, end)
    if before in _HABITUAL or second_before == "every" or before in _NAMED_DAYS - {"russia"}:
        return False
    if after in ("school", "schools") or after in _NAME_HEADS or (second_before, before) == ("mail", "on"):
        return False
    if before in ("a", "the") and passage.folded.startswith(("today", "last"), start):
        return False
    is_titled = passage.text[start:end] == "Today" and before.isalpha() and passage.tells_case(start)
    return not is_titled and not passage.followed_by(_NOWADAYS, end)


def is_day_of_month(passage: Passage, match: Match) -> bool:
    """ "On the 14th", but not "on the 14th floor"."""
    second_before, before, _, _ = passage.neighbours(*match.span())
    is_led = before == "the" and (second_before in ("on", "until", "by", "of") or second_before in WEEKDAYS)
    return is_led and match[0][0].isdigit() and ends_noun_phrase(passage, match.end())


def is_exact_count(passage: Passage, match: Match) -> bool:
    """Not "two days before the vote", which counts from an event, nor the tail of "two or three days later"."""
    if passage.preceded_by(_PART_OF_SPAN, match.start()) and passage.neighbours(*match.span()).before != "and":
        return False
    after = passage.neighbours(*match.span()).after
    if match["counted_from"] in ("before", "after"):
        return not after.isalnum() and after not in ('"', "`", "'")
    return after != "than"


def points(passage: Passage, match: Match) -> bool:
    """Whether "last", "next" or "that" points at a date, as it does not in "the last year of the war"."""
    _, before, after, _ = passage.neighbours(*match.span())
    pointer = plain(match.groupdict().get("pointer") or match["month_pointer"])
    if pointer == "that" and "unit" not in match.groupdict():  # More often a conjunction: "said that Friday's vote".
        return before in _PREPOSITIONS or before in ("later", "earlier", ".", "")
    if pointer in FROM_THEN:
        return after not in ("as", "or") and before not in ("over", "within")
    if match.groupdict().get("unit") == "day":
        return False
    return pointer not in ("last", "next") or before not in _DETERMINERS - {"that", "this"}


def ends_noun_phrase(passage: Passage, end: int) -> bool:
    """Whether no noun follows for a number to count."""
    after = passage.neighbours(end, end).after
    return not after.isalnum() or after in _FUNCTION_WORDS


def is_in_name(passage: Passage, start: int, end: int) -> bool:
    return passage.text[start:end].split()[-1].istitle() and passage.as_written_after(end).startswith(("Fox", "Island"))


def _is_ordinary_word(passage: Passage, match: Match) -> bool:
    """Whether the month is one that is also a verb or an adjective, with no capital to set it apart."""
    written = passage.text[match.start("month") : match.end("month")]
    return plain(match["month"]) in _VERBS_TOO | {"mar"} and not written.istitle()


def _follows_name(passage: Passage, start: int) -> bool:
    """A capital at the start of a sentence says nothing."""
    *_, earlier, word = [".", ".", *passage.as_written_before(start)]
    is_name = word.isalpha() and word[0].isupper() and word.lower() not in _FUNCTION_WORDS
    return is_name and earlier[-1] not in ".!?" and passage.tells_case(start)


def _precedes_name(passage: Passage, end: int) -> bool:
    word = passage.as_written_after(end)
    return word.istitle() and word.lower() not in _FUNCTION_WORDS and passage.tells_case(end)
