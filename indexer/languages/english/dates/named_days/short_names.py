"""An event's name in digits: "9/11"."""

import re
from collections.abc import Iterator

from indexer.languages.dates.expressions import Phrase
from indexer.languages.dates.named_days.famous import FamousEvent, famous_events
from indexer.languages.dates.named_days.naming import REACH
from indexer.languages.english.dates import cues, idioms
from indexer.languages.english.dates.named_days.naming import naming
from indexer.languages.english.dates.passage import Passage
from indexer.languages.english.dates.patterns import compile_rule
from indexer.languages.english.dates.words import WEEKDAYS
from indexer.periods import Period
from indexer.words import word_set

# Inside a number or an address, or one of several such figures.
_GLUED_BEFORE = compile_rule(r"(?:[\w/$£€#=]|\d[-.,:]|/\S{0,30}|\d/\d\d?(?:<to>|~, ))\Z")
_GLUED_AFTER = compile_rule(r"[\w/%]|[-.,:]\d|-style|-like|(?:<to>|~, )\d\d?/\d|~[ap]\.?m\b| of\b")
_FIGURES = word_set(
    "a another next own scored scores score rated got made won went shot hit was odds at ages aged grades due finished"
)


def short_names(passage: Passage, now: Period | None) -> Iterator[Phrase]:
    for event in famous_events():
        for name in event.short:
            if name in passage.folded and event.precedes(now):
                is_marked = event.by_default or bool(event.marks_in(passage.folded))
                for found in re.finditer(name, passage.folded):
                    if _is_name(passage, found, event, is_marked):
                        yield Phrase(*found.span(), event.period)


def _is_name(passage: Passage, found: re.Match[str], event: FamousEvent, is_marked: bool) -> bool:
    """Not "scored 9/11", "ages 9-11", "another 9/11" or "Fahrenheit 9/11"."""
    start, end = found.span()
    if passage.preceded_by(_GLUED_BEFORE, start) or passage.followed_by(_GLUED_AFTER, end):
        return False
    named = naming(passage.text[max(start - REACH, 0) : start], passage.text[end : end + REACH])
    if named and (named.is_aftermath or event.is_called(named)):
        return True
    before = passage.neighbours(start, end).before
    if "-" in found[0] or not is_marked or before in _FIGURES or before in cues.LABELS or before in WEEKDAYS:
        return False
    return before in cues.PREPOSITIONS or not (
        idioms.follows_name(passage, start) or idioms.precedes_name(passage, end)
    )
