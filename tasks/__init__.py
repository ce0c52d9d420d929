"""The archive and its requests: retrieve, summarize, save."""

from summarizer import exports
from summarizer.results.base import use_exporter

# Every result that a user holds has come through this package, so here the results get their exporter.
use_exporter(exports)
