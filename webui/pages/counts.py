"""Articles by period and by the values of a field."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from summarizer.exports import counts, headings
from tasks.options import options_of
from tasks.requests import CountRequest
from tasks.search.counts import count
from tasks.search.fields import fields_of
from tasks.search.values import OWN_FIELDS
from webui import charts
from webui.count_view import CountView
from webui.downloads import download
from webui.workspace import site

pages = Blueprint("counts", __name__)

_MOST_FIELDS = 200
_MOST_CHARTS = 12
_MOST_ROWS = 500


@pages.get("/count")
def page() -> ResponseReturnValue:
    view = CountView.read(request.args)
    if not request.args:
        view = view.but(per="year")
    result = count(site.store, view.request)
    if format := request.args.get("format"):
        return download(result, format, f"count {view.query}")
    drawn = counts.series(result)[:_MOST_CHARTS] if result.per else []
    axis = charts.Axis.over(period for one in drawn for period in one.articles) if drawn else None
    return render_template(
        "count.html",
        view=view,
        result=result,
        summary=headings.heading(result).summary,
        share_words=counts.share_words,
        most_values=options_of(CountRequest)["limit"].most,
        fields=list(dict.fromkeys([*OWN_FIELDS, *fields_of(site.store)]))[:_MOST_FIELDS],
        drawn=[(one, charts.counts_chart(one.articles, axis)) for one in drawn],
        axis=axis,
        rows=counts.table_rows(result)[:_MOST_ROWS],
    )
