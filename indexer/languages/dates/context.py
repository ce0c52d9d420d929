"""All that the resolver asks of a language."""

from collections.abc import Set
from typing import NamedTuple, Protocol

from indexer.languages.dates.expressions import Phrase
from indexer.languages.dates.occurrences import Tense
from indexer.languages.dates.passage import Passage


class Signposts(NamedTuple):
    """The words before a date that show whether the text moves on to it, or only glances at it."""

    function_words: Set[str]
    parts_of_period: Set[str]  # They stand between a date and its preposition: "the end of", "early".
    sets_scene: Set[str]  # "in"
    looks_elsewhere: Set[str]  # "since", "until"
    digresses: Set[str]  # "had", "would"
    compares: Set[str]  # "than", "against"


class Context(Protocol):
    """What the words around the phrases of one passage say of them."""

    @property
    def passage(self) -> Passage: ...

    @property
    def signposts(self) -> Signposts: ...

    def tense(self, phrase: Phrase) -> Tense: ...

    def looks_back(self, phrase: Phrase) -> bool:
        """Whether a narrative, which is all in the past, steps further back here: "had left in May"."""

    def joins(self, end: int, start: int) -> bool:
        """Whether the words between two dates make them a range or a list."""

    def restates(self, end: int, start: int) -> bool:
        """Whether the second of two dates says the first again: "in 1996, a year earlier"."""

    def is_attribute(self, phrase: Phrase) -> bool:
        """Whether its own form ties it to a noun: "Friday's vote", "the year-earlier loss"."""

    def describes_noun(self, start: int, end: int) -> bool:
        """Whether it stands inside a noun phrase: "the 1919 treaty"."""
