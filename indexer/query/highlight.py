"""Where a query's words stand in an article."""

from indexer.languages import stem
from indexer.query.tree import Label, Labelled, Phrase, Query, wanted
from indexer.records import IndexedArticle, Span
from indexer.words import fold, located_words

SNIPPET_LENGTH = 280
_LEAD = 90  # Of a long sentence, what is shown before the match.
_LONGEST_WORD = 40  # A longer one is cut, as in a script without spaces.


def matches(query: Query, text: str) -> list[Span]:
    """The places of the query's words and phrases in a text, in order."""
    phrases = {leaf for leaf in wanted(query) if isinstance(leaf, Phrase)}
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
    named = [
        Span(mention.start, mention.end)
        for mention in indexed.names
        if names and mention.start < mention.end and fold(mention.name) in names
    ]
    first = _first_match(query, indexed) or (named[0] if named else Span(0, 0))
    start = max((span.start for span in indexed.sentences if span.start <= first.start), default=0)
    opening = closing = ""
    if first.end > start + SNIPPET_LENGTH and first.start > start + _LEAD:
        start, opening = text.find(" ", first.start - _LEAD, first.start) + 1 or first.start, "… "
    if (end := max(start + SNIPPET_LENGTH, first.end)) < len(text):
        gap = text.rfind(" ", max(first.end, end - _LONGEST_WORD), end + 1)
        end, closing = end if gap < 0 else gap, " …"
    passage = opening + text[start:end].replace("\n", " ") + closing
    shift = len(opening) - start
    marks = [Span(span.start + shift, span.end + shift) for span in named if start <= span.start and span.end <= end]
    return passage, _without_overlaps(matches(query, passage) + marks)


def _first_match(query: Query, indexed: IndexedArticle) -> Span | None:
    for start, end in indexed.sentences:
        if found := matches(query, indexed.article.text[start:end]):
            return Span(start + found[0].start, start + found[0].end)
    return None


def _without_overlaps(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for span in sorted(spans):
        if merged and span.start < merged[-1].end:
            merged[-1] = Span(merged[-1].start, max(merged[-1].end, span.end))
        else:
            merged.append(span)
    return merged
