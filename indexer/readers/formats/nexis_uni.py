"""Nexis Uni and Lexis+: a headline, an outlet, a date, fields, `Body`, and `End of Document`, in Word or as text."""

import re
from collections.abc import Callable, Iterable
from itertools import takewhile

from indexer.readers.drafts import Draft, Findings
from indexer.readers.formats.lexisnexis import section_name
from indexer.readers.options import ReadOptions
from indexer.readers.plain_text import date_line, parts_between
from indexer.readers.source import Source
from indexer.records import Notice, Trouble

_END = re.compile(r"End of Document|Ende des Dokuments|Fin du document|Einde (?:van (?:het )?)?document", re.I)
_BODY = re.compile(r"Body|Text|Textkörper|Corps|Texte|Tekst")
_AFTER_BODY = re.compile(r"(?:Classification|Graphic|Notes|Klassifizierung|Grafik|Graphique)$|Load-Date ?:")
_FIELD = re.compile(r"(Section|Length|Byline|Dateline|Highlight|Load-Date|Rubrik|Länge|Rubrique|Longueur) ?: *(.*)")
_COVER = re.compile(r"(?:Job Number|Client/Matter|Search Terms|Search Type|Narrowed by|Auftragsnummer) ?:")
_COPYRIGHT = re.compile(r"Copyright (?:\d{4}|©|\(c\))|©|All Rights Reserved", re.I)
_PAGE_NUMBER = re.compile(r"Page \d* ?of ?\d*")
_HEADING_LINES = 8


def recognizes(source: Source) -> bool:
    return is_export(source.opening.split("\n"))


def is_export(lines: Iterable[str]) -> bool:
    has_fields = has_frame = False
    cover_lines = 0
    for line in map(str.strip, lines):
        has_fields = has_fields or bool(_FIELD.match(line))
        has_frame = has_frame or bool(_BODY.fullmatch(line) or _END.fullmatch(line))
        cover_lines += bool(_COVER.match(line))
        if (has_fields and has_frame) or cover_lines > 2:
            return True
    return False


def read(source: Source, options: ReadOptions) -> Findings:
    return read_lines(source.lines(), source.at)


def read_lines(lines: Iterable[str], place_of: Callable[[int], str]) -> Findings:
    for part in parts_between(lines, _END):
        filled = [line.strip() for line in part.lines if line and not _PAGE_NUMBER.fullmatch(line.strip())]
        place = place_of(part.start)
        if any(_BODY.fullmatch(line) or _FIELD.match(line) for line in filled):
            yield _draft(filled, place)
        elif any(map(_COVER.match, filled)):
            yield Notice(Trouble.NOTE, place, "a Nexis cover page, which only lists articles, was passed over")
        elif filled:
            yield Notice(Trouble.FAILED, place, f"the document that starts {filled[0][:40]!r} has no `Body` line")


def _draft(lines: list[str], place: str) -> Draft:
    body_at = next((at for at, line in enumerate(lines) if _BODY.fullmatch(line)), None)
    if body_at is None:
        body_at = next(at for at, line in enumerate(lines) if _FIELD.match(line))
        while body_at + 1 < len(lines) and _FIELD.match(lines[body_at + 1]):
            body_at += 1
    fields = {match[1]: match[2] for line in reversed(lines) if (match := _FIELD.match(line))}
    cover_end = max((at + 1 for at, line in enumerate(lines[:body_at]) if _COVER.match(line)), default=0)
    heading = list(takewhile(lambda line: not (_FIELD.match(line) or _COPYRIGHT.match(line)), lines[cover_end:body_at]))
    heading = heading[-_HEADING_LINES:]

    # The date is the surest mark: the outlet is above it, and the headline above that.
    date_at = next((at for at in range(len(heading) - 1, 0, -1) if date_line(heading[at])), None)
    above = heading[:2] if date_at is None else heading[:date_at]
    headline = above[:-1]
    if cover_end or len(headline) > 3:  # The cover's last lines run into the first article.
        has_two_decks = len(headline) > 1 and headline[-2].endswith(";")
        headline = headline[-2:] if has_two_decks else headline[-1:]
    return Draft(
        place,
        text="\n\n".join(takewhile(lambda line: not _AFTER_BODY.match(line), lines[body_at + 1 :])),
        title=" ".join(headline).removeprefix("No Headline In Original"),
        published=fields.get("Load-Date") if date_at is None else date_line(heading[date_at]),
        source=above[-1] if above else "",
        section=section_name(fields.get("Section") or fields.get("Rubrik") or fields.get("Rubrique") or ""),
    )
