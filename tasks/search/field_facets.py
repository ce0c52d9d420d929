"""How a query's articles divide by author, by language and by the files' own columns."""

import functools
from collections import Counter
from collections.abc import Sequence

from indexer.languages import DEFAULT
from indexer.query.filters import OPTIONAL_FILTERS
from indexer.query.tokens import filter_name
from indexer.query.tree import Everything, Label, Query
from indexer.stores.protocol import Store
from tasks.search.fields import fields_of
from tasks.search.values import Values

_MOST_COLUMNS = 5
_SURVEYED = 1000  # The archive's commonest values, which tell a category from a column of links or word counts.
_FEW_ARTICLES = 20  # So few need share no value for a column to be worth showing.
_REMEMBERED = 256


class FieldFacets:
    """Counts are remembered until the archive changes."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._usual = functools.lru_cache(1)(lambda _revision: self._telling())
        self._tally = functools.lru_cache(_REMEMBERED)(self._count)

    def values(self, query: Query, limit: int, asked: Sequence[str] = ()) -> dict[str, dict[str, int]]:
        """By the names of their filters: the fields that articles share most, and those that were asked for."""
        revision, fields = self._store.revision(), fields_of(self._store)
        shown = (name for name in dict.fromkeys([*self._usual(revision), *asked]) if name in fields)
        return {name: self._tally(revision, query, name, limit) for name in shown}

    def _telling(self) -> list[str]:
        fields = fields_of(self._store)
        shared: Counter[str] = Counter()
        if any(fields.values()):
            least = 2 if self._store.count(Everything()) > _FEW_ARTICLES else 1
            for value, count in self._store.tally(Everything(), Label.FIELD, _SURVEYED).items():
                shared[filter_name(value.partition("=")[0])] += count if count >= least else 0
        is_english = self._store.languages() == [DEFAULT.code]
        own = [label for label in OPTIONAL_FILTERS if not (label is Label.LANGUAGE and is_english)]
        return [*own, *(name for name, _ in (+shared).most_common(_MOST_COLUMNS))]

    def _count(self, _revision: str, query: Query, name: str, limit: int) -> dict[str, int]:
        label, columns = (Label(name), ()) if name in OPTIONAL_FILTERS else (Label.FIELD, fields_of(self._store)[name])
        return Values(self._store, label, columns).commonest(query, limit)
