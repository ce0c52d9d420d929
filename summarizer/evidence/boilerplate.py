"""Text that is evidence for nothing: what a source repeats, credits, captions, and the residue of a wiki's markup."""

import itertools
import re
from collections.abc import Sequence

from indexer.languages import Language
from indexer.records import IndexedArticle, Span
from summarizer.evidence.leads import trimmed_spans
from summarizer.evidence.narrowing import narrowed
from summarizer.evidence.repeats import repeated
from summarizer.evidence.wiki_residue import without_residue
from summarizer.languages import language_of

_FEWEST_CAPTIONS, _SHARE_OF_A_GALLERY = 3, 0.25
_MARKUP = re.compile(r"\{\{|\}\}|\[\[|\]\]|\|(?:(?<=thumb\|)|(?<=px\|))|Category:")
_PHOTO_CREDIT = re.compile(r" (?:\| |\((?:AP Photo|Photo|[^()/]{1,40}/(?:AP|AFP|Getty|Reuters)\b))")
_SIGNS = ("{{", "}}", "[[", "]]", "|", "Category:", "Photo", "/A", "/Getty", "/Reuters")  # With none, neither matches.


def without_boilerplate(articles: Sequence[IndexedArticle]) -> list[IndexedArticle]:
    """The articles with only the sentences, dates and names of their own reports. The text stays whole.

    What a source repeats shows only among several of its articles, so give them all at once. An article that
    would be left with nothing is left as it is.
    """
    trimmed = zip(articles, trimmed_spans(articles), strict=True)
    spans = [without_residue(indexed.article.text, own) for indexed, own in trimmed]
    texts = [[indexed.article.text[a:b] for a, b in own] for indexed, own in zip(articles, spans, strict=True)]
    cleaned = []
    for indexed, own, sentences, repeats in zip(articles, spans, texts, repeated(articles, texts), strict=True):
        if len(own) == 1 and own[0] == indexed.sentences[0]:  # It stays whatever it is, so it need not be read.
            cleaned.append(indexed)
            continue
        whole = indexed.article.text
        is_marked = _with_galleries(whole, own, _marked(whole, own, sentences, language_of(indexed)))
        rows = zip(own, sentences, is_marked, strict=True)
        kept = tuple(span for span, text, is_boilerplate in rows if not (is_boilerplate or text in repeats))
        cleaned.append(narrowed(indexed, kept) if kept and kept != indexed.sentences else indexed)
    return cleaned


def _marked(text: str, spans: Sequence[Span], sentences: Sequence[str], language: Language) -> list[bool]:
    """Whether each shows what it is by its own words, or by the photographer's credit that follows it."""
    is_marked = list(map(language.cues.is_boilerplate, sentences))
    if any(sign in text for sign in _SIGNS):
        for row, (span, sentence) in enumerate(zip(spans, sentences, strict=True)):
            is_marked[row] |= bool(_MARKUP.search(sentence) or _PHOTO_CREDIT.match(text, span.end))
    return is_marked


def _with_galleries(text: str, spans: Sequence[Span], is_marked: list[bool]) -> list[bool]:
    """A paragraph with caption after caption is a gallery, and the sentences between them are captions too."""
    if sum(is_marked) < _FEWEST_CAPTIONS:
        return is_marked
    breaks = (row for row in range(1, len(spans)) if "\n" in text[spans[row - 1].end : spans[row].start])
    found = []
    for first, end in itertools.pairwise([0, *breaks, len(spans)]):
        marks = is_marked[first:end]
        is_gallery = len(marks) < len(spans) and sum(marks) >= max(_FEWEST_CAPTIONS, _SHARE_OF_A_GALLERY * len(marks))
        found += [True] * len(marks) if is_gallery else marks
    return found
