"""The languages that a story is told in. They decide where it is sought, and which model reads it."""

import itertools
from collections import Counter
from collections.abc import Sequence

import numpy as np

from indexer.languages import Language
from indexer.query.tree import And, Or, Phrase, Query
from indexer.stores.protocol import Store
from summarizer.arrays import best_first
from tasks.search.languages import languages_in, languages_matching
from tasks.search.ranking import rarity
from tasks.search.stories.heads import Heads
from tasks.search.stories.shelf import Shelf

_PROBED = 30  # In each language.
_LIKELIEST, _NEARLY_AS_GOOD = 8, 0.6


def languages_telling(words: Sequence[str], within: Query, store: Store) -> Counter[Language]:
    """Those of all the articles that have as many of a query's words as the likeliest do, the commonest first."""
    if len(held := languages_in(store)) == 1:
        return held
    shelf, articles = Shelf(store, list(held)), held.total()
    rarities = {word: rarity(store.count(Phrase((word,))), articles) for word in words}
    heads = Heads(shelf.best(shelf.by_stem(rarities), within, _PROBED), None)
    has_word = np.array([heads.weigh(dict.fromkeys(heads.bags.stems_of(word), 1)) > 0 for word in words]).T
    fit = has_word @ list(rarities.values())
    rows = [row for row in best_first(fit)[:_LIKELIEST] if fit[row] > _NEARLY_AS_GOOD * fit.max()]
    choices = {tuple(itertools.compress(words, has_word[row])) for row in rows} or {(word,) for word in words}
    sought = Or(tuple(And(tuple(Phrase((word,)) for word in choice)) for choice in sorted(choices)))
    return languages_matching(And((sought, within)), store) or held
