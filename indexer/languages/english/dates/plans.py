"""Coming events that no future verb announces. Their day may be months ahead, which a weekday never is."""

import re

from indexer.languages.dates.occurrences import Tense
from indexer.languages.english.dates import cues
from indexer.languages.english.dates.verbs import first_verb
from indexer.words import word_set

_REACH = 12  # Words from a verb to its date.
_REACH_OF_TIMETABLE = 6
_LINKS = (["as"], ["for"], ["is"], ["to", "be"], ["will", "be"])
# Most verbs in the simple present are a caption's or a chronicle's, and tell of the past. These are a timetable's.
_TIMETABLE = re.compile(
    r"(?:takes? (?:effect|office)|leaves? office|turns \d\d|(?:comes?|goes|go) into (?:effect|force)"
    r"|(?:goes|go|heads?) to the polls|(?:goes|go) on (?:trial|sale)|expires?|lapses|runs out|retires) "
)
_TERMS = word_set("term mandate contract lease tenure deadline")  # Their end is on a timetable too.


def is_on_calendar(before: list[str], after: list[str]) -> bool:
    """Given the tokens of the sentence on each side of a date."""
    return _is_named_as_day(before, after) or _is_fixed(before) or _is_in_prospect(before, after)


def _is_named_as_day(before: list[str], after: list[str]) -> bool:
    """As in "confirmed May 5 as the date of the election", but not "as the date of the killing"."""
    head = after[:5]
    noun = next((place for place, word in enumerate(head) if word in ("date", "day", "deadline")), 0)
    if not noun or (head[:1] not in _LINKS and head[:2] not in _LINKS) or "had" in before[-4:]:
        return False
    event = after[noun - 1 : noun + 7]
    return cues.INCIDENTS.isdisjoint(event) and not cues.OCCASIONS.isdisjoint(event)


def _is_fixed(before: list[str]) -> bool:
    """As in "has called an election for May 5" or "the next election is on May 5"."""
    lead = before[-7:]
    if cues.OCCASIONS.isdisjoint(lead) or not {"had", "was", "were", "originally"}.isdisjoint(before[-_REACH:]):
        return False
    if lead[-1] == "for":
        return not cues.FIXES.isdisjoint(lead)
    return not cues.PRESENT_BE.isdisjoint(lead[-2:]) and lead[-1] in (*cues.PRESENT_BE, "on", "in")


def _is_in_prospect(before: list[str], after: list[str]) -> bool:
    """As in "is seeking re-election on Nov. 3", but not "is facing trial over a fight on Nov. 3"."""
    if before[-1:] not in (["on"], ["in"]) and before[-2:] not in (["in", "the"], ["on", "the"], ["at", "the"]):
        return False
    for verb in reversed(range(max(len(before) - _REACH, 0), len(before))):
        word, rest = before[verb], before[verb + 1 :]
        if word in cues.LOOKS_BACK or word in cues.INCIDENTS or first_verb(before, [verb])[1] is Tense.PAST:
            return False
        stands = word in cues.STANDING or (word in cues.STANDING_FOR and rest[:1] in (["for"], ["against"], ["in"]))
        if stands and _is_present(before, verb) and not cues.CONTESTS.isdisjoint(rest + after[:3]):
            return True
        ends_term = word == "ends" and not _TERMS.isdisjoint(before[max(verb - 3, 0) : verb])
        if word in cues.ARRANGED or ends_term or _TIMETABLE.match(" ".join(before[verb:])):
            return _is_present(before, verb) and len(rest) <= _REACH_OF_TIMETABLE and before[-1] != "the"
    return False


def _is_present(tokens: list[str], verb: int) -> bool:
    earlier = tokens[max(verb - 3, 0) : verb]
    if tokens[verb].endswith("ing") or tokens[verb] in ("up", "candidate"):
        return not (cues.PRESENT_BE | {"'s", "am", "re"}).isdisjoint(earlier)
    is_noun_or_infinitive = not earlier or earlier[-1] in cues.ARTICLES or earlier[-1] in cues.PREPOSITIONS
    is_narrated = first_verb(tokens, reversed(range(max(verb - 3, 0), verb)))[1] is Tense.PAST
    return not is_noun_or_infinitive and not is_narrated
