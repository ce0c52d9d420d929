"""Factiva's "Format for Saving" page, with or without the table of field codes."""

import re

from indexer.readers import factiva_codes
from indexer.readers.drafts import Draft, Findings
from indexer.readers.markup import Element, discard, html_elements, words_of
from indexer.readers.options import ReadOptions
from indexer.readers.plain_text import date_line
from indexer.readers.source import Source

_ARTICLE = re.compile(r"""class=["']?article [a-z]{2,4}Article\b""")
_ARTICLE_CLASS = re.compile(r"article ([a-z]{2})[a-z]{0,2}Article\b")
_ACCESSION = re.compile(r"(?:\S+ )?([A-Za-z0-9]{8,10}\d{8}[a-z0-9]{9})")


def recognizes(source: Source) -> bool:
    if not source.opening.startswith("<"):
        return False
    if _ARTICLE.search(source.opening):
        return True
    # Styles and scripts can fill the whole of the opening.
    return "factiva" in source.opening.lower() and any(map(_ARTICLE.search, source.lines()))


def read(source: Source, options: ReadOptions) -> Findings:
    articles = (div for div in html_elements(source, "div") if _ARTICLE_CLASS.match(div.get("class", "")))
    for number, article in enumerate(articles, 1):
        for line_break in article.iter("br"):
            line_break.tail = f" {line_break.tail or ''}"
        place = f"{source.name}, article {number}"
        codes = {words_of(row[0]): row[1] for row in article.iter("tr") if len(row) > 1}
        yield _from_codes(codes, article, place) if codes.keys() & {"HD", "PD"} else _from_layout(article, place)
        discard(article)


def _from_codes(cells: dict[str, Element], article: Element, place: str) -> Draft:
    codes = {code: words_of(cell) for code, cell in cells.items()}
    return factiva_codes.draft_of(
        codes, _body(article) or "\n\n".join(codes.get(code, "") for code in ("LP", "TD")), place
    )


def _from_layout(article: Element, place: str) -> Draft:
    """Unlabelled lines follow the headline: the author, a count of words, the date, perhaps a time, and the outlet."""
    headline = next(iter(article.xpath(".//*[contains(@class, 'Headline') or @id='hd']")), None)
    before = (
        [] if headline is None else article.xpath("div[following-sibling::*[descendant-or-self::*=$h]]", h=headline)
    )
    lines = [words_of(div) for div in article.findall("div")[len(before) :]]
    lines = [line for line in lines if line and line != words_of(headline) and not factiva_codes.CLOCK.fullmatch(line)]
    dated = [at for at, line in enumerate(lines) if (date := date_line(line)) and date.first == date.last]
    accessions = (_ACCESSION.fullmatch(words_of(paragraph)) for paragraph in article.findall("p"))
    return Draft(
        place,
        text=_body(article),
        id=next((match[1] for match in accessions if match), ""),
        title=words_of(headline),
        published=date_line(lines[dated[0]]) if dated else None,
        source=lines[dated[0] + 1] if dated and dated[0] + 1 < len(lines) else "",
        section=next(filter(None, map(words_of, before)), ""),
        author=words_of(article.find("div[@class='author']")),
        language=_ARTICLE_CLASS.findall(article.get("class"))[0],
    )


def _body(article: Element) -> str:
    return "\n\n".join(filter(None, map(words_of, article.xpath(".//*[contains(@class, 'articleParagraph')]"))))
