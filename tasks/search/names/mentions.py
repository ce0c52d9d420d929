"""What the text around a name shows and no count can: its type, and whether it is only in credits and captions."""

import functools
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from indexer.languages import Language, for_code
from indexer.languages.protocol import NameUse
from indexer.names.extractors import RULES
from indexer.names.outlets import is_own_name
from indexer.query.tree import Query
from indexer.records import Article, IndexedArticle, NameMention
from indexer.stores.fields import label_key
from indexer.stores.protocol import Store
from summarizer.evidence.boilerplate import without_boilerplate
from summarizer.languages import commonest
from tasks.search.name_book import NameBook
from tasks.search.sampling import spread
from tasks.search.values import both
from tasks.upkeep.extractor import recorded

_SAMPLE, _SAMPLED_FROM = 200, 20_000  # Of the newest, since listing all of a large archive's ids is slow.
_OWN_SAMPLE, _OWN_SAMPLED_FROM = 8, 500  # For a name that the sample has too little of.
_ENOUGH_HOLDERS = 4
_CONTEXT = 30  # Characters.
_MOST_USES = 30


class _Holder(NamedTuple):
    """An article that has a name. It `reports` on it unless only boilerplate has it, or it is the outlet's own."""

    article: Article
    mentions: list[NameMention]
    reports: bool


class Mentions:
    """Reads a sample of a query's articles, and a few more for each name that is rare in it."""

    def __init__(self, store: Store, book: NameBook, query: Query) -> None:
        self._store, self._book, self._query = store, book, query
        self._is_tagged = recorded(store)["extractor"] != RULES
        self._key = functools.cache(lambda name: label_key(book.head(name)))
        self._holders = functools.cache(self._read_holders)

    def type_of(self, name: str) -> str | None:
        if self._is_tagged:
            types = Counter(found.type for holder in self._holders(name) for found in holder.mentions if found.type)
            return max(types, key=types.__getitem__, default=None)
        language = _language(self._holders(name))
        return language.names.type_of(name, self._uses(name, language))

    def is_boilerplate(self, name: str, *, reading: bool = True) -> bool:
        """In most of its articles. Without `reading`, only the query's sample is asked."""
        holders = self._holders(name) if reading else self._sample.get(self._key(name), [])
        is_credit = _language(holders).cues.is_boilerplate(name)
        return is_credit or 2 * sum(holder.reports for holder in holders) < len(holders)

    @functools.cached_property
    def _ids(self) -> list[str]:
        return self._store.ids(self._query, newest_first=True, limit=_SAMPLED_FROM)

    @functools.cached_property
    def _sample(self) -> dict[str, list[_Holder]]:
        return self._by_name(self._store.get(spread(self._ids, _SAMPLE)))

    def _read_holders(self, name: str) -> list[_Holder]:
        holders = self._sample.get(self._key(name), [])
        if len(holders) >= _ENOUGH_HOLDERS or len(self._ids) <= _SAMPLE:
            return holders
        ids = self._store.ids(both(self._query, self._book.filter(name)), limit=_OWN_SAMPLED_FROM)
        return self._by_name(self._store.get(spread(ids, _OWN_SAMPLE))).get(self._key(name), [])

    def _by_name(self, articles: Sequence[IndexedArticle]) -> dict[str, list[_Holder]]:
        holders = defaultdict(list)
        for whole, reported in zip(articles, without_boilerplate(articles), strict=True):
            article, by_key = whole.article, defaultdict(list)
            for mention in whole.names:
                by_key[self._key(mention.name)].append(mention)
            in_report = {self._key(mention.name) for mention in reported.names}
            for key, mentions in by_key.items():
                start, end, name, _ = mentions[0]
                is_own = any(is_own_name(form, article.source) for form in {name, article.text[start:end] or name})
                holders[key].append(_Holder(article, mentions, key in in_report and not is_own))
        return holders

    def _uses(self, name: str, language: Language) -> Iterator[NameUse]:
        own = [holder for holder in self._holders(name) if for_code(holder.article.language) is language]
        for article, mentions, _ in own[:_MOST_USES]:
            text = article.text
            for start, end, _, _ in (mention for mention in mentions[:3] if mention.start < mention.end):
                yield NameUse(text[max(0, start - _CONTEXT) : start], text[start:end], text[end : end + _CONTEXT])


def _language(holders: Sequence[_Holder]) -> Language:
    return commonest(for_code(holder.article.language) for holder in holders)
