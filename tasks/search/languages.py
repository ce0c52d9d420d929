"""The languages that an archive is written in."""

from collections import Counter

from indexer.languages import DEFAULT, Language, for_code
from indexer.query.tree import Everything, Label
from indexer.stores.protocol import Store
from tasks.search.recent import Recent

_MOST_LANGUAGES = 200

_recent: Recent[list[Language]] = Recent(8)


def languages_in(store: Store) -> list[Language]:
    """The commonest first. There is always one, since an article with no language is English."""
    return _recent.get((store.location, store.revision()), lambda: _counted(store))


def _counted(store: Store) -> list[Language]:
    counts = Counter[Language]()
    if store.format_version > 1:
        for code, count in store.tally(Everything(), Label.LANGUAGE, _MOST_LANGUAGES).items():
            counts[for_code(code)] += count
    counts[DEFAULT] += store.statistics().articles - counts.total()
    return [language for language, count in counts.most_common() if count > 0] or [DEFAULT]
