"""Whether the clause around a date looks back or ahead, judged from its verbs without parsing it."""

from collections.abc import Iterable
from enum import Enum
from itertools import pairwise

from indexer.dates import cues
from indexer.dates.passage import Passage


class Tense(Enum):
    """The value says how much a day's distance counts against a date that lies (behind, ahead)."""

    SURELY_PAST = (1, 100)  # A past verb stands right beside the date.
    PAST = (1, 20)
    PROBABLY_PAST = (1, 5)
    UNKNOWN = (1, 2)  # News looks back more often than ahead.
    PROBABLY_FUTURE = (4, 1)
    FUTURE = (100, 1)


_WEAKENED = {Tense.PAST: Tense.PROBABLY_PAST, Tense.FUTURE: Tense.PROBABLY_FUTURE}
_AT_DEADLINE = {
    Tense.PAST: Tense.PROBABLY_PAST,
    Tense.PROBABLY_PAST: Tense.UNKNOWN,
    Tense.UNKNOWN: Tense.PROBABLY_FUTURE,
}
_AT_OCCASION = {Tense.PAST: Tense.UNKNOWN, Tense.PROBABLY_PAST: Tense.UNKNOWN, Tense.FUTURE: Tense.PROBABLY_FUTURE}
_ARTICLES = cues.DETERMINERS - {"that", "this"}
_BEFORE_NO_FINITE_VERB = cues.PREPOSITIONS | _ARTICLES | cues.FUTURE | (cues.MODALS - {"may"}) | {"-"}
_SURE_REACH = 12  # Words from a verb to its date. Beyond that, another clause has likely begun.


def tense_at(passage: Passage, start: int, end: int) -> Tense:
    before = passage.sentence_before(start)
    after = passage.sentence_after(end)
    following = after[0] if after else ""
    precedes_noun = following.isalpha() and following not in cues.FUNCTION_WORDS
    if following == "'s" or (precedes_noun and _ARTICLES.intersection(before[-1:])):
        return _of_event(before, after)
    before = _up_to_preposition(before)
    *_, article, head, preposition = ["", "", "", *before]
    if preposition == "since" or (article == "the" and head in cues.INCIDENTS and preposition == "on"):
        return Tense.PAST
    if preposition in cues.PRESENT_BE or (head in cues.PRESENT_BE and preposition in ("on", "in")):
        return Tense.PROBABLY_FUTURE  # "The final is on Sunday."
    if preposition in ("until", "till", "through", "to") and cues.PUTS_OFF.intersection(before[-10:]):
        return Tense.PROBABLY_FUTURE if preposition == "to" and "from" in before else Tense.FUTURE
    tense = _of_clause(before, after)
    if preposition in cues.LEADS_DEADLINE or cues.STARTING.intersection((head, preposition)):
        return _AT_DEADLINE.get(tense, tense)
    is_beside = _first_verb(before, reversed(range(max(len(before) - 3, 0), len(before))))[1] is Tense.PAST
    return Tense.SURELY_PAST if tense is Tense.PAST and is_beside and cues.PRESENT_BE.isdisjoint(before[-5:]) else tense


def looks_back(passage: Passage, start: int) -> bool:
    """Whether a narrative, which is all in the past, steps further back here: "had left in May", "since May"."""
    before = _up_to_preposition(passage.sentence_before(start))
    return before[-1:] == ["since"] or ("had" in before[-6:] and before[-1] != "by")


def _up_to_preposition(before: list[str]) -> list[str]:
    """Drops what stands between a date and its preposition: "until 5 p.m. EST, Friday", "by the end of May"."""
    kept = len(before)
    while kept and (before[kept - 1] in cues.FILLERS or before[kept - 1][0].isdigit()):
        kept -= 1
    return before[:kept] if kept and before[kept - 1] in cues.PREPOSITIONS else before


def _of_event(before: list[str], after: list[str]) -> Tense:
    """A date that describes a noun ("Tuesday's attack", "the 3 May vote") owes little to the verb of its clause."""
    nouns, leads = after[:4], before[-2:]
    if cues.INCIDENTS.intersection(nouns[:3]) or "since" in leads:
        return Tense.SURELY_PAST
    if "ahead" in before[-3:] or "eve" in before[-3:] or cues.SCHEDULED.intersection(nouns[:2]) - {"deadline"}:
        return Tense.PROBABLY_FUTURE
    if not cues.OCCASIONS.intersection(nouns):
        return Tense.PAST if after[0] == "'s" else Tense.PROBABLY_PAST
    if "for" in leads or "before" in leads:
        return Tense.PROBABLY_FUTURE
    tense = _of_clause(before, after)
    if tense is not Tense.FUTURE and cues.LEADS_AFTERMATH.intersection(leads):
        return Tense.PAST
    return _AT_OCCASION.get(tense, tense)


def _of_clause(before: list[str], after: list[str]) -> Tense:
    """The verb nearest before a date governs it, unless the date opens its clause or stands in the subject."""
    verb, behind = _first_verb(before, reversed(range(len(before))))
    is_fronted = len(before) > 1 and before[-1] in cues.PREPOSITIONS and before[-2] in (*cues.CONJUNCTIONS, ";", ":")
    is_in_subject = before[verb : verb + 2] in (["said", "that"], ["said", "the"], ["said", "a"])
    if behind is Tense.UNKNOWN or is_fronted or is_in_subject:
        later_verb, ahead = _first_verb(after, range(len(after)))
        if (
            ahead is Tense.PROBABLY_FUTURE
            and after[later_verb].endswith("ed")
            and cues.BE.isdisjoint(after[:later_verb])
        ):
            return Tense.PAST  # "On Monday it threatened to sue" dates the threat.
        if ahead is not Tense.UNKNOWN:
            return _WEAKENED.get(ahead, ahead) if is_in_subject or later_verb > _SURE_REACH else ahead
    if behind is Tense.UNKNOWN and any(word == "to" and _is_infinitive(verb) for word, verb in pairwise(before)):
        return Tense.PROBABLY_FUTURE  # A headline: "Envoy to visit on Monday".
    return _WEAKENED.get(behind, behind) if len(before) - verb > _SURE_REACH else behind


def _first_verb(tokens: list[str], order: Iterable[int]) -> tuple[int, Tense]:
    for index in order:
        word = tokens[index]
        if word in cues.VERBS or word.endswith("ed"):
            earlier, later = ["", *tokens[max(index - 8, 0) : index]], [*tokens[index + 1 : index + 3], "", ""]
            tense = _of_auxiliary(word, earlier, later) or _of_main_verb(word, earlier, later)
            if tense is not Tense.UNKNOWN:
                return index, tense
    return 0, Tense.UNKNOWN


def _of_auxiliary(word: str, earlier: list[str], later: list[str]) -> Tense | None:
    if word in ("will", "may") and (earlier[-1] in _ARTICLES or (word == "may" and _is_month(earlier, later))):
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
        return earlier[-1] in (*cues.BE, "been", "not", "now", "also") or _is_infinitive(later[1])
    if later[0] == "to":
        return word in cues.PROSPECTIVE and later[1] not in cues.DETERMINERS
    if word == "held":
        return earlier[-2:] == ["to", "be"]
    if later[0] == "for" and word in ("set", "called"):
        return True
    return word in cues.SCHEDULED and earlier[-1] not in ("as", "than") and (word, later[0]) != ("deadline", "on")


def _is_infinitive(word: str) -> bool:
    return word == "be" or f"{word}s" in cues.TIMETABLED


def _of_main_verb(word: str, earlier: list[str], later: list[str]) -> Tense:
    previous = earlier[-1]
    if previous in _BEFORE_NO_FINITE_VERB:
        return Tense.UNKNOWN
    if word in cues.TIMETABLED or (word in cues.ARRANGED and previous in cues.PRESENT_BE):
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
