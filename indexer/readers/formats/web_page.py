"""A saved web page, without its menus, adverts and comments."""

import logging
import re
from urllib.parse import urlsplit

from indexer.errors import InputError
from indexer.readers.drafts import Draft, Findings
from indexer.readers.markup import Element, root_name
from indexer.readers.options import ReadOptions
from indexer.readers.source import Source

_ROOTS = ("html", "head", "body", "meta", "title", "div", "p", "h1", "script", "link")
_SAVED_FROM = re.compile(r"<!-- saved from url=\(\d+\)(http\S+)")


def recognizes(source: Source) -> bool:
    root = root_name(source)
    declared = source.suffix in (".html", ".htm", ".xhtml") or "<!doctype html" in source.opening[:500].lower()
    return root in _ROOTS or (
        declared and "<" in source.opening and bool(root or source.suffix.endswith(("htm", "html")))
    )


def read(source: Source, options: ReadOptions) -> Findings:
    markup = source.whole_text()
    saved_from = _SAVED_FROM.search(markup[:2000])
    yield draft_of(parsed(markup), source.name, saved_from[1] if saved_from else "")


def parsed(markup: str) -> Element:
    from lxml import etree, html

    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    try:
        return html.document_fromstring(markup.replace("\x00", "").encode(errors="replace"), parser)
    except etree.ParserError:
        raise InputError("the page is empty") from None


def meta(page: Element, *names: str) -> str:
    """The content of the first of these `meta` tags that the page has."""
    for name in names:
        for content in page.xpath("//meta[@property=$name or @name=$name or @itemprop=$name]/@content", name=name):
            if content.strip():
                return str(content.strip())
    return ""


def draft_of(page: Element, place: str, url: str) -> Draft:
    import trafilatura

    logging.getLogger("trafilatura").setLevel(logging.CRITICAL)  # What goes wrong is told in a notice.
    url = url or next(iter(page.xpath("//link[@rel='canonical']/@href")), "") or meta(page, "og:url")
    title = meta(page, "og:title", "twitter:title") or page.findtext(".//title") or page.xpath("string(//h1)")
    outlet = meta(page, "og:site_name") or (urlsplit(url).hostname or "").removeprefix("www.")
    section, published = meta(page, "article:section"), _published(page, url)
    text = trafilatura.extract(page, include_comments=False, include_tables=False, favor_precision=True) or ""
    paragraphs = [line for line in text.split("\n") if line.strip() and not title.strip().startswith(line.strip())]
    return Draft(
        place, "\n\n".join(paragraphs), title=title, published=published, source=outlet, section=section, url=str(url)
    )


def _published(page: Element, url: str) -> str | None:
    import htmldate

    return htmldate.find_date(page, original_date=True, extensive_search=False, url=url or None)
