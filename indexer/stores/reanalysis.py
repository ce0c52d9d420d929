"""Replacing the sentences, dates and names of stored articles, and giving a language to those that have none."""

import functools
from collections.abc import Callable, Iterator
from dataclasses import replace

from indexer.analysis import with_findings
from indexer.query.tree import Everything
from indexer.records import IndexedArticle
from indexer.stores.batches import batches, each_article
from indexer.stores.protocol import Store


def reanalyse(store: Store, analyse: Callable[[Iterator[IndexedArticle]], Iterator[IndexedArticle]]) -> int:
    """Pass every article through `analyse`, and count them.

    It works in place and a batch at a time, so all stay searchable, and an ingest can go on beside it.
    """
    count = 0
    for batch in batches(analyse(each_article(store, store.each_id(Everything())))):
        store.update({analysed.article.id: functools.partial(_with_findings, analysed) for analysed in batch})
        count += len(batch)
    return count


def _with_findings(analysed: IndexedArticle, stored: IndexedArticle) -> IndexedArticle:
    if analysed.article.digest != stored.article.digest:  # It was repaired meanwhile, or another has taken its id.
        return stored
    if analysed.article.language_detected and not stored.article.language:
        detected = replace(stored.article, language=analysed.article.language, language_detected=True)
        stored = replace(stored, article=detected)
    # An ingest that has given it another language meanwhile has analysed it too.
    return with_findings(stored, analysed) if stored.article.language == analysed.article.language else stored
