"""How alike two short texts are in their words. It needs no model, so an edit can ask."""

import math
from collections import Counter
from collections.abc import Iterable

from indexer.languages import for_code
from summarizer.languages import commonest
from summarizer.results.timeline import Entry

REPEATS = 0.6  # From this cosine up, one sentence says what another has said.


class Likeness:
    """The cosine of two texts' stems. Those that are common in the `background`, as a story's names are, weigh less.

    All are read in the main language of the `entries`.
    """

    def __init__(self, entries: Iterable[Entry], background: Iterable[str] = ()) -> None:
        self._language = commonest(for_code(quote.language) for entry in entries for quote in entry.sentences)
        bags = list(map(self._bag, background))
        self._size, self._frequencies = len(bags), Counter(stem for bag in bags for stem in bag)

    def between(self, text: str, other: str) -> float:
        first, second = self._bag(text), self._bag(other)
        return self._weight(first & second) / (math.sqrt(self._weight(first) * self._weight(second)) or 1)

    def nearest(self, text: str, others: Iterable[str]) -> float:
        return max((self.between(text, other) for other in others), default=0.0)

    def _weight(self, bag: set[str]) -> float:
        return math.fsum(math.log((self._size + 2) / (self._frequencies[stem] + 1)) ** 2 for stem in bag)

    def _bag(self, text: str) -> set[str]:
        return set(self._language.stems(text)).difference(self._language.stop_stems)
