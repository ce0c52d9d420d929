"""Hits, facets and the chart."""

import math
from concurrent.futures import ThreadPoolExecutor

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from indexer.errors import FieldError, InputError, QueryError
from indexer.query.highlight import matches
from tasks.search.fields import fields_of
from tasks.search.queries import resolve
from tasks.search.values import OWN_FIELDS
from webui.downloads import download_hits
from webui.query_text import narrowed
from webui.search_chart import search_chart
from webui.searching import found, selected
from webui.views import SearchView
from webui.workspace import site

pages = Blueprint("search", __name__)

FACET_VALUES = 8
_HITS_A_PAGE = 20
_MOST_FIELDS_OFFERED = 200


@pages.get("/search")
def page() -> ResponseReturnValue:
    if format := request.args.get("format"):
        return download_hits(SearchView.read(request.args), format)
    try:
        return _hits(SearchView.read(request.args))
    except InputError as error:
        return _form_again(error), 400


def _hits(view: SearchView) -> str:
    query, marked = selected(view), resolve(narrowed(view.marked), site.store)
    own = site.store.count(query)
    with ThreadPoolExecutor(1) as beside:  # The store releases the GIL, so the two really run at once.
        facets = beside.submit(site.facet_values, query, FACET_VALUES, view.faceted)
        result = found(view, _HITS_A_PAGE, (view.page - 1) * _HITS_A_PAGE)
        if view.page > (last_page := max(1, math.ceil(result.total / _HITS_A_PAGE))):
            view = view.but(page=last_page)
            result = found(view, _HITS_A_PAGE, (last_page - 1) * _HITS_A_PAGE)
        drawn = search_chart(view, query, own)
    shown = _without_repeats(facets.result(), view.faceted)
    return render_template(
        "search.html",
        view=view,
        result=result,
        own=own,
        offset=(view.page - 1) * _HITS_A_PAGE,
        title_marks=[matches(marked, hit.title, hit.language) for hit in result.hits],
        last_page=last_page,
        facets=shown,
        more_fields=[name for name in fields_of(site.store) if name not in shown][:_MOST_FIELDS_OFFERED],
        drawn=drawn,
    )


def _without_repeats(facets: dict[str, dict[str, int]], asked: list[str]) -> dict[str, dict[str, int]]:
    """A column such as "topic" or "authors" may also have given the section or the author."""
    own = {name: values for name, values in facets.items() if name in OWN_FIELDS}
    return {name: values for name, values in facets.items() if name in (*own, *asked) or values not in own.values()}


def _form_again(error: InputError) -> str:
    """With the query and the range as they were typed. A fault elsewhere in the address is not the form's to mend."""
    rest = request.args.copy()
    typed = {name: rest.pop(name, "") for name in ("q", "from", "to")}
    return render_template(
        "search_again.html",
        view=SearchView.read(rest).but(page=1),
        typed=typed,
        message=str(error),
        field=error.field if isinstance(error, FieldError) else None,
        query_error=error if isinstance(error, QueryError) else None,
    )
