"""Any number of distinct short items, made from a real archive, with a vocabulary that grows as the real one does.

An item is the start of a real one and the end of another from the same days, so every story grows with the archive.
Its rare words give way to coined ones as often as Heaps' law asks. A coined word keeps its capital, so names grow too.
"""

import gzip
import itertools
import json
import math
import random
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, Self

from indexer.words import words

_NEIGHBOURS = 30  # In time, on each side.
_RARE = 3  # Uses in the real archive.
_FITTED_FROM = 0.1  # Of the real archive. A small text's vocabulary grows faster than the law has it.
_SYLLABLES = [consonant + vowel for consonant in "bdfghklmnprstvz" for vowel in "aeiou"]


class HeapsLaw(NamedTuple):
    """A text of `n` words has about `factor * n ** exponent` different ones."""

    factor: float
    exponent: float

    @classmethod
    def fitted(cls, texts: Sequence[Sequence[str]]) -> Self:
        length, vocabulary, points = 0, set[str](), []
        for text in texts:
            length += len(text)
            vocabulary.update(text)
            points.append((math.log(length or 1), math.log(len(vocabulary) or 1)))
        slope, intercept = statistics.linear_regression(*zip(*points[int(_FITTED_FROM * len(points)) :], strict=True))
        return cls(math.exp(intercept), slope)

    def vocabulary(self, length: int) -> float:
        return self.factor * length**self.exponent


class Items:
    """Endless, and the same each time. `length` and `vocabulary` are those of the items that were taken so far."""

    def __init__(self, archive: Path) -> None:
        with gzip.open(archive, "rt", encoding="utf-8") as lines:
            self._real = sorted(map(json.loads, lines), key=lambda item: item["published"])
        self._chance = random.Random(0)
        texts = [words(item["text"]) for item in self._chance.sample(self._real, len(self._real))]
        self.law = HeapsLaw.fitted(texts)
        self._rare = {word for word, uses in Counter(itertools.chain(*texts)).items() if uses <= _RARE}
        self.length, self.vocabulary = 0, set[str]()
        self._coined_uses: list[str] = []
        self._items = self._made()

    def write(self, count: int, path: Path) -> Path:
        with path.open("w", encoding="utf-8") as output:
            output.writelines(json.dumps(item) + "\n" for item in itertools.islice(self._items, count))
        return path

    def _made(self) -> Iterator[dict[str, str]]:
        count = len(self._real)
        for turn in itertools.count():
            for number in self._chance.sample(range(count), count):
                item = self._real[number]
                text = self._reworded(self._spliced(number) if turn else item["text"].split(), is_first=not turn)
                yield item | {"id": f"{item['id']}-{turn}", "text": text}

    def _spliced(self, number: int) -> list[str]:
        neighbour = self._chance.choice(self._real[max(0, number - _NEIGHBOURS) : number + _NEIGHBOURS])
        start, end = self._real[number]["text"].split(), neighbour["text"].split()
        return start[: math.ceil(2 * len(start) / 3)] + end[math.ceil(2 * len(end) / 3) :]

    def _reworded(self, tokens: list[str], is_first: bool) -> str:
        text = " ".join(
            self._coined(token) if token.lower() in self._rare and not is_first else token for token in tokens
        )
        found = words(text)
        self.length += len(found)
        self.vocabulary.update(found)
        return text

    def _coined(self, rare: str) -> str:
        """A new word while the law asks for more, and else an earlier one, the likelier the more it was used."""
        if not self._coined_uses or len(self.vocabulary) < self.law.vocabulary(self.length):
            word = "".join(self._chance.choices(_SYLLABLES, k=self._chance.randint(3, 5)))
        else:
            word = self._chance.choice(self._coined_uses)
        self._coined_uses.append(word)
        return word.capitalize() if rare[0].isupper() else word
