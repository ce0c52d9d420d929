"""ProQuest plain text: records between rules of underscores, each a title and `Label: value` paragraphs."""

import re

from indexer.readers.drafts import Draft, Findings
from indexer.readers.options import ReadOptions
from indexer.readers.plain_text import blocks_of, parts_between
from indexer.readers.source import Source
from indexer.records import Notice, Trouble

_RULE = re.compile(r"_{55,}")
_NUMBERING = re.compile(r"Do[ck]umento? \d+ (?:of|von|de|sur) \d+")
_FURNITURE = re.compile(r"Report Information from|Table of contents|Bibliography|Contact us|.*ProQuest LLC", re.I)
_LABEL = re.compile(r"([^\W\d_][^:]{1,40}?) ?:(?: +|$)(.*)")
_LABELS = {
    "text": "full text, volltext, texte intégral, texto completo",
    "abstract": "abstract, abstract (summary), kurzfassung, résumé, resumen",
    "title": "title, titel, titre, título",
    "source": "publication title, titel der publikation, titre de publication, titre de la publication, "
    "título de publicación",
    "date": "publication date, publikationsdatum, date de publication, fecha de publicación",
    "year": "publication year, year, erscheinungsjahr, année de publication, año de publicación",
    "info": "publication info",
    "section": "section, bereich, sección",
    "id": "proquest document id, proquest-dokument-id, id de document proquest, id del documento de proquest",
    "url": "document url, dokument-url, url du document, url del documento",
    "other": "author, links, subject, location, people, company / organization, business indexing term, publisher, "
    "identifier / keyword, classification, credit, issn, source type, document type, copyright, last updated, "
    "company, narrow subject, broad subject, product name, document feature, column name, edition, "
    "database, pages, first page, volume, issue, ethnicity, autor, thema, ort, auteur, sujet, lieu, materia",
}
_FIELDS = {label.replace(" ", ""): field for field, labels in _LABELS.items() for label in labels.split(",")}
_NOT_PROSE = re.compile(
    r"(?:CAPTION|CREDIT|Credit|Caption|Word count):|(?:Illustration|Photograph|Enlarge this image\.)$"
)
_ABSENT = re.compile(r"(?:None|Not) available\.?|Nicht verfügbar\.?|Non disponible\.?|No disponible\.?")
_DATE_IN_CITATION = re.compile(r"(?:\d\d? )?[A-Z][a-z]{2,8}\.? (?:\d\d?, )?\d{4}")


def recognizes(source: Source) -> bool:
    lines = [line.strip() for line in source.opening.split("\n")]
    has_fields = len({_field(line)[0] for line in lines} & {"text", "source", "date", "info", "id", "url"}) > 1
    return any(map(_RULE.fullmatch, lines[:100])) and (has_fields or "proquest" in source.opening[:2000].lower())


def read(source: Source, options: ReadOptions) -> Findings:
    for part in parts_between(source.lines(), _RULE):
        lines = [line for line in part.lines if not _NUMBERING.fullmatch(line)]
        fields = _fields(lines)
        if fields.keys() - {"", "other"}:
            yield _draft(fields, source.at(part.start))
        elif any(lines) and part.is_closed and not any(map(_FURNITURE.match, lines)):
            start = next(filter(None, lines))[:40]
            yield Notice(Trouble.FAILED, source.at(part.start), f"no ProQuest fields follow {start!r}")


def _field(line: str) -> tuple[str, str]:
    match = _LABEL.match(line)
    return (_FIELDS.get(match[1].lower().replace(" ", ""), ""), match[2]) if match else ("", "")


def _fields(lines: list[str]) -> dict[str, list[str]]:
    """The lines of each field. Those before the first label, under "", are the title."""
    blocks = blocks_of(lines)
    is_spaced = len(blocks) > 2  # Then only a label after a blank line counts, and a body's own "Location:" is safe.
    fields: dict[str, list[str]] = {}
    current = fields[""] = []
    for block in blocks:
        for at, line in enumerate(block):
            field, value = _field(line)
            if field and fields[""] and not (is_spaced and at and current is fields.get("text")):
                current = fields[field] = [value]
            else:
                current.append(line)
    return fields


def _draft(fields: dict[str, list[str]], place: str) -> Draft:
    def first(name: str) -> str:
        return fields.get(name, [""])[0].strip()

    def prose(name: str) -> str:
        lines = (line.strip() for line in fields.get(name, ()))
        return "\n\n".join(
            line for line in lines if line and not _NOT_PROSE.match(line) and not _ABSENT.fullmatch(line)
        )

    cited = _DATE_IN_CITATION.search(first("info"))
    return Draft(
        place,
        text=prose("text") or prose("abstract"),
        id=first("id"),
        title=first("title") or first(""),
        published=first("date") or (cited[0] if cited else first("year")),
        source=first("source").partition(";")[0],  # The place of publication follows.
        section=first("section"),
        url=first("url") or next((line for line in fields[""] if line.startswith("http")), ""),
    )
