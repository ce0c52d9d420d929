"""A Word document, with a style for each kind of text, so that a desk can restyle it and still tell whose it is."""

import io
from collections.abc import Iterable
from typing import Any

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Cm, Pt, RGBColor

from summarizer.exports import findings, headings, wording
from summarizer.exports.passages import INTRODUCTION, Passage, own_words, passages, quotation, remark
from summarizer.exports.safety import one_line
from summarizer.exports.tables import Table
from summarizer.exports.wording import Citation
from summarizer.results.comparison import Comparison
from summarizer.results.timeline import Entry, Timeline

_OWN_WORDS, _CITATION, _LINK = "Editor's Words", "Citation", "Hyperlink"
_LONGEST_PROPERTY = 255


def render(result: Timeline | Comparison) -> bytes:
    document, heading = _blank(), headings.heading(result)
    document.core_properties.title = heading.subject[:_LONGEST_PROPERTY]
    document.add_heading(heading.subject, 0)
    document.add_paragraph(heading.summary, "Subtitle")
    _add_passages(document, own_words(INTRODUCTION, result.introduction))
    if isinstance(result, Timeline):
        _add_entries(document, result.entries, 1)
    else:
        _add_comparison(document, result)
    for note in result.notes:
        document.add_paragraph(f"Note: {one_line(note)}", _CITATION)
    for line in wording.provenance(result):
        document.add_paragraph(line, _CITATION)
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def _blank() -> Any:
    document = docx.Document()
    document.core_properties.author = document.core_properties.comments = ""  # The template's own.
    styles = document.styles
    own, citation = (styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH) for name in (_OWN_WORDS, _CITATION))
    own.base_style = citation.base_style = styles["Normal"]
    citation.font.size, citation.font.color.rgb = Pt(9), RGBColor(0x55, 0x55, 0x55)
    styles["Quote"].paragraph_format.left_indent = Cm(0.75)
    styles["Quote"].paragraph_format.space_after = own.paragraph_format.space_after = Pt(4)
    link = styles.add_style(_LINK, WD_STYLE_TYPE.CHARACTER)
    link.font.underline, link.font.color.rgb = True, RGBColor(0x14, 0x61, 0x6E)
    return document


def _add_comparison(document: Any, comparison: Comparison) -> None:
    for table in findings.phrase_tables(comparison):
        _add_table(document, table, findings.HOW_PHRASES_COUNT)
    for letter, side in zip(wording.SIDE_LETTERS, comparison.sides, strict=True):
        document.add_heading(f"{letter}: {one_line(side.query)}", 1)
        _add_entries(document, side.entries, 2)
    for heading, themes in findings.theme_groups(comparison):
        document.add_heading(heading, 1)
        for theme in themes:
            document.add_paragraph(f"{findings.theme_label(theme)} ({findings.theme_details(theme)})", "List Bullet")
    if coverage := findings.coverage_table(comparison):
        _add_table(document, coverage, findings.coverage_note(comparison))
    for heading, events in findings.event_groups(comparison):
        document.add_heading(heading, 1)
        for event in events:
            document.add_heading(findings.event_heading(event), 2)
            for letter, quote in findings.event_quotes(event):
                document.add_paragraph(f"{letter}:")
                _add_passages(document, [quotation(quote)])


def _add_table(document: Any, table: Table, note: str) -> None:
    document.add_heading(table.heading, 1)
    grid = document.add_table(0, len(table.columns), "Light List")
    for texts in zip(*([column.label, *column.cells] for column in table.columns), strict=True):
        for cell, text in zip(grid.add_row().cells, texts, strict=True):
            cell.text = text
    document.add_paragraph(note, _CITATION)


def _add_entries(document: Any, entries: Iterable[Entry], level: int) -> None:
    for entry in entries:
        parts = (wording.date_heading(entry.date), wording.headline(entry))
        document.add_heading(": ".join(filter(None, parts)), level)
        _add_passages(document, passages(entry))
        if remark(entry):
            document.add_paragraph(remark(entry), _CITATION)


def _add_passages(document: Any, found: Iterable[Passage]) -> None:
    for passage in found:
        for label, text in passage.labelled():
            paragraph = document.add_paragraph(style=_OWN_WORDS if passage.label else "Quote")
            if label:
                paragraph.add_run(label, "Strong")
            _mark_language(paragraph.add_run(text if passage.label else f"“{text}”"), passage.language)
        for citation in passage.citations:
            _add_citation(document.add_paragraph(passage.lead_in or "— ", _CITATION), citation)


def _mark_language(run: Any, language: str) -> None:
    """Or Word would check its spelling as English."""
    if language:
        run.element.get_or_add_rPr().append(OxmlElement("w:lang", {qn("w:val"): language}))


def _add_citation(paragraph: Any, citation: Citation) -> None:
    title = paragraph.add_run(citation.title, _LINK if citation.link else None)
    _mark_language(title, citation.language)
    if citation.link:  # python-docx reads links, but has no call that writes one.
        link = OxmlElement("w:hyperlink")
        link.set(qn("r:id"), paragraph.part.relate_to(citation.link, RELATIONSHIP_TYPE.HYPERLINK, is_external=True))
        title.element.addprevious(link)
        link.append(title.element)
    paragraph.add_run(f" ({citation.details})")
