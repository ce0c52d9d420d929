"""The filters that one archive has beyond those of every archive: author, language, and its files' columns."""

from collections import defaultdict

from indexer.query.filters import OPTIONAL_FILTERS
from indexer.query.parser import Fields
from indexer.query.tokens import filter_name
from indexer.query.tree import Everything, Label
from indexer.stores.protocol import Store
from tasks.search.recent import Recent

_MOST_COLUMNS = 10_000

_recent: Recent[Fields] = Recent(4)


def fields_of(store: Store) -> Fields:
    """The commonest columns come first. Format 1 has none."""
    return _recent.get((store.location, store.revision()), lambda: _fields(store))


def _fields(store: Store) -> Fields:
    if store.format_version == 1:
        return {}
    fields = defaultdict[str, list[str]](list, {own.value: [] for own in OPTIONAL_FILTERS if store.is_used(own)})
    for column in store.tally(Everything(), Label.FIELD_NAME, _MOST_COLUMNS):
        fields[filter_name(column)].append(column)
    return dict(fields)
