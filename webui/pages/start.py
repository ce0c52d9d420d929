"""What the archive holds, and the ways to add to it."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from indexer.errors import NotFoundError
from indexer.ingest import IngestReport
from indexer.query.tree import Clock, Everything
from tasks.demo import load_sample
from tasks.requests import IngestRequest
from webui import charts
from webui.examples import examples
from webui.pages.jobs import waiting
from webui.pages.search import FACET_VALUES
from webui.uploads import as_uploaded
from webui.workspace import site

pages = Blueprint("start", __name__)

_LATEST_SAVED = 4


@pages.get("/")
def page() -> ResponseReturnValue:
    info = site.facets.info()
    if not info.articles:
        return render_template("empty.html")
    facets = site.facets.values(Everything(), FACET_VALUES)
    chart = charts.counts_chart(site.facets.histogram(Everything(), Clock.PUBLISHED).counts)
    return render_template(
        "start.html",
        info=info,
        facets=facets,
        chart=chart,
        examples=examples(facets, chart.peak.period if chart else None),
        saved=site.saved.all()[:_LATEST_SAVED],
    )


@pages.post("/demo")
def demo() -> ResponseReturnValue:
    load_sample(site.archive)
    return redirect(url_for(".page"), 303)


@pages.get("/upload")
def upload_form() -> ResponseReturnValue:
    return render_template("upload.html")


@pages.post("/upload")
def upload() -> ResponseReturnValue:
    job = site.uploads.submit(request.files.getlist("files"), request.form)
    return redirect(url_for(".report", job_id=job.id), 303)


@pages.get("/upload/<job_id>")
def report(job_id: str) -> ResponseReturnValue:
    job = site.jobs.get(job_id)
    if not isinstance(job.request, IngestRequest):
        raise NotFoundError(f"The job {job_id} is not an upload")
    site.uploads.sweep()
    if not isinstance(job.result, IngestReport):
        return waiting(job, "Reading your files", here=request.path, again=url_for(".upload_form"))
    return render_template("report.html", report=as_uploaded(job.result), job=job)
