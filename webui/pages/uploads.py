"""Adding files: the form, a preview of how they will be read, and the report."""

import re
import secrets
from pathlib import Path

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from indexer.errors import NotFoundError
from indexer.ingest_report import IngestReport
from indexer.languages.codes import NAMES
from indexer.records import Notice, Trouble
from tasks.jobs import Job
from tasks.requests import IngestRequest
from tasks.upkeep import previewing
from webui.pages.jobs import waiting
from webui.upload_options import ROLE_NAMES, UploadOptions
from webui.uploads import as_uploaded
from webui.workspace import site

pages = Blueprint("uploads", __name__)
pages.add_app_template_global(lambda: secrets.token_hex(8), "new_form_id")

_LATEST_INGESTS = 30
_WITHIN_A_FILE = re.compile(r"^id |, (?:[a-z]+ \d+$|page |\w+://)")


@pages.get("/upload")
def form() -> ResponseReturnValue:
    return render_template("upload.html", ingests=site.archive.ingests()[:_LATEST_INGESTS])


@pages.post("/upload")
def upload() -> ResponseReturnValue:
    files, options = request.files.getlist("files"), UploadOptions.read(request.form)
    if "preview" not in request.form:
        return _to_report(site.uploads.submit(files, options, request.form.get("form_id", "")).id)
    with site.uploads.receiving(files) as batch:
        options.request(())  # Refuses a bad option now, while the form that holds it is one step back.
        return redirect(options.url(batch=batch), 303)


@pages.get("/upload/preview/<batch>")
def preview(batch: str) -> ResponseReturnValue:
    if job_id := site.uploads.job_id(batch):
        return _to_report(job_id)
    options, paths = UploadOptions.read(request.args), site.uploads.paths(batch)
    found = previewing.preview(paths, options.request(paths).read_options)
    return render_template(
        "preview.html",
        batch=batch,
        options=options,
        files=[Path(path).name for path in paths],
        preview=found,
        notices=as_uploaded(found.notices),
        roles=ROLE_NAMES,
        languages=dict(sorted(NAMES.items(), key=lambda item: item[1])),
    )


@pages.post("/upload/preview/<batch>")
def decide(batch: str) -> ResponseReturnValue:
    if "discard" in request.form:
        site.uploads.discard(batch)
        return redirect(url_for(".form"), 303)
    options = UploadOptions.read(request.form)
    if "store" in request.form:
        return _to_report(site.uploads.start(batch, options).id)
    return redirect(options.url(batch=batch), 303)


@pages.get("/upload/<job_id>")
def report(job_id: str) -> ResponseReturnValue:
    job = site.jobs.get(job_id)
    if not isinstance(job.request, IngestRequest):
        raise NotFoundError(f"The job {job_id} is not an upload")
    site.uploads.sweep()
    if isinstance(job.result, IngestReport):
        return _finished(job, job.result)
    if not job.state.is_final:
        return waiting(job, "Reading your files", here=request.path, again=url_for(".form"))
    past = site.journal.find(job.request.id)
    return render_template("upload_stopped.html", job=job, past=past, kept=site.stored_by(past.id) if past else 0)


def _finished(job: Job, report: IngestReport) -> ResponseReturnValue:
    notices = as_uploaded(report.notices)
    return render_template(
        "report.html",
        job=job,
        report=report,
        past=site.journal.find(report.id),
        notices=sorted(notices, key=lambda notice: notice.trouble is not Trouble.FAILED),
        failed_files=sum(map(_is_failed_file, notices)),
    )


def _is_failed_file(notice: Notice) -> bool:
    """It is one failure, however many articles it holds."""
    return notice.trouble is Trouble.FAILED and not _WITHIN_A_FILE.search(notice.place)


def _to_report(job_id: str) -> ResponseReturnValue:
    return redirect(url_for(".report", job_id=job_id), 303)
