"""Plain text for a terminal. It leaves out the notes, which the commands print to stderr."""

import functools
import itertools
import math
import textwrap
from collections.abc import Iterator

from summarizer.exports import counts, findings, headings, wording
from summarizer.exports.passages import INTRODUCTION, Passage, own_words, passages, remark
from summarizer.exports.safety import one_line
from summarizer.exports.tables import Column, name_columns
from summarizer.exports.wording import Citation, cite, readable
from summarizer.results.base import Result
from summarizer.results.comparison import Comparison, Side
from summarizer.results.count import Count
from summarizer.results.names import NameList
from summarizer.results.search import SearchResult
from summarizer.results.timeline import Quote, Timeline

Lines = Iterator[str]

WIDTH = 80  # Fixed, so that an export is the same wherever it is made.
_LONGEST_BAR = 24
_PHRASES_SHOWN = 8  # A side, so that both sides' best are on the first screen.
_DIVIDER = " │ "
_SIDE_WIDTH = (WIDTH - len(_DIVIDER)) // 2


def render(result: Result) -> str:
    heading = headings.heading(result)
    lines = [*_wrapped(heading.title), *_wrapped(heading.summary)]
    for introduction in own_words(INTRODUCTION, heading.introduction):
        lines += ["", *_passage(introduction, "")]
    lines += [*_reading(result), *_body(result)]
    if made := wording.provenance(result):
        lines += ["", *itertools.chain(*map(_wrapped, made))]
    return "".join(f"{line.rstrip()}\n" for line in lines)


def _reading(result: Result) -> Lines:
    if parts := wording.reading(result):
        yield ""
    for label, text in parts.items():
        yield from _wrapped(text, f"{label}: ")


@functools.singledispatch
def _body(result: Result) -> Lines:
    raise TypeError(f"{type(result).__name__} has no text")


@_body.register
def _timeline(timeline: Timeline) -> Lines:
    for entry in timeline.entries:
        evidence = "" if timeline.saved_id else f"  ({wording.evidence(entry)})"
        yield from ("", wording.date_heading(entry.date) + evidence)
        yield from _wrapped(wording.headline(entry))
        for passage in passages(entry):
            yield from _passage(passage, "  ")
        yield from _wrapped(remark(entry), "  ")


def _passage(passage: Passage, indent: str) -> Lines:
    for label, text in passage.labelled():
        yield from _wrapped(label + text, indent)
    for citation in passage.citations:
        yield from _citation(citation._replace(title=passage.lead_in + citation.title), "    — ")


@_body.register
def _search(search: SearchResult) -> Lines:
    for hit in search.hits:
        citation = cite(hit)
        yield from ("", *_wrapped(citation.title), *_wrapped(citation.details, "  "))
        if citation.link:
            yield f"  {citation.link}"
        if (snippet := readable(hit.snippet, hit.language)) != citation.title:
            yield from _wrapped(snippet, "    ")


@_body.register
def _comparison(comparison: Comparison) -> Lines:
    """A link does not fit in a column, so the sentences are numbered and their sources follow."""
    quotes = [quote for side in comparison.sides for entry in side.entries for quote in entry.sentences]
    quotes += findings.event_sentences(comparison)
    numbers = {citation: number for number, citation in enumerate(dict.fromkeys(map(cite, quotes)), 1)}
    sides = list(zip(wording.SIDE_LETTERS, comparison.sides, strict=True))
    for heading, columns in findings.phrase_tables(comparison):
        yield from ("", *_wrapped(heading), *list(_table([_first(_PHRASES_SHOWN, column) for column in columns]))[1:])
    if any(side.phrases for side in comparison.sides):
        yield from ("", *_wrapped(findings.HOW_PHRASES_COUNT))
    yield ""
    yield from _side_by_side(
        [[f"{letter}: {one_line(side.query)}", wording.articles_used(side)] for letter, side in sides]
    )
    yield "─┼─".join(["─" * _SIDE_WIDTH] * len(sides))
    yield from _side_by_side([list(_side(side, numbers))[1:] or ["No sentences were found."] for _, side in sides])
    for heading, themes in findings.theme_groups(comparison):
        yield from ("", *_wrapped(heading))
        for theme in themes:
            yield from (
                *_wrapped(findings.theme_label(theme), "  • "),
                *_wrapped(findings.theme_details(theme), "    "),
            )
    yield from _coverage(comparison)
    yield from _events(comparison, numbers)
    if numbers:
        yield from ("", "Sources")
    for citation, number in numbers.items():
        yield from _citation(citation, f"{f'[{number}]':>6} ")


def _first(count: int, column: Column) -> Column:
    return column._replace(cells=column.cells[:count])


def _coverage(comparison: Comparison) -> Lines:
    if table := findings.coverage_table(comparison):
        yield from ("", table.heading, *_wrapped(findings.coverage_note(comparison)), *_table(table.columns))


def _events(comparison: Comparison, numbers: dict[Citation, int]) -> Lines:
    for heading, events in findings.event_groups(comparison):
        yield from ("", heading)
        for event in events:
            yield from _wrapped(findings.event_heading(event), "  • ")
            for letter, quote in findings.event_quotes(event):
                yield from _wrapped(_numbered(quote, numbers), f"    {letter}: ")


def _side(side: Side, numbers: dict[Citation, int]) -> Lines:
    for entry in side.entries:
        yield from ("", wording.date_heading(entry.date))
        yield from (_numbered(quote, numbers) for quote in entry.sentences)


def _numbered(quote: Quote, numbers: dict[Citation, int]) -> str:
    return f"{readable(quote.text, quote.language)} [{numbers[cite(quote)]}]"


@_body.register
def _count(count: Count) -> Lines:
    articles = [row.articles for row in counts.table_rows(count)]
    if most := max(articles, default=0):
        bars = ["█" * math.ceil(_LONGEST_BAR * number / most) * (len(articles) > 1) for number in articles]
        yield from _table([*counts.columns(count), Column("", bars)])


@_body.register
def _names(names: NameList) -> Lines:
    return _table(name_columns(names))


def _table(table: list[Column]) -> Lines:
    import wcwidth

    columns = []
    for label, cells, is_numeric in table:
        width = max(map(wcwidth.width, (label, *cells)))
        columns.append([(wcwidth.rjust if is_numeric else wcwidth.ljust)(cell, width) for cell in (label, *cells)])
    if columns:
        yield from ("", *map("  ".join, zip(*columns, strict=True)))


def _citation(citation: Citation, mark: str) -> Lines:
    indent = " " * len(mark)
    if len(line := f"{mark}{citation.title} ({citation.details})") <= WIDTH:
        yield line
    else:
        yield from (*_wrapped(citation.title, mark), *_wrapped(f"({citation.details})", indent))
    if citation.link:
        yield indent + citation.link  # Never wrapped, so that it can be clicked.


def _wrapped(text: str, mark: str = "") -> list[str]:
    indent = " " * len(mark)
    return textwrap.wrap(
        text, WIDTH, initial_indent=mark, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )


def _side_by_side(columns: list[list[str]]) -> Lines:
    """Each column is a list of paragraphs. Widths count cells, of which a Chinese character takes two."""
    import wcwidth

    def lines(paragraph: str) -> list[str]:
        return wcwidth.wrap(paragraph, _SIDE_WIDTH, break_on_hyphens=False) or [""]

    wrapped = (itertools.chain.from_iterable(map(lines, column)) for column in columns)
    for row in itertools.zip_longest(*wrapped, fillvalue=""):
        yield _DIVIDER.join(wcwidth.ljust(cell, _SIDE_WIDTH) for cell in row)
