"""Everything that the pages do. Each docstring is the operation's description."""

from typing import Any

from flask import Response, abort, request

from indexer.ingest_report import IngestReport
from indexer.journal import PastIngest, UndoReport
from indexer.query.tree import Label
from summarizer.results.comparison import Comparison
from summarizer.results.count import Count
from summarizer.results.names import Name, NameList
from summarizer.results.search import SearchResult
from summarizer.results.timeline import Timeline
from tasks.demo import load_sample
from tasks.requests import ComparisonRequest, TimelineRequest
from tasks.search import counts, names
from tasks.search.facets import Histogram
from tasks.search.merges import Merges
from tasks.upkeep import previewing
from tasks.upkeep.info import ArchiveInfo
from webui import searching
from webui.api import records
from webui.api.description import describe
from webui.api.routing import OPERATIONS, operation
from webui.downloads import download, download_hits
from webui.selections import Selection
from webui.upload_options import UploadOptions
from webui.wording import title_of
from webui.workspace import site


@operation("GET", "/openapi.json")
def description() -> dict[str, Any]:
    """This description."""
    return describe(OPERATIONS)


@operation("GET", "/info")
def info() -> ArchiveInfo:
    """What the archive holds."""
    return site.facets.info()


@operation("GET", "/search")
def search(parameters: records.SearchParameters) -> SearchResult | Response:
    """A page of hits. With a `format`, a file of every hit."""
    if parameters.format:
        return download_hits(parameters, parameters.format)
    return searching.found(parameters, parameters.limit, parameters.offset)


@operation("GET", "/facets")
def facets(parameters: records.FacetParameters) -> dict[str, dict[str, int]]:
    """The commonest names, sections, sources and collections of a search, and the values of the archive's fields."""
    return site.facet_values(searching.selected(parameters), parameters.limit, parameters.faceted)


@operation("GET", "/histogram")
def histogram(parameters: Selection) -> Histogram:
    """A search's articles by publication or event date."""
    return site.facets.histogram(searching.selected(parameters), parameters.clock, parameters.bounds)


@operation("GET", "/count")
def count(parameters: records.CountParameters) -> Count | Response:
    """How many articles match, for each period and for each value of a field."""
    found = counts.count(site.store, parameters.request)
    return download(found, parameters.format, f"count {found.query}") if parameters.format else found


@operation("GET", "/article")
def article(parameters: records.ArticleParameters) -> records.FullArticle:
    """An article's text, with its dates and names."""
    return records.FullArticle.of(site.archive.article(parameters.id))


@operation("GET", "/similar")
def similar(parameters: records.SimilarParameters) -> SearchResult | Response:
    """The articles that are most like this one."""
    found = site.archive.more_like(parameters.id, limit=parameters.limit)
    return download(found, parameters.format, found.query) if parameters.format else found


@operation("GET", "/names")
def list_names(parameters: records.NamesParameters) -> NameList | Response:
    """The names in the matching articles."""
    found = site.facets.names(parameters.request, parameters.limit)
    return download(found, parameters.format, "names") if parameters.format else found


@operation("GET", "/name")
def name(parameters: records.ProfileParameters) -> Name:
    """One name, with its forms, its activity and the names seen with it."""
    return names.profile(site.store, parameters.name, parameters.query, parameters.also)


@operation("GET", "/merges")
def merges() -> dict[str, str]:
    """Each merged name, and the name that it counts as."""
    return names.merges(site.store)


@operation("POST", "/merges")
def merge(body: records.Merge) -> dict[str, str]:
    """Count and find one name as another."""
    site.archive.merge_names(body.name, body.into)
    return merges()


@operation("DELETE", "/merges")
def unmerge(parameters: records.NameParameters) -> dict[str, str]:
    """Undo a merge."""
    site.archive.unmerge_name(parameters.name)
    return merges()


@operation("GET", "/source-merges")
def source_merges() -> dict[str, str]:
    """Each merged source, and the source that it counts as."""
    return Merges(site.store.ledger, Label.SOURCE).heads


@operation("POST", "/source-merges")
def merge_sources(body: records.SourceMerge) -> dict[str, str]:
    """Count and find one source as another."""
    site.archive.merge_sources(body.source, body.into)
    return source_merges()


@operation("DELETE", "/source-merges")
def unmerge_source(parameters: records.SourceParameters) -> dict[str, str]:
    """Undo a merge of sources."""
    site.archive.unmerge_source(parameters.source)
    return source_merges()


@operation("POST", "/timelines", 202)
def timeline(body: TimelineRequest) -> records.JobStatus:
    """Start a timeline."""
    return records.JobStatus.of(site.jobs.submit(body))


@operation("POST", "/comparisons", 202)
def comparison(body: ComparisonRequest) -> records.JobStatus:
    """Start a comparison."""
    return records.JobStatus.of(site.jobs.submit(body))


@operation("POST", "/uploads", 202)
def upload() -> records.JobStatus:
    """Start reading uploaded files."""
    options = UploadOptions.read(request.form)
    return records.JobStatus.of(site.uploads.submit(request.files.getlist("files"), options))


@operation("POST", "/uploads/preview")
def preview() -> records.UploadPreview:
    """How uploaded files would be read. Nothing is kept."""
    options = UploadOptions.read(request.form)
    with site.uploads.receiving(request.files.getlist("files")) as batch:
        paths = site.uploads.paths(batch)
        found = previewing.preview(paths, options.request(paths).read_options)
    site.uploads.discard(batch)
    return records.UploadPreview.of(found)


@operation("GET", "/ingests")
def ingests() -> list[PastIngest]:
    """Each upload or other ingest that the archive has a record of, the latest first."""
    return site.archive.ingests()


@operation("POST", "/ingests/<ingest_id>/undo")
def undo(ingest_id: str) -> UndoReport:
    """Take an ingest back. What another ingest also brought stays."""
    return site.archive.undo(ingest_id)


@operation("POST", "/demo")
def demo() -> records.Report:
    """Store the built-in sample."""
    return records.Report.of(load_sample(site.archive))


@operation("GET", "/jobs/<job_id>")
def job(job_id: str) -> records.JobStatus:
    """A job's state and progress."""
    return records.JobStatus.of(site.jobs.get(job_id))


@operation("POST", "/jobs/<job_id>/cancel")
def cancel(job_id: str) -> records.JobStatus:
    """Cancel a job."""
    return records.JobStatus.of(site.jobs.cancel(job_id))


@operation("GET", "/jobs/<job_id>/result")
def result(job_id: str, parameters: records.ResultParameters) -> Timeline | Comparison | records.Report | Response:
    """What a job made, with any swaps. The status is 409 unless the job is done."""
    found = site.jobs.get(job_id)
    if found.result is None:
        abort(409, found.error or f"The job has no result: its state is {found.state}")
    if isinstance(found.result, IngestReport):
        site.uploads.sweep()
        return records.Report.of(found.result)
    summary = site.document(found, parameters.swaps).result if parameters.swaps else found.result
    return download(summary, parameters.format, title_of(summary)) if parameters.format else summary
