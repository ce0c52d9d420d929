"""The articles that one search has fetched, so that none is fetched twice, and their stems in its languages."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from indexer.languages import Language
from indexer.languages.index_stems import has_own_stems, tagged
from indexer.query.tree import Query
from indexer.records import IndexedArticle
from indexer.stores.protocol import Store
from summarizer.story.pages import near_query
from tasks.search.languages import languages_in


class Shelf:
    """`languages` are those that are searched, and the first is the main one.

    A store keeps each language's stems apart, and scores them unequally. So each language lists its own best articles.
    """

    def __init__(self, store: Store, languages: Sequence[Language]) -> None:
        self.store, self.languages, self.language = store, languages, languages[0]
        self._fetched: dict[str, IndexedArticle] = {}

    def by_stem(self, weights: Mapping[str, float]) -> dict[str, float]:
        """The weight of each folded word, under its stem in each language."""
        return {language.stem(word): weight for language in self.languages for word, weight in weights.items()}

    def size(self, language: Language) -> int:
        """How many articles `frequencies` counts among."""
        return languages_in(self.store)[language] if has_own_stems(language.code) else self.store.statistics().articles

    def frequencies(self, stems: Collection[str], language: Language) -> dict[str, int]:
        counts = self.store.frequencies([tagged(stem, language.code) for stem in stems])
        return {stem: counts[tagged(stem, language.code)] for stem in stems}

    def best_ids(self, weights: Mapping[str, float], language: Language, within: Query, limit: int) -> Iterator[str]:
        own = {tagged(stem, language.code): weight for stem, weight in weights.items()}
        return self.store.each_best(own, within, limit)

    def best_whole(self, weights: Mapping[str, float], within: Query, limit: int) -> list[IndexedArticle]:
        """Up to `limit` in each language."""
        ids = (id_ for language in self.languages for id_ in self.best_ids(weights, language, within, limit))
        articles = self.get(list(dict.fromkeys(ids)))
        self._fetched |= {indexed.article.id: indexed for indexed in articles}
        return articles

    def best(self, weights: Mapping[str, float], within: Query, limit: int) -> list[IndexedArticle]:
        """A scanned page is cut down to its passages with these stems."""
        return list(near_query(self.best_whole(weights, within, limit), weights))

    def get(self, ids: Sequence[str]) -> list[IndexedArticle]:
        """What this fetches is not kept, as it may be most of the archive."""
        new = self.store.get([id_ for id_ in ids if id_ not in self._fetched])
        found = self._fetched | {indexed.article.id: indexed for indexed in new}
        return [found[id_] for id_ in ids if id_ in found]  # One may have been removed since it was listed.
