"""Text with marked places, as runs that a template escapes like any other text."""

import bisect
import itertools
import re
from typing import NamedTuple

from indexer.periods import Period
from indexer.query.highlight import matches
from indexer.query.tree import Query
from indexer.records import IndexedArticle, Span
from summarizer.exports import readable
from summarizer.exports.highlights import offsets
from summarizer.exports.safety import one_line
from summarizer.results.timeline import Quote


class Run(NamedTuple):
    text: str
    is_match: bool = False
    is_quoted: bool = False
    date: Period | None = None
    ends_date: bool = False


Paragraph = list[tuple[bool, list[Run]]]  # Stretches that are inside the quoted sentence, or not.


def around_date(quote: Quote) -> tuple[str, str, str]:
    """A quoted sentence before, in and after the words that gave its date."""
    text = readable(quote.text, quote.language)
    found = quote.date_phrase and re.search(rf"(?<!\w){re.escape(one_line(quote.date_phrase))}(?!\w)", text)
    return (text[: found.start()], found[0], text[found.end() :]) if found else (text, "", "")


def paragraphs(indexed: IndexedArticle, query: Query | None, quoted: Span) -> list[Paragraph]:
    """The whole text, with its resolved dates, a query's words and a quoted sentence."""
    text = indexed.article.text
    found = matches(query, text, indexed.article.language) if query else []
    edges = sorted({*(edge for place in (*found, *indexed.dates) for edge in place[:2]), *quoted})
    matched = offsets(found)
    dated = {offset: mention for mention in indexed.dates for offset in range(mention.start, mention.end)}

    def run(start: int, end: int) -> Run:
        plain = Run(text[start:end], start in matched, quoted.start <= start < quoted.end)
        mention = dated.get(start)
        return plain._replace(date=mention.period, ends_date=mention.end == end) if mention else plain

    def line(start: int, end: int) -> Paragraph:
        cuts = edges[bisect.bisect_right(edges, start) : bisect.bisect_left(edges, end)]
        runs = itertools.starmap(run, itertools.pairwise((start, *cuts, end)))
        return [(is_quoted, list(group)) for is_quoted, group in itertools.groupby(runs, lambda run: run.is_quoted)]

    return [line(*match.span()) for match in re.finditer(r"\S[^\n]*", text)]
