"""CSV for spreadsheets: a row a sentence, hit, count or name."""

import csv
import functools
import io
import re
from collections.abc import Iterator, Sequence

from indexer.periods import Period
from summarizer.exports.safety import without_controls
from summarizer.exports.wording import SIDE_LETTERS, covered, provenance_words
from summarizer.results.base import Result
from summarizer.results.comparison import Comparison
from summarizer.results.count import Count
from summarizer.results.listing import Listing
from summarizer.results.names import NameList
from summarizer.results.search import SearchResult
from summarizer.results.summary import Summary
from summarizer.results.timeline import Entry, Quote, Timeline

Rows = Iterator[Sequence[object]]

_BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel reads the file in the machine's legacy encoding.
_FORMULA = re.compile(r"\s*[-=+@－＝＋＠]|[\t\n]")

_QUOTE_COLUMNS = ("text", "title", "source", "published", "url", "article_id", "start", "end", "date_phrase")
# A spreadsheet may show 2010-04 as 1 April, so the precision has a column of its own.
_ENTRY_COLUMNS = (
    "date", "precision", "articles", *_QUOTE_COLUMNS, "id", "headline", "source_change",
    "editor_wording", "editor_note", "editor_link", "edited", "work_title", "editor_introduction", "from", "to",
    "provenance",
)  # fmt: skip
_HIT_COLUMNS = ("published", "title", "source", "section", "url", "article_id", "snippet", "author", "language")


def render(result: Result) -> str:
    file = io.StringIO()
    csv.writer(file).writerows(map(_cell, row) for row in _rows(result))
    return _BYTE_ORDER_MARK + file.getvalue()


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = without_controls(value)
    return f"'{text}" if _FORMULA.match(text) else text


@functools.singledispatch
def _rows(result: Result) -> Rows:
    raise TypeError(f"{type(result).__name__} has no rows")


@_rows.register
def _timeline(timeline: Timeline) -> Rows:
    yield _ENTRY_COLUMNS
    yield from _entries(timeline.entries, timeline)


@_rows.register
def _comparison(comparison: Comparison) -> Rows:
    yield ("side", "query", *_ENTRY_COLUMNS)
    for letter, side in zip(SIDE_LETTERS, comparison.sides, strict=True):
        yield from ((letter, side.query, *row) for row in _entries(side.entries, comparison))


@_rows.register
def _search(search: SearchResult) -> Rows:
    """The files' own columns come last, since they differ from one search to the next."""
    own, made = (*_HIT_COLUMNS, "copies", "provenance"), _made(search)
    fields = list(dict.fromkeys(name for hit in search.hits for name in hit.fields))
    yield (*own, *(f"field_{name}" if name in own else name for name in fields))
    for hit in search.hits:
        copies = "; ".join(copy.article_id for copy in hit.copies)
        yield (*(getattr(hit, column) for column in _HIT_COLUMNS), copies, made, *map(hit.fields.get, fields))


@_rows.register
def _count(count: Count) -> Rows:
    yield ("period", "value", "articles", "share", "provenance")
    made = _made(count)
    yield from ((row.period, row.value, row.articles, row.share, made) for row in count.rows)


@_rows.register
def _names(names: NameList) -> Rows:
    yield ("name", "type", "articles", "lift", "forms", "evidence", "provenance")
    made = _made(names)
    for name in names.names:
        yield name.name, name.type, name.articles, name.lift, "; ".join(name.forms), name.evidence, made


def _made(result: Summary | Count | Listing) -> str:
    return " ".join(provenance_words(result.provenance))


def _entries(entries: list[Entry], summary: Summary) -> Rows:
    """What is said of the whole stands in every row, so that the rows can be sorted and filtered."""
    whole = (summary.title, summary.introduction, *covered(summary), _made(summary))
    for entry in entries:
        date = (entry.date, Period.parse(entry.date).precision.name.lower(), entry.articles)
        edits = (entry.wording, entry.note, entry.link, " ".join(entry.edited))
        quotes: Sequence[Quote | None] = entry.sentences
        for quote in quotes or [None]:
            *cells, change = (getattr(quote, column, None) for column in (*_QUOTE_COLUMNS, "source_change"))
            yield (*date, *cells, entry.id, entry.headline, change, *edits, *whole)
