"""Whether the archive has the story that was asked for, or only articles with some of its words."""

from typing import NamedTuple

import numpy as np

from summarizer.story.profile import Term
from tasks.search.stories.feedback import Seeds
from tasks.search.stories.shelf import Shelf

# Shares of the query that the seeds hold.
_SURE, _LIKELY, _LIKELY_BY_WORDS_ALONE = 0.8, 0.7, 0.6
_SAME_MEANING = 0.55
_RARE = 1 / 2000  # A name in fewer of the articles is a story by itself, whatever words come with it.


class Verdict(NamedTuple):
    is_covered: bool
    notes: list[str]
    suggestion: str | None = None


def is_sure(seeds: Seeds) -> bool:
    return _fit(seeds) >= _SURE


def judge_fit(query: str, seeds: Seeds, shelf: Shelf) -> Verdict:
    support = _support(seeds)
    found, missing = ([term for term in support if (support[term] >= 0.5) == is_held] for is_held in (True, False))
    if is_sure(seeds) or not missing:
        return Verdict(True, [])
    had, lacked = (" ".join(seeds.heads.bags.as_written(term.word) for term in part) for part in (found, missing))
    frequencies = shelf.frequencies([term.stem for term in found if term.is_name], shelf.language)
    if (
        _fit(seeds) >= (_LIKELY if seeds.heads.encoder else _LIKELY_BY_WORDS_ALONE)
        or seeds.likeness >= _SAME_MEANING
        or any(count < _RARE * shelf.size(shelf.language) for count in frequencies.values())
    ):
        return Verdict(True, [f"Few of the story's articles say “{lacked}”: check that it is the one you mean."])
    reason = f"its articles on “{had}” are about other things" if found else "no article is about all of it"
    instead = f"Try “{had}”, other words" if found else "Try other words"
    return Verdict(False, [f"The archive has little on {query}: {reason}. {instead}, or exact matching."], had or None)


def _fit(seeds: Seeds) -> float:
    support = _support(seeds)
    weights = np.array([term.weight for term in support])
    return float(np.average(list(support.values()), weights=weights + weights.mean()))  # Or one rare name is all.


def _support(seeds: Seeds) -> dict[Term, float]:
    """The share of the seeds that hold each term, but for those that only frame the story."""
    support = dict(zip(seeds.terms, (seeds.weights @ seeds.held).tolist(), strict=True))
    return {term: share for term, share in support.items() if not term.is_framing} or support
