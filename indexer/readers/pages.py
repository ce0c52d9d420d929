"""Finds the article in a web page: its text without menus, adverts and comments, and its date."""

import logging
import re
import warnings
from urllib.parse import urlsplit

from indexer.errors import InputError
from indexer.periods import Period
from indexer.readers import limits
from indexer.readers.drafts import Draft
from indexer.readers.markup import Element, was_too_deep, words_of
from indexer.readers.plain_text import date_line
from indexer.readers.published import parse_published

_DATE_NAMES = "article:published_time og:article:published_time datePublished pubdate publishdate DC.date.issued date"
_LINKED_DATE = re.compile(r'"datePublished"\s*:\s*"([^"]+)"')
_IN_UTC = re.compile(r"(?:Z|\+00:?00|GMT|UTC)$")
_SHOWN_DATES = "//time | //body//*[contains(@class, 'date') or contains(@class, 'Date') or contains(@class, 'time')]"
_NUMERIC_DATE = re.compile(r"\b\d\d?/\d\d?/\d{4}\b")
_ASIDE = re.compile(r"(?:^|\s)(?:comments?|sidebar|related|newsletter)(?:$|[-_\s])", re.I)


def parsed(markup: str) -> Element:
    from lxml import etree, html

    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    try:
        page = html.document_fromstring(markup.replace("\x00", "").encode(errors="replace"), parser)
    except etree.ParserError:
        raise InputError("the page is empty") from None
    if was_too_deep(parser):
        raise InputError(limits.NESTED_TOO_DEEP)
    return page


def meta(page: Element, *names: str) -> str:
    """The content of the first of these `meta` tags that the page has."""
    for name in names:
        for content in page.xpath("//meta[@property=$name or @name=$name or @itemprop=$name]/@content", name=name):
            if content.strip():
                return str(content.strip())
    return ""


def linked_data(page: Element) -> str:
    return " ".join(page.xpath("//script[@type='application/ld+json']/text()"))


def draft_of(page: Element, place: str, url: str) -> Draft:
    """Takes the page apart in doing so."""
    url = url or str(page.xpath("string(//link[@rel='canonical']/@href)")) or meta(page, "og:url")
    headline = words_of(page.find(".//h1"))
    title = meta(page, "og:title", "twitter:title") or words_of(page.find(".//title")) or headline
    outlet, section, published = _outlet(page, url), meta(page, "article:section"), _published(page, url)
    text = "\n\n".join(line for line in _main_lines(page) if line not in ("", "-", title, headline))
    return Draft(place, text, title=title, published=published, source=outlet, section=section, url=url)


def _outlet(page: Element, url: str) -> str:
    """The site's name, unless it has nothing of the host in it: some sites give their edition there."""
    name, host = meta(page, "og:site_name"), (urlsplit(url).hostname or "").removeprefix("www.")
    return name if not host or any(word in host for word in re.findall(r"\w{3,}", name.lower())) else host


def _main_lines(page: Element) -> list[str]:
    with warnings.catch_warnings(action="ignore"):  # It warns of what it lacks for downloading.
        import trafilatura

    logging.getLogger("trafilatura").setLevel(logging.CRITICAL)  # What goes wrong is told in a notice.
    whole = page.xpath("string-length(normalize-space(//body))")
    for element in page.xpath("//body//*[@id or @class][not(.//h1)]"):
        is_aside = _ASIDE.search(f"{element.get('id', '')} {element.get('class', '')}")
        if is_aside and (element.get("id") == "comments" or len(words_of(element)) < whole / 3):
            element.drop_tree()
    for link in page.xpath("//li[a and normalize-space(.) = normalize-space(a)]"):
        link.drop_tree()
    text = trafilatura.extract(page, include_comments=False, include_tables=False, favor_precision=True)
    return [line.strip() for line in (text or trafilatura.extract(page, include_comments=False) or "").split("\n")]


def _published(page: Element, url: str) -> object:
    linked = _LINKED_DATE.search(linked_data(page))
    stated = meta(page, "article:published_time") or (linked[1] if linked else meta(page, *_DATE_NAMES.split()))
    date = parse_published(stated)
    if not isinstance(date, Period):
        return _found_date(page, url)
    if _IN_UTC.search(stated):  # The local day is the one that the page shows its readers.
        shown = (date_line(words_of(element)) for element in page.xpath(_SHOWN_DATES)[:20])
        local = next((day for day in shown if day and day.first == day.last), date)
        return local if abs(local.first - date.first) <= 1 else date
    return date


def _found_date(page: Element, url: str) -> str | None:
    """htmldate's wider search is left off, since it makes a day out of a copyright year."""
    with warnings.catch_warnings(action="ignore"):
        import htmldate

    found = htmldate.find_date(page, original_date=True, extensive_search=False, url=url or None)
    for written in _NUMERIC_DATE.findall(words_of(page)) if found else ():
        readings = parse_published(written)
        if isinstance(readings, dict) and any(day.iso == found for day in readings.values()):
            return str(written)  # htmldate has only guessed the order of day and month.
    return found
