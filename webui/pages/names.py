"""Browsing, comparing and merging names."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from indexer.query.tree import Clock
from tasks.search import names
from tasks.search.queries import resolve
from webui import charts
from webui.downloads import download
from webui.views import ComparisonView, NamesView, any_of_names, narrowed
from webui.workspace import site

pages = Blueprint("names", __name__)


@pages.get("/names")
def page() -> ResponseReturnValue:
    view = NamesView.read(request.args)
    result = site.facets.names(view.query or "*", view.limit, view.by)
    if format := request.args.get("format"):
        return download(result, format, f"names {view.query}")
    dates = [date for name in result.names for date in name.activity]
    axis = charts.Axis.over(dates) if dates else None
    rows = [(name, charts.counts_chart(name.activity, axis)) for name in result.names]
    return render_template(
        "names.html",
        view=view,
        result=result,
        rows=rows,
        axis=axis,
        merges=names.merges(site.store),
        suggestions=[name.name for name in result.names],
    )


@pages.get("/names/compare")
def compare() -> ResponseReturnValue:
    """From the boxes that were ticked to the comparison's own address."""
    groups = (any_of_names(*request.args.getlist(side)) for side in "ab")
    a, b = (group and narrowed(request.args.get("q", ""), group) for group in groups)
    return redirect(ComparisonView(a, b).url(), 303)


@pages.get("/name")
def profile() -> ResponseReturnValue:
    name = names.profile(site.store, request.args["name"])
    histogram = site.facets.histogram(resolve(any_of_names(name.name), site.store), Clock.PUBLISHED)
    return render_template(
        "name.html",
        name=name,
        chart=charts.counts_chart(histogram.counts or name.activity),
        clock=Clock.PUBLISHED if histogram.counts else Clock.EVENT,
        merges={other: into for other, into in names.merges(site.store).items() if into == name.name},
        suggestions=name.related,
    )


@pages.post("/names/merge")
def merge() -> ResponseReturnValue:
    site.archive.merge_names(request.form["name"], request.form["into"])
    return redirect(url_for(".profile", name=request.form["into"]), 303)


@pages.post("/names/unmerge")
def unmerge() -> ResponseReturnValue:
    site.archive.unmerge_name(request.form["name"])
    return redirect(url_for(".page"), 303)
