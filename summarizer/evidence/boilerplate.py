"""Topic labels that a page's layout has glued to the front of its lead."""

import re
from collections.abc import Sequence

from indexer.records import IndexedArticle, Span

_WORDS = range(3, 8)  # A shorter label could be the lead's own subject.
_WORD_ENDS = re.compile(r" (?=[A-Z])")


def spans_without_labels(articles: Sequence[IndexedArticle]) -> list[Span]:
    """Every sentence's span. A label that stands alone in one article is cut from the leads of the others."""
    firsts = [indexed.article.text[slice(*indexed.sentences[0])] if indexed.sentences else "" for indexed in articles]
    labels = {
        first
        for first, indexed in zip(firsts, articles, strict=True)
        if len(indexed.sentences) > 1 and first[-1].isalnum() and len(first.split()) in _WORDS
    }
    if not labels:
        return [span for indexed in articles for span in indexed.sentences]
    longest = max(map(len, labels))
    spans: list[Span] = []
    for first, indexed in zip(firsts, articles, strict=True):
        cuts = [gap.end() for gap in _WORD_ENDS.finditer(first, 0, longest + 2) if first[: gap.start()] in labels]
        spans += indexed.sentences
        if cuts:
            start, end = indexed.sentences[0]
            spans[-len(indexed.sentences)] = Span(start + cuts[-1], end)
    return spans
