"""A theme's label: the one or two noun phrases that its sentences most often hold, as they write them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from indexer.languages import DEFAULT, Language
from summarizer.comparison.phrases.ngrams import LONGEST
from summarizer.comparison.phrases.spelling import spellings
from summarizer.comparison.sides import can_bound_phrase

Run = tuple[str, ...]

_MOST_TRIED = 12
_SEVERAL_WORDS = 2.0
_MAY_BE_A_PIECE, _MAY_BE_A_VERB = 0.4, 0.25  # What a use counts for, where a sure noun phrase counts 1.
_LEAST_SUPPORT = 1.0
_SECOND_PART = 0.15  # Of the first part's sentences.
_NEXT_TO = 2  # Words. What stands this near to the first part belongs to it, as "George" does to "Bush".
_SENTENCES_READ = 20


class Label(NamedTuple):
    text: str
    runs: list[Run]
    language: Language

    def parts_missing(self, sentence: str) -> int:
        return len(set(self.runs) - {use.run for use in _uses(sentence, self.language)})


class _Use(NamedTuple):
    run: Run
    start: int
    weight: float

    def is_near(self, other: "_Use") -> bool:
        return max(self.start - other.start - len(other.run), other.start - self.start - len(self.run)) < _NEXT_TO


def label_of(sentences: Sequence[str], weights: Mapping[str, float], language: Language) -> Label:
    """`weights` has the theme's key stems. The second part stands beside the first, unless that leaves one word."""
    uses = {
        text: [use for use in _uses(text, language) if not weights.keys().isdisjoint(use.run)] for text in sentences
    }
    parts = dict(_best(uses, weights, language, _LEAST_SUPPORT))
    for first in list(parts):
        beside = {
            text: [use for use in found if set(use.run).isdisjoint(first) and not any(map(use.is_near, own))]
            for text, found in uses.items()
            if (own := [use for use in found if use.run == first])
        }
        second = _best(beside, weights, language, max(_LEAST_SUPPORT, _SECOND_PART * len(beside)))
        apart = {text: uses[text] for text in uses if text not in beside}
        parts.update(second or ([] if first[1:] else _best(apart, weights, language, _LEAST_SUPPORT)))
    text = (" and " if language is DEFAULT else " / ").join(parts.values())
    return Label(text[:1].upper() + text[1:], list(parts), language)


def _best(
    uses: Mapping[str, list[_Use]], weights: Mapping[str, float], language: Language, least: float
) -> list[tuple[Run, str]]:
    """One run and its spelling, or none."""
    support: defaultdict[Run, dict[str, float]] = defaultdict(dict)
    for text, found in uses.items():
        for use in found:
            support[use.run][text] = max(use.weight, support[use.run].get(text, 0))
    scores = {
        run: sum(held.values()) * sum(weights.get(stem, 0) for stem in run) * (_SEVERAL_WORDS if run[1:] else 1)
        for run, held in support.items()
        if len(held) > 1 and sum(held.values()) >= least
    }
    for run in sorted(scores, key=lambda run: (-round(scores[run], 6), run))[:_MOST_TRIED]:
        if forms := spellings(run, list(support[run])[:_SENTENCES_READ], language):
            return [(run, forms[0])]
    return []


def _uses(sentence: str, language: Language) -> Iterator[_Use]:
    """A noun phrase is a name or follows a word such as "the", and no word of meaning goes on from it."""
    found, names = language.stems(sentence), set(language.stems(" ".join(language.cues.proper_nouns(sentence))))
    is_content = [*(can_bound_phrase(stem, language) for stem in found), False]
    for first in (place for place, is_one in enumerate(is_content) if is_one):
        follows_mark = first > 0 and found[first - 1] in language.cues.noun_marks
        for last in (place for place in range(first, min(first + LONGEST, len(found))) if is_content[place]):
            is_name = found[last] in names
            after = found[last + 1] if last + 1 < len(found) else ""
            goes_on = after in names or len(after) == 1 if is_name else is_content[last + 1]  # An initial, too.
            weight = (1 if follows_mark or found[first] in names else _MAY_BE_A_VERB) * (
                _MAY_BE_A_PIECE if goes_on else 1
            )
            yield _Use(tuple(found[first : last + 1]), first, weight)
