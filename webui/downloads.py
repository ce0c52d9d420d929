"""A result as a file to save."""

import unicodedata
from dataclasses import replace
from urllib.parse import quote

from flask import Response

from summarizer.exports import EXTENSIONS, MEDIA_TYPES
from summarizer.results.base import Result
from summarizer.results.listing import with_provenance
from tasks.summaries.provenance import of_hits
from webui.searching import found
from webui.selections import OrderedSelection
from webui.workspace import site

_LONGEST_NAME = 60


def download(result: Result, format: str, title: str) -> Response:
    """A title in any script names the file. The name in ASCII is for programs that know no other."""
    response = Response(result.export(format), mimetype=MEDIA_TYPES[format])
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    name, plain_name = (f"{_file_name(text)}.{EXTENSIONS[format]}" for text in (title, plain))
    names = {"filename": plain_name} | ({} if name.isascii() else {"filename*": f"UTF-8''{quote(name)}"})
    response.headers.set("Content-Disposition", "attachment", **names)
    return response


def download_hits(selection: OrderedSelection, format: str) -> Response:
    """Every hit, whatever page was in view."""
    request = replace(selection.ordered_request, query=selection.whole_query)
    made = of_hits(request, site.store, None, selection.oldest_first)
    return download(with_provenance(found(selection, None), made), format, f"search {selection.whole_query}")


def _file_name(title: str) -> str:
    """Its letters, digits and marks: many scripts write their vowels as marks."""
    kept = (sign if unicodedata.category(sign)[0] in "LMN" else " " for sign in title.lower())
    return "-".join("".join(kept).split())[:_LONGEST_NAME] or "timeloom"
