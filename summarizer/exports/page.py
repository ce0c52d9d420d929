"""One HTML page that needs nothing else, and the same content as a fragment for notebooks."""

import base64
import dataclasses
import functools
import hashlib
from collections import defaultdict
from pathlib import Path

import jinja2

from indexer.periods import Period
from summarizer.exports import counts, findings, headings, passages, wording
from summarizer.exports.charts import axis_over
from summarizer.exports.highlights import highlighted, with_code
from summarizer.exports.safety import one_line, text_attributes, without_controls
from summarizer.exports.tables import name_columns
from summarizer.results.base import Result
from summarizer.results.comparison import Comparison
from summarizer.results.search import SearchResult
from summarizer.results.timeline import Entry

_TEMPLATES = Path(__file__).parent / "templates"
_NOTEBOOK_HITS = 100


def render(result: Result) -> str:
    return standalone(result, is_embedded=False)


def standalone(result: Result, is_embedded: bool) -> str:
    style = _style("result.css") + _style("embed.css" if is_embedded else "page.css")
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    return _filled("page.html", result, is_embedded, style=style, style_digest=digest)


def fragment(result: Result) -> str:
    """HTML for a notebook's cell. Its CSS applies only within it, and inherits the notebook's colours."""
    if isinstance(result, SearchResult):
        result = dataclasses.replace(result, hits=result.hits[:_NOTEBOOK_HITS])
    return _filled("notebook.html", result, style=_style("result.css"))


def _filled(template: str, result: Result, is_embedded: bool = False, **values: str) -> str:
    page = _environment().get_template(template)
    return page.render(result=result, heading=headings.heading(result), is_embedded=is_embedded, **values)


def _style(name: str) -> str:
    return (_TEMPLATES / name).read_text(encoding="utf-8")


@functools.cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(wording=wording, counts=counts, findings=findings, passages=passages)
    environment.globals.update(axis_over=axis_over, name_columns=name_columns, by_date=_by_date)
    environment.filters.update(
        highlighted=highlighted,
        without_controls=without_controls,
        one_line=one_line,
        text_attributes=text_attributes,
        with_code=with_code,
        readable=wording.readable,
    )
    return environment


def _by_date(comparison: Comparison) -> list[tuple[str, list[tuple[str, Entry]]]]:
    """Both sides' entries in one order of time, each with its side's letter."""
    dates = defaultdict(list)
    for letter, side in zip(wording.SIDE_LETTERS, comparison.sides, strict=True):
        for entry in side.entries:
            dates[entry.date].append((letter, entry))
    return sorted(dates.items(), key=lambda item: Period.parse(item[0]))
