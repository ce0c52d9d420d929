"""Finds date phrases. At each place that can open one, the first rule that matches says what it expresses.

A rule's reader returns None to leave the words to later rules, and no phrases to put them out of their reach. It raises
ValueError for a date that cannot exist.
"""

import functools
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Generic, TypeVar

from indexer.languages.dates.expressions import Expression, Phrase
from indexer.languages.dates.notation import Notation
from indexer.languages.dates.passage import Passage

Match = re.Match[str]
Reading = list[Phrase] | None
AnyPassage = TypeVar("AnyPassage", bound=Passage)
Rule = tuple[Callable[[Match, AnyPassage], Reading], str]

_INSIDE_ADDRESS = re.compile(r"[a-z]\.[a-z]{2,4}/\S*\Z")


class Scanner(Generic[AnyPassage]):
    """A phrase begins after a `boundary`, where `opener` matches. That spares the rules most of the text."""

    def __init__(
        self, notation: Notation, rules: Sequence[Rule[AnyPassage]], opener: str, boundary: str = r"\W"
    ) -> None:
        self._notation, self._rules, self._opening = notation, rules, f"{boundary}(?={opener})"

    def phrases(self, passage: AnyPassage) -> Iterator[Phrase]:
        """In the order of the text, and never overlapping."""
        # `re` skips fastest to a pattern that starts by taking a character, so the first word gets one before it too.
        padded, position = f" {passage.folded}", 0
        while found := self._any_rule.search(padded, position):
            phrases, position = self._read(passage, found.start(), first_rule=(found.lastindex or 1) - 1)
            if phrases and not passage.preceded_by(_INSIDE_ADDRESS, found.start()):
                yield from phrases

    def _read(self, passage: AnyPassage, start: int, first_rule: int) -> tuple[list[Phrase], int]:
        """The phrases that begin here, and where to go on from."""
        for reader, rule in self._rules[first_rule:]:
            if match := self._notation.compile(rule).match(passage.folded, start):
                try:
                    phrases = reader(match, passage)
                except ValueError:  # No part of "31 April 2010" is to be trusted.
                    phrases = []
                if phrases is not None:
                    return phrases, match.end()
        return [], start + 1

    @functools.cached_property  # Not compiled at import, since a command that reads no dates should not wait for it.
    def _any_rule(self) -> re.Pattern[str]:
        """Finds the next place where some rule matches, in one pass. Its last group tells which."""
        rules = "|".join(f"({self._notation.without_groups(rule)})" for _, rule in self._rules)
        return self._notation.compile(f"{self._opening}(?:{rules})")


def whole(match: Match, expression: Expression, is_date: bool = True) -> list[Phrase]:
    return [Phrase(match.start(), match.end(), expression)] if is_date else []


def both(match: Match, first: Expression, second: Expression) -> list[Phrase]:
    """The two ends of a range, which the rule captures as `first` and `second`."""
    return [Phrase(match.start(), match.end("first"), first), Phrase(match.start("second"), match.end(), second)]
