"""Syndicated copies among a search's hits, each under the article that it repeats."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from indexer.records import IndexedArticle
from indexer.run_ons import cut_short
from indexer.stores.batches import each_article
from indexer.stores.protocol import Store
from indexer.words import words
from summarizer.plurals import counted
from summarizer.results.search import Copy
from tasks.search.recent import Recent

MOST_COMPARED = 2000

Copies = Mapping[str, list[Copy]]  # By the id of their original.

_recent: Recent[Copies] = Recent(4)


class Folded(NamedTuple):
    ids: list[str]
    copies: Copies
    notes: list[str]

    @property
    def hidden(self) -> int:
        return sum(map(len, self.copies.values()))


def fold_copies(store: Store, ids: Sequence[str]) -> Folded:
    """Only the first hits are compared, so every page of a search is folded alike."""
    compared = tuple(ids[:MOST_COMPARED])
    copies = _recent.get((store.location, store.revision(), compared), lambda: _copies(store, compared))
    hidden = {copy.article_id for listed in copies.values() for copy in listed}
    notes = [f"Folded into the hits that they repeat: {counted(len(hidden), 'article')}."] if hidden else []
    if len(ids) > MOST_COMPARED:
        notes.append(f"Copies were sought among the first {MOST_COMPARED:,} hits only.")
    return Folded([id_ for id_ in ids if id_ not in hidden], copies, notes)


def _copies(store: Store, ids: Sequence[str]) -> Copies:
    import numpy as np

    from summarizer.evidence.copies import find_originals

    articles = sorted(each_article(store, ids), key=_earliest_first)
    wordings: dict[str, int] = {}
    rows = []
    for number, indexed in enumerate(articles):
        for sentence in (words(indexed.article.text[start:end]) for start, end in indexed.sentences):
            rows.append((number, wordings.setdefault(" ".join(sentence), len(wordings)), len(sentence)))
    originals = find_originals(articles, *np.array(rows, np.int64).reshape(-1, 3).T)
    copies = defaultdict(list)
    for indexed, original in zip(articles, originals.tolist(), strict=True):
        if indexed is not articles[original]:
            article = indexed.article
            published = article.published.iso if article.published else None
            copies[articles[original].article.id].append(
                Copy(article.id, cut_short(article.title), published, article.source)
            )
    return dict(copies)


def _earliest_first(indexed: IndexedArticle) -> tuple[float, str]:
    """An undated article comes last, since a dated one is the better original to cite."""
    published = indexed.article.published
    return published.first if published else math.inf, indexed.article.id
