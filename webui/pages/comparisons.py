"""A comparison's page, and what opens from it: a phrase's uses, and the articles of a theme or an event."""

import math
from typing import Annotated, Any
from urllib.parse import urlencode

import msgspec
from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from indexer.errors import NotFoundError
from indexer.periods import Period
from indexer.query.parser import quote
from indexer.query.tree import Among
from summarizer.exports import findings
from summarizer.results.comparison import Comparison
from tasks.requests import SearchRequest
from tasks.search.hits import search
from tasks.search.stories.question import has_words
from webui import comparison_charts as charts
from webui.addresses import Parameters
from webui.query_text import narrowed
from webui.views import ComparisonView, SearchView, articles_behind
from webui.workspace import site

pages = Blueprint("comparisons", __name__)

_HITS_A_PAGE = 50

_Page = Annotated[int, msgspec.Meta(ge=1, le=10**7)]


class _Opened(Parameters, frozen=True):
    """What is opened from a comparison: a phrase, a theme by its place among them all, or an event by its id."""

    phrase: str = ""
    theme: int | None = None
    event: str | None = None
    page: _Page = 1


def page(result: Comparison, **context: Any) -> ResponseReturnValue:
    opened = _Opened.read(request.args)
    context |= {"result": result, "search_for": _search_for, "here": _here}
    if opened.theme is not None or opened.event:
        return _articles(result, opened, context)
    entries = [(number, entry) for number, side in enumerate(result.sides) for entry in side.entries]
    return render_template(
        "comparison.html",
        axis=charts.themes_axis(result),
        all_themes=charts.themes_of(result),
        largest_share=charts.largest_share(result),
        attention=charts.attention_charts([side.coverage.periods for side in result.sides if side.coverage]),
        entries=sorted(entries, key=lambda pair: Period.parse(pair[1].date)),
        **context,
    )


@pages.get("/compare/phrase")
def phrase() -> ResponseReturnValue:
    """Counted afresh, and so quickly that it is no job. Any phrase will do, not only one that a comparison found."""
    from tasks.summaries.census import Census
    from tasks.summaries.phrase_uses import ARTICLES_A_PAGE, uses_of

    view, opened = ComparisonView.read(request.args), _Opened.read(request.args)
    sides = uses_of(opened.phrase, Census(site.store, view.request), opened.page)
    return render_template(
        "phrase.html",
        view=view,
        opened=opened,
        sides=sides,
        attention=charts.attention_charts([side.over_time for side in sides]),
        last_page=math.ceil(max(side.articles for side in sides) / ARTICLES_A_PAGE),
        search_for=_search_for,
        here=_here,
    )


def _articles(result: Comparison, opened: _Opened, context: dict[str, Any]) -> ResponseReturnValue:
    themes = dict(enumerate(charts.themes_of(result)))
    events = {event.id: event for _, found in findings.event_groups(result) for event in found}
    if opened.theme in themes:
        theme = themes[opened.theme]
        heading, ids, marked = findings.theme_label(theme), theme.article_ids, theme.words
    elif opened.event in events:
        heading, ids, marked = events[opened.event].headline, events[opened.event].article_ids, []
    else:
        raise NotFoundError("The comparison has no such theme or event: it may have been made again since")
    marking = SearchRequest(" OR ".join([*map(quote, marked), "*"]))
    hits = search(site.store, marking, _HITS_A_PAGE, (opened.page - 1) * _HITS_A_PAGE, True, Among(tuple(ids))).hits
    last_page = math.ceil(len(ids) / _HITS_A_PAGE)
    shown = {"heading": heading, "total": len(ids), "hits": hits, "opened": opened, "last_page": last_page}
    return render_template("comparison_articles.html", **shown, **context)


def _search_for(view: ComparisonView, side: int, *, phrase: str = "", within: str = "") -> SearchView | None:
    """The search that gives a count. No search narrows a story by a phrase, since that would change the story."""
    query = (view.query_a, view.query_b)[side]
    if view.match == "story" and has_words(query):
        return None
    return articles_behind(narrowed(query, phrase and quote(phrase), within), view.bounds)


def _here(**changes: Any) -> str:
    """This address, with something else opened."""
    kept = {name: values for name, values in request.args.lists() if name not in _Opened.__struct_fields__}
    return f"{request.script_root}{request.path}?{urlencode(kept | changes, doseq=True)}"
