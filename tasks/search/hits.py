"""From a query to a page of hits."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from indexer.query.highlight import snippet
from indexer.query.tree import Among, And, Everything, Or, Phrase, Query
from indexer.records import IndexedArticle
from indexer.stores.batches import each_article
from indexer.stores.protocol import Store
from indexer.words import words
from summarizer.results.search import Hit, SearchResult
from tasks.requests import SearchRequest
from tasks.search.queries import resolve, resolve_with_advice
from tasks.search.ranking import by_relevance
from tasks.search.stories.question import has_words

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
    end = None if limit is None else offset + limit
    if request.match == "story" and has_words(request.query):
        return _search_story(store, request, slice(offset, end), oldest_first, narrowing)
    query, notes = resolve_with_advice(request.query, store)
    query = _both(query, narrowing)
    if request.sort == "relevance":
        ids = by_relevance(store, query, end)[offset:end]
    else:
        ids = store.ids(query, newest_first=not oldest_first, offset=offset, limit=limit)
    notes += [NO_WORDS] * (request.match == "story")
    return SearchResult(request.query, store.count(query), _hits(store, ids, query), notes)


def own_articles(store: Store, request: SearchRequest, narrowing: Query = _EVERYTHING) -> Query:
    """A query for what `search` finds, without the articles that are only related to a story."""
    if request.match != "story" or not has_words(request.query):
        return _both(resolve(request.query, store), narrowing)
    story = _story(store, request)
    return _both(Among(tuple(indexed.article.id for indexed in story.articles[: story.size])), narrowing)


def more_like(store: Store, article_id: str, limit: int) -> SearchResult:
    from tasks.search.stories.similar import similar_articles

    ids, shared = similar_articles(store, article_id, limit)
    return SearchResult(f"articles like {article_id}", len(ids), _hits(store, ids, _any_of(shared)))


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
    marked = _any_of([*reading.words, *reading.names] if reading else [])
    hits = _hits(store, [indexed.article.id for indexed in articles[page]], marked)
    return SearchResult(request.query, len(articles), hits, notes, reading)


def _both(query: Query, narrowing: Query) -> Query:
    return query if narrowing == _EVERYTHING else And((query, narrowing))


def _any_of(texts: Iterable[str]) -> Query:
    return Or(tuple(Phrase(tuple(words(text))) for text in texts))


def _hits(store: Store, ids: list[str], marked: Query) -> list[Hit]:
    return [_hit(marked, indexed) for indexed in each_article(store, ids)]


def _hit(query: Query, indexed: IndexedArticle) -> Hit:
    article = indexed.article
    passage, marks = snippet(query, indexed)
    return Hit(
        article_id=article.id,
        title=article.title,
        published=article.published.iso if article.published else None,
        source=article.source,
        url=article.url,
        snippet=passage,
        section=article.section,
        marks=[list(mark) for mark in marks],
    )
