"""Whether the archive has the story that was asked for, or only articles with some of its words."""

from typing import NamedTuple

import numpy as np

from indexer.languages import DEFAULT
from indexer.stores.protocol import Store
from tasks.search.stories.feedback import Seeds

_COVERED, _SURE = 0.6, 0.8  # Shares of the query that the seeds hold.
_RARE = 1 / 2000  # A name in fewer of the articles is a story by itself, whatever words come with it.


class Verdict(NamedTuple):
    is_covered: bool
    notes: list[str]


def judge_fit(query: str, seeds: Seeds, store: Store) -> Verdict:
    support = dict(zip(seeds.terms, (seeds.weights @ seeds.held).tolist(), strict=True))
    terms = [term for term in seeds.terms if term.stem not in DEFAULT.cues.framing_stems] or seeds.terms
    # By rarity alone, one name would pass for the whole query.
    weights = np.array([term.weight for term in terms])
    fit = np.average([support[term] for term in terms], weights=weights + weights.mean())
    found, missing = ([term for term in terms if (support[term] >= 0.5) == is_held] for is_held in (True, False))
    if fit >= _SURE or (fit >= _COVERED and not missing):
        return Verdict(True, [])
    had, lacked = (" ".join(term.word for term in part) for part in (found, missing))
    frequencies = store.frequencies([term.stem for term in found if term.is_name])
    if fit >= _COVERED or any(count < _RARE * store.statistics().articles for count in frequencies.values()):
        return Verdict(True, [f"The articles on “{had}” say little of “{lacked}”: check that this is your story."])
    reason = f"its articles on “{had}” are about other things" if found else "no article is about all of it"
    instead = f"Try “{had}”, other words" if found else "Try other words"
    return Verdict(False, [f"The archive has little on {query}: {reason}. {instead}, or exact matching."])
