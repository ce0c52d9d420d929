"""What an archive holds."""

from dataclasses import dataclass

from indexer.query.tree import Clock, Dated, Everything, Label
from indexer.stores.protocol import Store
from tasks.search.values import Values
from tasks.upkeep import extractor

_MOST_VALUES = 20


@dataclass(frozen=True)
class ArchiveInfo:
    """`first` and `last` are publication dates. The mappings count the articles of the commonest values."""

    location: str
    format_version: int
    articles: int
    undated: int
    first: str | None
    last: str | None
    collections: dict[str, int]
    sources: dict[str, int]
    sections: dict[str, int]
    name_extractor: str
    notes: list[str]
    languages: dict[str, int]


def describe(store: Store) -> ArchiveInfo:
    dated = Dated(Clock.PUBLISHED)
    ends = store.get([*store.ids(dated, limit=1), *store.ids(dated, newest_first=True, limit=1)])
    dates = [str(indexed.article.published) for indexed in ends]
    articles = store.count(Everything())
    languages = store.tally(Everything(), Label.LANGUAGE, len(codes)) if (codes := store.languages()) else {}
    return ArchiveInfo(
        location=store.location,
        format_version=store.format_version,
        articles=articles,
        undated=articles - store.count(dated),
        first=dates[0] if dates else None,
        last=dates[-1] if dates else None,
        collections=Values(store, Label.COLLECTION).commonest(Everything(), _MOST_VALUES),
        sources=Values(store, Label.SOURCE).commonest(Everything(), _MOST_VALUES),
        sections=Values(store, Label.SECTION).commonest(Everything(), _MOST_VALUES),
        name_extractor=extractor.recorded(store)["extractor"],
        notes=extractor.unfinished_reindex(store),
        languages=languages,
    )
