"""Tells the words that are dates from the names, habits and figures of speech that are spelled like them."""

import re

from indexer.languages.dates.expressions import Anchor, Phrase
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


def is_month_of_day(passage: Passage, match: Match) -> bool:
    """Not "vince 2 set": a short form needs a year, or a dateline's marks."""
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
    """Not "el diario Hoy" or "ein kalter Morgen", nor "Jahresende 1941" or "la veille du vote"."""
    start, end = match.span()
    shift = passage.lexicon.shifts[plain(match["shift"])]
    if shift.anchor is not Anchor.NOW:
        return not passage.precedes(" <of>" if shift.unit is Precision.DAY else r" \d{4}\b", end)
    return not _is_capitalised(passage, start) or end > match.end("shift")


def _has_year(match: Match) -> bool:
    return any(match[group] for group in _YEAR_GROUPS)


def _is_name(passage: Passage, match: Match, word: str) -> bool:
    start, end = match.span()
    if word not in passage.lexicon.namesakes or not passage.text[start:end].istitle():
        return False
    if passage.lexicon.capitalises_nouns:
        if passage.follows("<any_weekday> <to_word>|<aim>", start) and word in passage.lexicon.weekdays:
            return False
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
