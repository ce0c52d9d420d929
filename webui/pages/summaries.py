"""Timelines and comparisons: asked for by an address, made by a job, and then shown or downloaded."""

from typing import Any

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from indexer.periods import Period
from summarizer.results.comparison import Comparison
from summarizer.results.timeline import Timeline
from webui import charts
from webui.downloads import download
from webui.pages.jobs import job_for, waiting
from webui.views import ComparisonView, TimelineView
from webui.wording import title_of
from webui.workspace import site

pages = Blueprint("summaries", __name__)


@pages.get("/timeline")
def timeline() -> ResponseReturnValue:
    view = TimelineView.read(request.args)
    if not view.query:
        return render_template("timeline_start.html", view=view)
    return _answer(view, "Making the timeline", view.swaps)


@pages.get("/compare")
def comparison() -> ResponseReturnValue:
    view = ComparisonView.read(request.args)
    if not (view.query_a and view.query_b):
        return render_template("comparison_start.html", view=view)
    return _answer(view, "Comparing the two")


def show(result: Timeline | Comparison, title: str, **context: Any) -> ResponseReturnValue:
    """The page, or the file if the address asks for a format."""
    if format := request.args.get("format"):
        return download(result, format, title)
    if isinstance(result, Timeline):
        chart = charts.coverage_chart(result)
        return render_template("timeline.html", result=result, title=title, chart=chart, **context)
    entries = [(number, entry) for number, side in enumerate(result.sides) for entry in side.entries]
    return render_template(
        "comparison.html",
        result=result,
        title=title,
        axis=charts.comparison_axis(result),
        largest_share=charts.largest_share(result),
        entries=sorted(entries, key=lambda pair: Period.parse(pair[1].date)),
        **context,
    )


def _answer(view: TimelineView | ComparisonView, heading: str, swaps: tuple[str, ...] = ()) -> ResponseReturnValue:
    job = job_for(view.request)
    if job.result is None:
        return waiting(job, heading, here=view.url(job=job.id), again=view.url(), view=view)
    result = site.summary(job, swaps)
    original = site.saved.find(view.saved) if view.saved else None
    return show(result, original.title if original else title_of(result), view=view, job=job, original=original)
