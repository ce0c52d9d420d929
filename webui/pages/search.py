"""Hits, facets and the histogram."""

import math
from concurrent.futures import ThreadPoolExecutor

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from indexer.query.highlight import matches
from tasks.search.queries import resolve
from webui import charts
from webui.downloads import download_hits
from webui.views import SearchView
from webui.workspace import site

pages = Blueprint("search", __name__)

FACET_VALUES = 8
_HITS_A_PAGE = 20


@pages.get("/search")
def page() -> ResponseReturnValue:
    view = SearchView.read(request.args)
    text, oldest_first = view.whole_query, view.order == "oldest"
    if format := request.args.get("format"):
        return download_hits(text, format, oldest_first)
    offset = (view.page - 1) * _HITS_A_PAGE
    query = resolve(text, site.store)
    with ThreadPoolExecutor(1) as beside:  # The store releases the GIL, so the two really run at once.
        facets = beside.submit(site.facets.values, query, FACET_VALUES)
        result = site.archive.search(text, limit=_HITS_A_PAGE, offset=offset, oldest_first=oldest_first)
        histogram = site.facets.histogram(query, view.clock, view.bounds)
    return render_template(
        "search.html",
        view=view,
        result=result,
        title_marks=[matches(query, hit.title) for hit in result.hits],
        last_page=math.ceil(result.total / _HITS_A_PAGE),
        facets=facets.result(),
        histogram=histogram,
        chart=charts.shares_chart(histogram) if view.measure == "share" else charts.counts_chart(histogram.counts),
    )
