"""CommonMark with tables: each sentence is a block quotation with its citation."""

import functools
import re
from collections.abc import Iterable, Iterator

from summarizer.exports import counts, findings, headings, wording
from summarizer.exports.passages import INTRODUCTION, Passage, own_words, passages, quotation, remark
from summarizer.exports.safety import one_line
from summarizer.exports.tables import Column, Table, name_columns
from summarizer.exports.wording import Citation, cite, readable
from summarizer.results.base import Result
from summarizer.results.comparison import Comparison
from summarizer.results.count import Count
from summarizer.results.names import NameList
from summarizer.results.search import SearchResult
from summarizer.results.timeline import Entry, Timeline

Blocks = Iterator[str]

_ENTITY = r"&(?=#?\w+;)"
_INLINE = r"[\\`*_\[\]<>#|~$^{}]"
_AUTOLINK = r":(?=//)|(?<=www)\.|@"  # Some renderers make a link of a bare address.
_MARKUP = re.compile(rf"{_INLINE}|{_ENTITY}|{_AUTOLINK}|^[-+=:]", re.IGNORECASE)
_LIST_NUMBER = re.compile(r"^(\d+)(?=[.)](?: |$))")


def render(result: Result) -> str:
    heading = headings.heading(result)
    notes = (f"Note: {_escaped(one_line(note))}" for note in result.notes)
    about = map(_escaped, filter(None, (heading.summary, wording.reading_line(result))))
    introduction = _passages(own_words(INTRODUCTION, heading.introduction))
    made = map(_escaped, wording.provenance(result))
    return "\n\n".join([f"# {_escaped(heading.title)}", *about, *introduction, *notes, *_body(result), *made]) + "\n"


@functools.singledispatch
def _body(result: Result) -> Blocks:
    raise TypeError(f"{type(result).__name__} has no Markdown")


@_body.register
def _timeline(timeline: Timeline) -> Blocks:
    return _entries(timeline.entries, "##")


@_body.register
def _comparison(comparison: Comparison) -> Blocks:
    yield from _tables(findings.phrase_tables(comparison))
    if any(side.phrases for side in comparison.sides):
        yield _escaped(findings.HOW_PHRASES_COUNT)
    for letter, side in zip(wording.SIDE_LETTERS, comparison.sides, strict=True):
        yield from (f"## {letter}: {_escaped(one_line(side.query))}", f"From {wording.articles_used(side)}.")
        yield from _entries(side.entries, "###")
    yield from _tables(findings.theme_tables(comparison))
    if coverage := findings.coverage_table(comparison):
        yield from (*_tables([coverage]), _escaped(findings.coverage_note(comparison)))
    for heading, events in findings.event_groups(comparison):
        yield f"## {heading}"
        for event in events:
            yield f"### {_escaped(findings.event_heading(event))}"
            for letter, quote in findings.event_quotes(event):
                yield from (f"{letter}:", *_passages([quotation(quote)]))


@_body.register
def _search(search: SearchResult) -> Blocks:
    for hit in search.hits:
        citation = cite(hit)
        yield from (
            f"## {_title(citation)}",
            _escaped(citation.details),
            f"> {_escaped(readable(hit.snippet, hit.language))}",
        )


@_body.register
def _count(count: Count) -> Blocks:
    if count.rows:
        yield _table(counts.columns(count))


@_body.register
def _names(names: NameList) -> Blocks:
    if names.names:
        yield _table(name_columns(names))


def _entries(entries: list[Entry], level: str) -> Blocks:
    for entry in entries:
        parts = (wording.date_heading(entry.date), _escaped(wording.headline(entry)))
        yield f"{level} {': '.join(filter(None, parts))}"
        yield from _passages(passages(entry))
        if remark(entry):
            yield remark(entry)


def _passages(found: list[Passage]) -> Blocks:
    """Only a source's words are set as a quotation."""
    for passage in found:
        lines = [label + _escaped(text) for label, text in passage.labelled("**{}:** ")]
        lines += [f"— {passage.lead_in}{_title(cited)} ({_escaped(cited.details)})" for cited in passage.citations]
        yield from lines if passage.label else ["> " + "\n>\n> ".join(lines)]


def _title(citation: Citation) -> str:
    if not citation.link:
        return _escaped(citation.title)
    target = re.sub(rf"[()]|{_ENTITY}", r"\\\g<0>", citation.link)
    return f"[{_escaped(citation.title)}]({target})"


def _tables(tables: Iterable[Table]) -> Blocks:
    for heading, columns in tables:
        yield from (f"## {_escaped(heading)}", _table(columns))


def _table(columns: list[Column]) -> str:
    cells = (
        [_escaped(label), "--:" if is_numeric else "---", *map(_escaped, cells)] for label, cells, is_numeric in columns
    )
    return "\n".join(f"| {' | '.join(row)} |" for row in zip(*cells, strict=True))


def _escaped(line: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\", _MARKUP.sub(r"\\\g<0>", line))
