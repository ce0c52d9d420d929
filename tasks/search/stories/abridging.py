"""A large story is cut down within its articles, and never by leaving articles out."""

import bisect
from dataclasses import replace

from indexer.periods import Precision
from indexer.records import IndexedArticle


def abridged(indexed: IndexedArticle, sentences: int) -> IndexedArticle:
    """Its opening sentences, which tell its news, and at most as many more that name a day or a month."""
    spans = indexed.sentences
    if len(spans) <= sentences:
        return indexed
    starts = [span.start for span in spans]
    holders = [bisect.bisect(starts, mention.start) - 1 for mention in indexed.dates]
    naming = (row for row, date in zip(holders, indexed.dates, strict=True) if date.period.precision < Precision.YEAR)
    kept = sorted({*range(sentences), *naming})[: 2 * sentences]
    return replace(
        indexed,
        sentences=tuple(spans[row] for row in kept),
        dates=tuple(mention for row, mention in zip(holders, indexed.dates, strict=True) if row in kept),
        names=tuple(mention for mention in indexed.names if mention.start < spans[sentences].start),
    )
