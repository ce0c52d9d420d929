"""Cutting scanned pages down to their passages on a subject."""

from collections.abc import Iterable, Mapping, Sequence

from indexer.languages import Language
from indexer.languages.scans import is_scan
from indexer.records import IndexedArticle
from summarizer.corpus import Focus
from summarizer.evidence.scans.page import Page, Term, holds
from summarizer.languages import language_of

# In sentences on each side: how closely a query's words should meet, and how far one item's words may lie apart.
MEETING, ITEM = 1, 3
_ENOUGH_PAGES = 12  # Where the words meet on fewer, most of them within one item will do.


def near_focus(articles: Sequence[IndexedArticle], focus: Focus) -> Sequence[IndexedArticle]:
    """For exact matches. The terms that every page has were all asked for, and so must meet in one passage."""
    for language in dict.fromkeys(language_of(indexed) for indexed in articles if is_scan(indexed.article.text)):
        articles = _near_focus_in(language, articles, focus)
    return articles


def _near_focus_in(language: Language, articles: Sequence[IndexedArticle], focus: Focus) -> Sequence[IndexedArticle]:
    terms = [tuple(map(language.stem, phrase)) for phrase in focus.phrases]
    terms += [(f"{prefix}*",) for prefix in focus.prefixes]
    pages = {n: page for n, page in pages_among(articles, terms, focus.names).items() if page.language is language}
    in_part = {page for page in pages.values() if not _is_all_on(page, focus, terms)}
    required = set.intersection(*(set().union(*page.held.values()) for page in in_part)) if in_part else set()

    def meetings(page: Page, reach: int, fewest: int) -> list[int]:
        return [row for row, held in page.terms_near(reach).items() if len(held & required) >= fewest]

    reach, fewest = MEETING, len(required)
    if sum(bool(meetings(page, reach, fewest)) for page in in_part) < min(_ENOUGH_PAGES, len(in_part)):
        reach, fewest = ITEM, min(fewest, fewest // 2 + 1)

    def clipping(page: Page) -> IndexedArticle:
        return page.clipping(passages(page, meetings(page, reach, fewest), reach) if page in in_part else None)

    return with_clippings(articles, {number: clipping(page) for number, page in pages.items()})


def pages_among(
    articles: Sequence[IndexedArticle], terms: Sequence[Term], names: Sequence[str] = ()
) -> dict[int, Page]:
    return {n: Page(indexed, terms, names) for n, indexed in enumerate(articles) if is_scan(indexed.article.text)}


def passages(page: Page, rows: Iterable[int], reach: int) -> set[int]:
    """Around each sentence, from the first with a term to the last. OCR often runs another item's end into one."""
    found: set[int] = set()
    for run in (page.run(row, reach) for row in rows):
        holding = [row for row in run if row in page.held]
        found.update(range(holding[0], holding[-1] + 1))
    return found


def with_clippings(
    articles: Sequence[IndexedArticle], clippings: Mapping[int, IndexedArticle]
) -> Sequence[IndexedArticle]:
    """The same object, where there are no pages."""
    return [clippings.get(number, indexed) for number, indexed in enumerate(articles)] if clippings else articles


def _is_all_on(page: Page, focus: Focus, terms: Sequence[Term]) -> bool:
    """As a scan of one article is, whose title has the terms. So is any page, if the query has none."""
    title = page.indexed.article.title
    return not focus or (bool(terms) and all(holds(title, term, page.language) for term in terms))
