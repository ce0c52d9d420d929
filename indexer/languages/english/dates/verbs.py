"""What one verb says about time, judged from a word list and its neighbours."""

from collections.abc import Iterable

from indexer.languages.dates.occurrences import Tense
from indexer.languages.english.dates import cues

_BEFORE_NO_FINITE_VERB = cues.PREPOSITIONS | cues.ARTICLES | cues.FUTURE | (cues.MODALS - {"may"}) | {"-"}


def first_verb(tokens: list[str], order: Iterable[int]) -> tuple[int, Tense]:
    """The place and the tense of the first token, in that order of places, that has one."""
    for index in order:
        word = tokens[index]
        if word in cues.VERBS or word.endswith("ed"):
            earlier, later = ["", *tokens[max(index - 8, 0) : index]], [*tokens[index + 1 : index + 3], "", ""]
            tense = _of_auxiliary(word, earlier, later) or _of_main_verb(word, earlier, later)
            if tense is not Tense.UNKNOWN:
                return index, tense
    return 0, Tense.UNKNOWN


def _of_auxiliary(word: str, earlier: list[str], later: list[str]) -> Tense | None:
    if word in ("will", "may") and (earlier[-1] in cues.ARTICLES or (word == "may" and _is_month(earlier, later))):
        return Tense.UNKNOWN  # A noun, or the month.
    if word in cues.FUTURE:
        return Tense.FUTURE
    if word in cues.MODALS:
        is_refusal = word in ("could", "would") and later[0] in ("not", "n")  # "He would not comment on Monday."
        return Tense.PROBABLY_PAST if is_refusal else Tense.PROBABLY_FUTURE
    if word in cues.BE and later[0] in cues.PROSPECTIVE:
        return Tense.UNKNOWN
    if not _is_prospective(word, earlier, later):
        return None
    return Tense.FUTURE if cues.PRESENT_BE.intersection([word, *earlier[-4:]]) else Tense.PROBABLY_FUTURE


def _is_month(earlier: list[str], later: list[str]) -> bool:
    return earlier[-1] in cues.PREPOSITIONS or not earlier[-1].isalpha() or not later[0].isalpha()


def _is_prospective(word: str, earlier: list[str], later: list[str]) -> bool:
    if (word, later[0]) == ("due", "to"):  # Not "due to snow".
        return earlier[-1] in (*cues.BE, "been", "not", "now", "also") or is_infinitive(later[1])
    if later[0] == "to":
        return word in cues.PROSPECTIVE and later[1] not in cues.DETERMINERS
    if word == "held":
        return earlier[-2:] == ["to", "be"]
    if later[0] == "for" and word in ("set", "called"):
        return True
    return word in cues.SCHEDULED and earlier[-1] not in ("as", "than") and (word, later[0]) != ("deadline", "on")


def is_infinitive(word: str) -> bool:
    return word == "be" or f"{word}s" in cues.TIMETABLED


def _of_main_verb(word: str, earlier: list[str], later: list[str]) -> Tense:
    previous = earlier[-1]
    if previous in _BEFORE_NO_FINITE_VERB:
        return Tense.UNKNOWN
    auxiliary = earlier[-2] if previous == "getting" else previous  # "Are getting married".
    is_arranged = (word in cues.ARRANGED or previous == "getting") and auxiliary in cues.PRESENT_BE
    if word in cues.TIMETABLED or is_arranged or (word in cues.TIMETABLED_PLURAL and previous in cues.ON_TIMETABLE):
        return Tense.UNKNOWN if {"did", "didn"}.intersection(earlier[-3:]) else Tense.PROBABLY_FUTURE
    is_regular = word.endswith("ed") and word not in cues.NOT_PAST
    if not (is_regular or word in cues.IRREGULAR_PAST) or "be" in earlier[-2:]:
        return Tense.UNKNOWN
    if previous in cues.PRESENT_BE and cues.LEADS_CONDITION.intersection(earlier[-5:]):
        return Tense.PROBABLY_FUTURE  # "When the case is heard in May."
    precedes_noun = is_regular and later[0].isalpha() and later[0] not in cues.FUNCTION_WORDS
    if precedes_noun and "will" in earlier and cues.CONJUNCTIONS.isdisjoint(earlier[earlier.index("will") :]):
        return Tense.UNKNOWN  # "He will meet injured miners."
    return Tense.PAST
