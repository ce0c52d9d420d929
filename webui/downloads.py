"""A result as a file to save."""

import re
import unicodedata

from flask import Response

from summarizer.exports import EXTENSIONS, MEDIA_TYPES
from summarizer.results.base import Result
from webui.searching import found
from webui.views import Listing

_LONGEST_NAME = 60


def download(result: Result, format: str, title: str) -> Response:
    letters = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    name = "-".join(re.findall(r"[a-z0-9]+", letters))[:_LONGEST_NAME] or "timeloom"
    response = Response(result.export(format), mimetype=MEDIA_TYPES[format])
    response.headers.set("Content-Disposition", "attachment", filename=f"{name}.{EXTENSIONS[format]}")
    return response


def download_hits(listing: Listing, format: str) -> Response:
    """Every hit, whatever page was in view."""
    return download(found(listing, None), format, f"search {listing.whole_query}")
