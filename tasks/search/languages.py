"""The languages of an archive's articles."""

from collections import Counter

from indexer.languages import DEFAULT, Language, for_code
from indexer.query.tree import Everything, Label, Labelled, Query
from indexer.stores.protocol import Store
from tasks.search.recent import Recent

_recent: Recent[Counter[Language]] = Recent(8)


def languages_in(store: Store) -> Counter[Language]:
    """With their numbers of articles, the commonest first. An empty archive is English."""
    key = (store.location, store.revision())
    return _recent.get(key, lambda: languages_matching(Everything(), store) or Counter({DEFAULT: 0}))


def main_language(store: Store) -> Language:
    return next(iter(languages_in(store)))


def languages_matching(query: Query, store: Store) -> Counter[Language]:
    """The commonest first. What is in no other language is English, which so needs no count of its own."""
    counts, codes = Counter[Language](), [code for code in store.languages() if code != DEFAULT.code]
    for code, count in zip(codes, store.count_each(query, [Labelled(Label.LANGUAGE, c) for c in codes]), strict=True):
        counts[for_code(code)] += count
    counts[DEFAULT] += store.count(query) - counts.total()
    return Counter(dict(sorted((+counts).items(), key=lambda item: (-item[1], item[0].code))))
