"""From a query to a page of hits."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from indexer.query.highlight import Highlighter
from indexer.query.tree import Among, And, Everything, Or, Phrase, Query
from indexer.records import IndexedArticle
from indexer.run_ons import cut_short
from indexer.stores.batches import each_article
from indexer.stores.protocol import Store
from indexer.words import words
from summarizer.languages import notes_on_languages
from summarizer.results.search import Copy, Hit, SearchResult, SuggestedSearch
from tasks.requests import SearchRequest
from tasks.search.dead_ends import with_a_way_on
from tasks.search.folding import MOST_COMPARED, Copies, Folded, fold_copies
from tasks.search.queries import Reader, resolve
from tasks.search.ranking import by_relevance
from tasks.search.stories.question import has_words, is_plain
from tasks.search.values import both

if TYPE_CHECKING:
    from tasks.search.stories.story import Story

_EVERYTHING = Everything()
NO_WORDS = "The query has no words to find a story by, so it was matched exactly."


def search(
    store: Store,
    request: SearchRequest,
    limit: int | None,
    offset: int,
    oldest_first: bool,
    narrowing: Query = _EVERYTHING,
) -> SearchResult:
    """`narrowing` picks among a story's articles once it is found, where a filter in the query would change it."""
    page = slice(offset, None if limit is None else offset + limit)
    if request.match == "story" and has_words(request.query):
        return _search_story(store, request, page, oldest_first, narrowing)
    reader = Reader(store)
    query = both(reader.read(request.query), narrowing)
    total = store.count(query)
    hints = reader.hints(request.query)
    if not total and narrowing == _EVERYTHING:
        hints = with_a_way_on(request.query, hints, reader)
    suggestions = [SuggestedSearch(text) for hint in hints for text in hint.queries]
    suggestions += [SuggestedSearch(request.query, "story")] if not total and is_plain(request.query) else []
    if request.copies == "fold":
        depth = None if page.stop is None else page.stop + MOST_COMPARED + 1
        folded = fold_copies(store, _in_order(store, query, request, slice(0, depth), oldest_first))
        listed = folded._replace(ids=folded.ids[page])
    else:
        listed = Folded(_in_order(store, query, request, page, oldest_first), {}, [])
    notes = [*(hint.note for hint in hints), *[NO_WORDS] * (request.match == "story"), *listed.notes]
    hits = _hits(store, listed.ids, query, listed.copies)
    return SearchResult(request.query, total - listed.hidden, hits, notes, suggestions=suggestions)


def own_articles(store: Store, request: SearchRequest, narrowing: Query = _EVERYTHING) -> Query:
    """A query for what `search` finds, without the articles that are only related to a story."""
    if request.match != "story" or not has_words(request.query):
        return both(resolve(request.query, store), narrowing)
    story = _story(store, request)
    return both(Among(tuple(indexed.article.id for indexed in story.articles[: story.size])), narrowing)


def more_like(store: Store, article_id: str, limit: int) -> SearchResult:
    from tasks.search.stories.similar import similar_articles

    ids, shared = similar_articles(store, article_id, limit)
    return SearchResult(f"articles like {article_id}", len(ids), _hits(store, ids, _any_of(shared), {}))


def _in_order(store: Store, query: Query, request: SearchRequest, page: slice, oldest_first: bool) -> list[str]:
    if request.sort == "relevance":
        return by_relevance(store, query, page.stop)[page]
    limit = None if page.stop is None else page.stop - page.start
    return store.ids(query, newest_first=not oldest_first, offset=page.start, limit=limit)


def _story(store: Store, request: SearchRequest) -> Story:
    from tasks.search.stories.story import find_story

    return find_story(store, request.query, drop_terms=request.drop_terms, drop_articles=request.drop_articles)


def _search_story(
    store: Store, request: SearchRequest, page: slice, oldest_first: bool, narrowing: Query
) -> SearchResult:
    """By relevance, related articles follow the story's own. By date, they would be mixed up with them."""
    from tasks.search.stories.story import by_date

    story = _story(store, request)
    articles, size, notes, reading = story.articles, story.size, list(story.notes), story.reading
    if narrowing != _EVERYTHING:
        kept = set(store.ids(And((Among(tuple(indexed.article.id for indexed in articles)), narrowing))))
        size = sum(indexed.article.id in kept for indexed in articles[:size])
        articles = [indexed for indexed in articles if indexed.article.id in kept]
    if request.sort == "date" or (oldest_first and not request.sort):
        articles = sorted(articles[:size], key=by_date, reverse=not oldest_first)
    elif 0 < size < len(articles[: page.stop]):
        notes.append(f"The story has {size:,} of these articles. Those after them are only related to it.")
    notes += notes_on_languages(articles[:size])
    marked = And((_any_of([*reading.words, *reading.names] if reading else []), story.conditions, narrowing))
    ids = [indexed.article.id for indexed in articles]
    listed = fold_copies(store, ids) if request.copies == "fold" else Folded(ids, {}, [])
    hits = _hits(store, listed.ids[page], marked, listed.copies)
    return SearchResult(request.query, len(listed.ids), hits, notes + listed.notes, reading)


def _any_of(texts: Iterable[str]) -> Query:
    return Or(tuple(Phrase(tuple(found)) for found in map(words, texts) if found))


def _hits(store: Store, ids: list[str], marked: Query, copies: Copies) -> list[Hit]:
    highlighter = Highlighter(marked)
    return [_hit(highlighter, each, copies.get(each.article.id, [])) for each in each_article(store, ids)]


def _hit(highlighter: Highlighter, indexed: IndexedArticle, copies: list[Copy]) -> Hit:
    article = indexed.article
    passage, marks, sentence = highlighter.snippet(indexed)
    return Hit(
        article_id=article.id,
        title=cut_short(article.title),
        published=article.published.iso if article.published else None,
        source=article.source,
        url=article.url,
        snippet=passage,
        section=article.section,
        marks=[list(mark) for mark in marks],
        start=sentence.start if sentence else None,
        end=sentence.end if sentence else None,
        author=article.author,
        language=article.language,
        fields=article.fields,
        copies=copies,
    )
