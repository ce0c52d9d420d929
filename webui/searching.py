"""A selection's articles, for the search page and the API alike."""

from dataclasses import replace

from indexer.query.tree import Query
from summarizer.results.search import SearchResult
from tasks.search import hits
from tasks.search.queries import resolve
from webui.selections import OrderedSelection, Selection
from webui.workspace import site


def found(selection: OrderedSelection, limit: int | None, offset: int = 0) -> SearchResult:
    narrowing = resolve(selection.narrowing, site.store)
    result = hits.search(site.store, selection.ordered_request, limit, offset, selection.oldest_first, narrowing)
    return replace(result, query=selection.whole_query)


def selected(selection: Selection) -> Query:
    """What facets and histograms count."""
    return hits.own_articles(site.store, selection.request, resolve(selection.narrowing, site.store))
