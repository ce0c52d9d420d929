"""Giving a language to the articles whose file names none."""

import functools
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from indexer.languages import DEFAULT
from indexer.languages.detection import detect
from indexer.query.tree import Label, Labelled
from indexer.records import Article
from indexer.stores.batches import batches
from indexer.stores.protocol import Store

_ARCHIVE_VOTES = 20  # So a few new articles follow the archive, and a whole export in another language follows itself.


class Detector:
    """A text that is too short to tell takes the main language of the articles around it, and of the store's."""

    def __init__(self, store: Store | None = None) -> None:
        self._store = store

    def with_languages(self, articles: Iterable[Article]) -> Iterator[Article]:
        for batch in batches(articles):
            usual = self._main_language()
            told = _languages(batch, usual)
            self._votes.update(filter(None, told))
            if (main := self._main_language()) != usual:
                told = _languages(batch, main)
            for article, code in zip(batch, told, strict=True):
                yield article if article.language else replace(article, language=code or main, language_detected=True)

    def _main_language(self) -> str:
        return max(self._votes, key=self._votes.__getitem__, default=DEFAULT.code)

    @functools.cached_property
    def _votes(self) -> Counter[str]:
        if not self._store or not (codes := self._store.languages()):
            return Counter()
        held = {code: self._store.count(Labelled(Label.LANGUAGE, code)) for code in codes}
        articles = max(_ARCHIVE_VOTES, sum(held.values()))
        return Counter({code: count * _ARCHIVE_VOTES // articles for code, count in held.items()})


def _languages(articles: Sequence[Article], usual: str) -> list[str | None]:
    return [article.language or detect(_all_text(article), usual) for article in articles]


def _all_text(article: Article) -> str:
    return article.text if article.text.startswith(article.title) else f"{article.title}\n{article.text}"
