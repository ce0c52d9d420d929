"""Hits, facets and the histogram."""

import math
from concurrent.futures import ThreadPoolExecutor

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from indexer.query.highlight import matches
from tasks.search.queries import resolve
from webui import charts
from webui.downloads import download_hits
from webui.searching import found, selected
from webui.views import SearchView, narrowed
from webui.workspace import site

pages = Blueprint("search", __name__)

FACET_VALUES = 8
_HITS_A_PAGE = 20


@pages.get("/search")
def page() -> ResponseReturnValue:
    view = SearchView.read(request.args)
    if format := request.args.get("format"):
        return download_hits(view, format)
    offset = (view.page - 1) * _HITS_A_PAGE
    query, marked = selected(view), resolve(narrowed(view.marked), site.store)
    with ThreadPoolExecutor(1) as beside:  # The store releases the GIL, so the two really run at once.
        facets = beside.submit(site.facets.values, query, FACET_VALUES)
        result = found(view, _HITS_A_PAGE, offset)
        histogram = site.facets.histogram(query, view.clock, view.bounds)
    return render_template(
        "search.html",
        view=view,
        result=result,
        own=site.store.count(query) if view.seeks_story else result.total,
        offset=offset,
        title_marks=[matches(marked, hit.title) for hit in result.hits],
        last_page=math.ceil(result.total / _HITS_A_PAGE),
        facets=facets.result(),
        histogram=histogram,
        chart=charts.shares_chart(histogram) if view.measure == "share" else charts.counts_chart(histogram.counts),
    )
