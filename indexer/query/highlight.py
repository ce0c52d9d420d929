"""Where a query's words stand in an article."""

from indexer.query.tree import Label, Labelled, Phrase, Query, wanted
from indexer.records import IndexedArticle, Span
from indexer.text.words import fold, located_words, stem

SNIPPET_LENGTH = 280


def matches(query: Query, text: str) -> list[Span]:
    """The places of the query's words and phrases in a text, in order."""
    phrases = [leaf for leaf in wanted(query) if isinstance(leaf, Phrase)]
    if not phrases:
        return []
    located = list(located_words(text))
    written = [word for _, word in located]
    stemmed = list(map(stem, written))
    spans = set()
    for phrase in phrases:
        haystack, (*lead, last) = (written, phrase.words) if phrase.is_prefix else (stemmed, map(stem, phrase.words))
        for end in range(len(lead), len(haystack)):
            ends_here = haystack[end].startswith(last) if phrase.is_prefix else haystack[end] == last
            if ends_here and haystack[end - len(lead) : end] == lead:
                spans.add(Span(located[end - len(lead)][0].start, located[end][0].end))
    return sorted(spans)


def snippet(query: Query, indexed: IndexedArticle) -> tuple[str, list[Span]]:
    """A short passage from the first sentence that matches, and the places of the matches within it."""
    text = indexed.article.text
    names = {fold(leaf.value) for leaf in wanted(query) if isinstance(leaf, Labelled) and leaf.label is Label.NAME}
    named = [Span(mention.start, mention.end) for mention in indexed.names if names and fold(mention.name) in names]
    first = next(
        (
            Span(start + found[0].start, start + found[0].end)
            for start, end in indexed.sentences
            if (found := matches(query, text[start:end]))
        ),
        named[0] if named else Span(0, 0),
    )
    start = max((span.start for span in indexed.sentences if span.start <= first.start), default=0)
    opening = ""
    if first.end > start + SNIPPET_LENGTH:
        start, opening = text.rfind(" ", start, first.start - SNIPPET_LENGTH // 3) + 1 or first.start, "… "
    end, closing = start + SNIPPET_LENGTH, ""
    if end < len(text):
        end, closing = max(text.rfind(" ", start, end), first.end, end - 40), " …"
    passage = opening + text[start:end].replace("\n", " ") + closing
    shift = len(opening) - start
    marks = [Span(span.start + shift, span.end + shift) for span in named if start <= span.start and span.end <= end]
    return passage, _without_overlaps(matches(query, passage) + marks)


def _without_overlaps(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for span in sorted(spans):
        if merged and span.start < merged[-1].end:
            merged[-1] = Span(merged[-1].start, max(merged[-1].end, span.end))
        else:
            merged.append(span)
    return merged
