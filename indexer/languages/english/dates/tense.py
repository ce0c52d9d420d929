"""Whether the clause around a date looks back or ahead, judged from its verbs without parsing it."""

from itertools import pairwise

from indexer.languages.dates.occurrences import Tense
from indexer.languages.english.dates import cues
from indexer.languages.english.dates.passage import Passage
from indexer.languages.english.dates.plans import is_on_calendar
from indexer.languages.english.dates.verbs import first_verb, is_infinitive
from indexer.languages.english.dates.words import MONTHS

_SURE_REACH = 12  # Words from a verb to its date. Beyond that, another clause has likely begun.


def tense_at(passage: Passage, start: int, end: int) -> Tense:
    before = passage.sentence_before(start)
    after = passage.sentence_after(end)
    if is_on_calendar(before, after) and not MONTHS.keys().isdisjoint(passage.tokens(start, end)):
        return Tense.FUTURE
    following = after[0] if after else ""
    precedes_noun = following.isalpha() and following not in cues.FUNCTION_WORDS
    if following == "'s" or (precedes_noun and cues.ARTICLES.intersection(before[-1:])):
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
        return tense.at_deadline
    is_beside = first_verb(before, reversed(range(max(len(before) - 3, 0), len(before))))[1] is Tense.PAST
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
    if {"was", "were"}.intersection(nouns) and first_verb(after, range(len(after)))[1] is Tense.PAST:
        return Tense.PROBABLY_PAST  # The event is the subject: "Friday's vote was fair".
    tense = _of_clause(before, after)
    if tense is not Tense.FUTURE and cues.LEADS_AFTERMATH.intersection(leads):
        return Tense.PAST
    return Tense.UNKNOWN if tense is Tense.PROBABLY_PAST else tense.weakened


def _of_clause(before: list[str], after: list[str]) -> Tense:
    """The verb nearest before a date governs it, unless the date opens its clause or stands in the subject."""
    verb, behind = first_verb(before, reversed(range(len(before))))
    is_fronted = len(before) > 1 and before[-1] in cues.PREPOSITIONS and before[-2] in (*cues.CONJUNCTIONS, ";", ":")
    is_in_subject = before[verb : verb + 2] in (["said", "that"], ["said", "the"], ["said", "a"])
    if behind is Tense.UNKNOWN or is_fronted or is_in_subject:
        later_verb, ahead = first_verb(after, range(len(after)))
        announces = ahead is Tense.PROBABLY_FUTURE and after[later_verb].endswith("ed")
        if announces and cues.BE.isdisjoint(after[:later_verb]):
            return Tense.PAST  # "On Monday it threatened to sue" dates the threat.
        if ahead is not Tense.UNKNOWN:
            return ahead.weakened if is_in_subject or later_verb > _SURE_REACH else ahead
    if behind is Tense.UNKNOWN and any(word == "to" and is_infinitive(verb) for word, verb in pairwise(before)):
        return Tense.PROBABLY_FUTURE  # A headline: "Envoy to visit on Monday".
    return behind.weakened if len(before) - verb > _SURE_REACH else behind
