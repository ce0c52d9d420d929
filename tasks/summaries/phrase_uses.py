"""One phrase on both sides of a comparison: its sentences, and its use over time."""

from collections.abc import Iterator
from dataclasses import dataclass

from indexer.errors import InputError
from indexer.query.highlight import matches
from indexer.query.tree import Phrase, Query
from indexer.records import IndexedArticle, Span
from indexer.words import words
from summarizer.evidence.boilerplate import without_boilerplate
from summarizer.results.comparison import Attention
from summarizer.results.timeline import Quote
from tasks.summaries.census import Census

ARTICLES_A_PAGE = 20
_SENTENCES_AN_ARTICLE = 3


@dataclass(frozen=True)
class Uses:
    """On one side, `articles` hold the phrase, `out_of` all. `sentences` are from a page of them, the newest first.

    Each comes with the phrase's places in it. An article that has it only in its title or its boilerplate gives none.
    """

    articles: int
    out_of: int
    over_time: list[Attention]
    sentences: list[tuple[Quote, list[Span]]]


def uses_of(phrase: str, census: Census, page: int) -> list[Uses]:
    if not words(phrase):
        raise InputError(f"The phrase {phrase!r} has no words")
    store, wanted, found = census.store, Phrase(tuple(words(phrase))), []
    for side, holding in zip(census.sides, census.holding(phrase), strict=True):
        ids = store.ids(holding, newest_first=True, offset=(page - 1) * ARTICLES_A_PAGE, limit=ARTICLES_A_PAGE)
        articles = without_boilerplate(store.get(ids))
        sentences = [use for indexed in articles for use in list(_sentences(indexed, wanted))[:_SENTENCES_AN_ARTICLE]]
        found.append(Uses(store.count(holding), store.count(side), census.over_time(holding, side), sentences))
    return found


def _sentences(indexed: IndexedArticle, wanted: Query) -> Iterator[tuple[Quote, list[Span]]]:
    for span in indexed.sentences:
        if marks := matches(wanted, indexed.article.text[span.start : span.end], indexed.article.language):
            yield Quote.of(indexed.article, span, None), marks
