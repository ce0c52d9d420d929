"""Factiva as lines of text, with or without field codes. Each article ends in its accession number."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from indexer.errors import InputError
from indexer.readers import factiva_codes, limits
from indexer.readers.drafts import Draft, Findings
from indexer.readers.language_codes import language_code
from indexer.readers.options import ReadOptions
from indexer.readers.plain_text import date_line, is_copyright, paragraphs, unwrapped
from indexer.readers.source import Source
from indexer.records import Notice, Trouble

_ACCESSION = re.compile(r"(?:AN\s+)?[^\W\d]{2,9} ?([A-Za-z\d]{8,10}(?:19|20)\d{6}[A-Za-z\d]{7,9})")
_CODED = re.compile(rf"({'|'.join(factiva_codes.CODES)})(?:\s+(.*))?")
_COUNT_OF_WORDS = re.compile(r"[\d,. ]+ ?(?:words?|Wörter|mots|palabras|parole|palavras|woorden|слов\w?|語|字)")
_PAGE_FOOTER = re.compile(r"(?:\w+ \d+ \w+ \d+ ?)?© \d{4} Factiva, Inc\..*|.*\.{6,} ?\d*")  # Or a line of the contents.
_BODY_CODES = ("LP", "TD")
_AFTER_THE_BODY = ("TD", "ART", "CT", "RF", "CX", "IPC", "IPD", "PUB", "AN")


def recognizes(source: Source) -> bool:
    return is_export([line.strip() for line in source.opening.split("\n")])


def is_export(lines: list[str]) -> bool:
    return any(map(_ACCESSION.fullmatch, lines)) and _has_article(lines)


def read(source: Source, options: ReadOptions) -> Findings:
    return read_lines(source.lines(), source.at)


def read_lines(lines: Iterable[str], place_of: Callable[[int], str]) -> Findings:
    for start, article, accession in _articles(lines):
        place = place_of(start)
        if not _has_article(article):  # After the last comes a summary of the search.
            if accession:
                yield Notice(Trouble.FAILED, place, f"the article {accession} has no count of words and no date")
        elif not accession:
            yield Notice(Trouble.FAILED, place, "the last article has no accession number: the file was cut short")
        else:
            codes, body = _by_codes(article) if _has_codes(article) else _by_layout(list(filter(None, article)))
            yield _draft(codes | {"AN": accession}, body, place)


def _articles(lines: Iterable[str]) -> Iterator[tuple[int, list[str], str]]:
    """The number of each one's first line, its lines, and its accession number."""
    held: list[str] = []
    start = size = 0
    for number, line in enumerate((line.replace("\xa0", " ").strip() for line in lines), 1):
        if accession := _ACCESSION.fullmatch(line):
            yield start or number, held, accession[1]
            held, start, size = [], 0, 0
        elif (line or (held and held[-1])) and not _PAGE_FOOTER.fullmatch(line[:300]):
            held.append(line)
            start, size = start or number, size + len(line)
            if size > limits.RECORD_CHARACTERS:
                raise InputError(f"{limits.RECORD_TOO_LONG}, at line {start}")
    yield start, held, ""


def _has_article(lines: list[str]) -> bool:
    return _has_codes(lines) or any(map(_COUNT_OF_WORDS.fullmatch, lines))


def _has_codes(lines: list[str]) -> bool:
    return {coded[1] for line in lines if (coded := _CODED.fullmatch(line))} >= {"PD", "SN"}


def _by_codes(lines: list[str]) -> tuple[dict[str, str], list[str]]:
    """A code has a line of its own, or else opens that of its value."""
    stand_alone = "PD" in lines
    values: dict[str, list[str]] = {"": []}
    code = ""
    for line in lines:
        coded = _CODED.fullmatch(line)
        if coded and coded[1] not in values and _opens_a_field(coded, code, any(values[code]), stand_alone):
            code, line = coded[1], coded[2] or ""
        values.setdefault(code, []).append(line)
    body = [line for code in _BODY_CODES for line in (*values.get(code, ()), "")]
    return {code: unwrapped(value) for code, value in values.items()}, body


def _opens_a_field(coded: re.Match[str], current: str, has_value: bool, stand_alone: bool) -> bool:
    if stand_alone:
        return not coded[2] and (has_value or current != "SC")  # A source's own code may spell a field's.
    is_indexing = coded[1] in factiva_codes.INDEXING and " : " in coded[0]
    return current not in _BODY_CODES or is_indexing or coded[1] in _AFTER_THE_BODY  # Not "IN THE beginning".


def _by_layout(lines: list[str]) -> tuple[dict[str, str], list[str]]:
    """Section, headline, author, count of words, date, time, outlet, its code, page, language, copyright and body."""
    count_at = next(at for at, line in enumerate(lines) if _COUNT_OF_WORDS.fullmatch(line))
    above, below = lines[max(0, count_at - 3) : count_at], lines[count_at + 1 :]
    author = above.pop() if len(above) > 1 and _is_a_byline(above[-1], above[:-1]) else ""
    section = above.pop(0) if len(above) > 1 and len(above[0]) < min(40, len(above[1])) else ""
    date, outlet, *rest = [
        line for at, line in enumerate(below) if at != 1 or not factiva_codes.CLOCK.fullmatch(line)
    ] + ["", ""]
    language_at = next((at for at, line in enumerate(rest[:8]) if line.isalpha() and _is_a_language(line)), -1)
    notice_at = next(
        (at for at, line in enumerate(rest[: max(8, language_at + 2)]) if _names_rights(line)), language_at
    )
    notice_at = notice_at if language_at < 0 or notice_at == language_at + 1 else language_at
    codes = {"SE": section, "HD": " ".join(above), "BY": author, "WC": lines[count_at], "PD": date, "SN": outlet}
    codes["LA"] = rest[language_at] if language_at >= 0 else ""
    codes["CY"] = rest[notice_at] if notice_at > language_at else ""
    return codes, [part for line in rest[notice_at + 1 :] for part in (line, "")]


def _is_a_byline(line: str, above: list[str]) -> bool:
    is_a_name = len(line) < max(map(len, above)) and all(word[0].isupper() for word in line.split() if len(word) > 3)
    return is_a_name or bool(re.match(r"(?:By|Von|Par|Por) ", line, re.I))


def _is_a_language(line: str) -> bool:
    return len(line) > 3 and bool(language_code(line))


def _names_rights(line: str) -> bool:
    return len(line) < 400 and bool(re.search(r"©|\(c\)|copyright|rights reserved", line, re.I))


def _draft(codes: dict[str, str], body: list[str], place: str) -> Draft:
    """The notice of copyright, and its holder's name, often come again after the text."""
    notice = codes.get("CY", "")
    kept = paragraphs(body or [""]).strip().split("\n")
    while len(kept) > 1 and (not kept[-1] or is_copyright(kept[-1]) or kept[-1].rstrip(".") in notice):
        kept.pop()
    if is_copyright(notice):
        kept[-1] = kept[-1].removesuffix(f"{notice.rstrip('.')}.").removesuffix(notice)
    text = "\n\n".join(" ".join(line.split()) for line in kept if line)  # The words searched for are padded.
    draft = factiva_codes.draft_of(codes, text, place)
    return replace(draft, published=date_line(codes.get("PD", "")) or draft.published)
