"""Finds the dates of an English text, and answers the resolver's questions about the words around them."""

from operator import attrgetter

from indexer.languages.dates.context import Signposts
from indexer.languages.dates.expressions import Phrase, Shift
from indexer.languages.dates.occurrences import Tense
from indexer.languages.dates.resolver import resolve
from indexer.languages.english.dates import cues
from indexer.languages.english.dates.dateline import time_of_writing
from indexer.languages.english.dates.grammar import SCANNER
from indexer.languages.english.dates.named_days.naming import naming
from indexer.languages.english.dates.named_days.short_names import short_names
from indexer.languages.english.dates.named_days.years import NamedDays
from indexer.languages.english.dates.passage import Passage
from indexer.languages.english.dates.patterns import compile_rule
from indexer.languages.english.dates.tense import looks_back, tense_at
from indexer.periods import Period
from indexer.records import DateMention

_JOINT = compile_rule(r"(?:<to>|~,~)(?:the )?(?:(?:early|late|mid)[-\s])?")
_COMMA = compile_rule(r"~,~(?:just |only |exactly )?")


def find_dates(text: str, published: Period | None) -> list[DateMention]:
    """Every date that the text names, in its order. With no publication date, it is read as narrative."""
    passage = Passage(text)
    phrases = list(SCANNER.phrases(passage))
    now = time_of_writing(passage, phrases, published)
    phrases = _merged(NamedDays(passage, phrases, now, naming).with_years(), list(short_names(passage, now)))
    return resolve(phrases, _Context(passage), now)


def _merged(phrases: list[Phrase], others: list[Phrase]) -> list[Phrase]:
    """In order, without those of the others that are part of a longer date."""
    if not others:
        return phrases
    taken = {offset for start, end, _ in phrases for offset in range(start, end)}
    return sorted(
        [*phrases, *(other for other in others if taken.isdisjoint(range(*other[:2])))], key=attrgetter("start")
    )


class _Context:
    signposts = Signposts(
        function_words=cues.FUNCTION_WORDS,
        parts_of_period=cues.PARTS_OF_PERIOD,
        sets_scene={"in"},
        looks_elsewhere=cues.LOOKS_ELSEWHERE,
        digresses=cues.DIGRESSES,
        compares=cues.COMPARES,
    )

    def __init__(self, passage: Passage) -> None:
        self.passage = passage

    def tense(self, phrase: Phrase) -> Tense:
        return tense_at(self.passage, phrase.start, phrase.end)

    def looks_back(self, phrase: Phrase) -> bool:
        return looks_back(self.passage, phrase.start)

    def joins(self, end: int, start: int) -> bool:
        return bool(_JOINT.fullmatch(self.passage.folded, end, start))

    def restates(self, end: int, start: int) -> bool:
        return bool(_COMMA.fullmatch(self.passage.folded, end, start))

    def is_attribute(self, phrase: Phrase) -> bool:
        if isinstance(phrase.expression, Shift):
            return "year-" in self.passage.folded[phrase.start : phrase.end]
        return self.passage.token_after(phrase.end) == "'s"

    def describes_noun(self, start: int, end: int) -> bool:
        _, before, after, _ = self.passage.neighbours(start, end)
        return before in cues.DETERMINERS and after.isalpha() and after not in cues.FUNCTION_WORDS
