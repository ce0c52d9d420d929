"""Where a query's words stand in one text. Positions count its words."""

import bisect
import contextlib
import functools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from indexer.languages import DEFAULT, Language, for_code
from indexer.languages.index_stems import has_own_stems
from indexer.query.terms import Capitals, Fuzzy, Stemmed, Term, Wildcard, Written
from indexer.query.tree import Near, Pattern, Phrase, Query, Wording, spellings
from indexer.words import LAST_CHARACTER, words

Occurrence = tuple[range, ...]  # One run of words, or one for each side of a proximity.


class Words:
    """A text's words, ready to be looked up. As in the index, they have stems in English and in `languages`."""

    def __init__(self, text: str, languages: Iterable[str] = (), written: list[str] | None = None) -> None:
        self._text, self._languages = text, (DEFAULT, *map(for_code, filter(has_own_stems, languages)))
        self.written = words(text) if written is None else written

    @functools.cached_property
    def stems(self) -> dict[Language, list[str]]:
        return {language: list(map(language.stem, self.written)) for language in self._languages}

    def positions(self, term: Term) -> set[int]:
        match term:
            case Stemmed(word):
                return {place for each, stems in self.stems.items() for place in _places(each.stem(word), stems)}
            case Written(word):
                found = [word]
            case Capitals(word):
                return set(self._in_capitals(word)).intersection(_places(word, self.written))
            case Wildcard():
                first, last = (bisect.bisect_left(self._sorted, term.prefix + end) for end in ("", LAST_CHARACTER))
                found = term.among(self._sorted[first:last])
            case Fuzzy():
                found = term.among(self._sorted)
        return {position for word in found for position in _places(word, self.written)}

    @functools.cached_property
    def _sorted(self) -> list[str]:
        return sorted(set(self.written))

    def _in_capitals(self, word: str) -> Iterator[int]:
        position = counted = 0
        for match in in_capitals(word).finditer(self._text):
            position, counted = position + len(words(self._text[counted : match.start()])), match.start()
            yield position


class Finder:
    """Looks for many leaves in many texts. Leaves that are not about words are ignored."""

    def __init__(self, leaves: Iterable[Query]) -> None:
        self.leaves = list(dict.fromkeys(leaf for leaf in leaves if isinstance(leaf, Phrase | Pattern | Near)))
        self._by_stem = functools.cache(self._listed_by_stem)

    def find(self, text: Words) -> dict[int, list[Occurrence]]:
        """By the numbers of the leaves that occur."""
        possible: set[int] = set()
        for language, stems in text.stems.items():
            by_stem = self._by_stem(language.code)
            possible.update(*(by_stem[root] for root in by_stem.keys() & {"", *stems}))
        return {number: found for number in sorted(possible) if (found := occurrences(self.leaves[number], text))}

    def _listed_by_stem(self, code: str) -> dict[str, list[int]]:
        """Under a stem that each leaf needs, or under the empty one, so that a long list costs little."""
        language, by_stem = for_code(code), defaultdict(list)
        for number, leaf in enumerate(self.leaves):
            for wording in leaf.sides[0] if isinstance(leaf, Near) else (leaf,):
                for spelling in spellings(wording):
                    fixed = (term.word for term in spelling.terms if not isinstance(term, Wildcard | Fuzzy))
                    by_stem[language.stem(max(fixed, key=len, default=""))].append(number)
        return by_stem


def occurrences(leaf: Wording | Near, text: Words) -> list[Occurrence]:
    if isinstance(leaf, Near):
        return list(_windows([_runs(side, text) for side in leaf.sides], leaf.distance))
    return [(run,) for run in _runs([leaf], text)]


@functools.lru_cache
def in_capitals(word: str) -> re.Pattern[str]:
    """The word comes first in the pattern, since a search skips quickly to literal text."""
    return re.compile(rf"{word.upper()}(?<![A-Za-z0-9]{word.upper()})(?![A-Za-z0-9])")


def _places(word: str, listed: list[str]) -> Iterator[int]:
    """Few of a text's words are ever sought, and `index` passes over the others much faster than a loop does."""
    position = -1
    with contextlib.suppress(ValueError):
        while True:
            yield (position := listed.index(word, position + 1))


def _runs(wordings: Sequence[Wording], text: Words) -> tuple[range, ...]:
    runs: set[tuple[int, int]] = set()
    for first, *rest in (spelling.terms for wording in wordings for spelling in spellings(wording)):
        starts = text.positions(first)
        for offset, term in enumerate(rest, 1):
            starts = starts and starts.intersection(position - offset for position in text.positions(term))
        runs.update((start, start + 1 + len(rest)) for start in starts)
    return tuple(range(*run) for run in sorted(runs))


def _windows(sides: list[tuple[range, ...]], distance: int) -> Iterator[Occurrence]:
    """For each run that can open a window, one run of every side. No word serves two sides."""
    kinds = [*dict.fromkeys(sides)]
    every_side = tuple(sorted(map(kinds.index, sides)))

    @functools.cache
    def following(left: tuple[int, ...], position: int, room: int) -> Occurrence | None:
        """Runs for the sides that are left, from a position on, with at most `room` other words before and between."""
        if not left:
            return ()
        if not all(_between(kinds[kind], position, position + room + longest * len(left)) for kind in set(left)):
            return None
        options = [(run, kind) for kind in set(left) for run in _between(kinds[kind], position, position + room)]
        # Passing over a run can pay only for a rival that overlaps it, or where runs differ in length.
        limit = min((run.stop for run, _ in options), default=0) if longest == 1 else position + room + 1
        for run, kind in options:
            if run.start < limit:
                rest = following(_without(left, kind), run.stop, room - (run.start - position))
                if rest is not None:
                    return run, *rest
        return None

    longest = max((len(run) for runs in kinds for run in runs), default=0)
    for kind, runs in enumerate(kinds if all(kinds) else ()):
        for run in runs:
            if (rest := following(_without(every_side, kind), run.stop, distance)) is not None:
                yield run, *rest


def _between(runs: Sequence[range], first: int, last: int) -> Sequence[range]:
    start, end = (bisect.bisect_left(runs, edge, key=lambda run: run.start) for edge in (first, last + 1))
    return runs[start:end]


def _without(sides: tuple[int, ...], side: int) -> tuple[int, ...]:
    place = sides.index(side)
    return sides[:place] + sides[place + 1 :]
