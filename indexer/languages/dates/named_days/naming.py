"""What a phrase says of the event that it names by its day."""

import functools
from collections.abc import Callable, Iterable
from typing import NamedTuple

from indexer.languages.protocol import NamedEvent

REACH = 100  # Characters on each side of the day.

Stems = Callable[[str], Iterable[str]]


class Naming(NamedTuple):
    noun: str  # In English and in the singular, as the famous list has it.
    names: frozenset[str]  # Those that stand with it, in lower case: "kabul" in "the May 3 attack on a Kabul inn".
    telling_words: frozenset[str]  # A report of such an event is likely to have one.
    is_aftermath: bool = False  # Its noun fits any kind of event: "the May 3 victims".

    def is_told_by(self, words: set[str]) -> bool:
        return not words.isdisjoint(self.telling_words) and not (self.names and words.isdisjoint(self.names))

    def event(self, stems: Stems) -> NamedEvent:
        return NamedEvent(_stemmed(self.telling_words, stems), self.names, is_vague=self.is_aftermath)


@functools.cache
def _stemmed(words: frozenset[str], stems: Stems) -> frozenset[str]:
    return frozenset(stems(" ".join(words)))
