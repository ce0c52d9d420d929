"""RSS and Atom."""

import io
import re
from collections import deque
from contextlib import suppress
from typing import Any

from indexer.readers import limits
from indexer.readers.cleaning import clean_text
from indexer.readers.drafts import Draft, Findings
from indexer.readers.markup import BrokenXmlError, root_name, xml_elements
from indexer.readers.options import ReadOptions
from indexer.readers.source import Source
from indexer.records import Notice, Trouble

_ENTITY_DECLARATION = re.compile(r"<!ENTITY")
_CLOSING_TAG = re.compile(r"</(?:\w+:)?(?:rss|feed|RDF)\s*>", re.I)
_FURNITURE = re.compile(
    r"^(?:The post .{1,300} (?:appeared first|first appeared) on .*|Related: .*)$"
    r"|(?:^|(?<=[.…\]] ))(?:Continue reading|Read more|Read the full (?:story|article))\W{0,4}$",
    re.M | re.I,
)


def recognizes(source: Source) -> bool:
    root = root_name(source)
    return root in ("rss", "feed") or (root == "rdf" and "<channel" in source.opening)


def read(source: Source, options: ReadOptions) -> Findings:
    import feedparser

    with suppress(BrokenXmlError):  # feedparser forgives broken XML, but has no limits, so lxml looks first.
        deque(xml_elements(source, "item", "entry"), maxlen=0)
    markup = source.whole_text(limits.FEED_CHARACTERS).lstrip()
    feed = feedparser.parse(
        # A stream, since feedparser would fetch a string that looks like an address; and it would expand entities.
        io.BytesIO(_ENTITY_DECLARATION.sub("<!IGNORED", markup).encode(errors="replace")),
        response_headers={"content-type": "application/xml; charset=utf-8"},
        resolve_relative_uris=False,
        sanitize_html=False,
    )
    for number, entry in enumerate(feed.entries, 1):
        if entry.get("wp_post_type", "post") in (
            "post",
            "page",
        ):  # WordPress exports its menus and images as items too.
            yield _draft(entry, feed.feed.get("title", ""), f"{source.name}, item {number}")
    if feed.bozo and not _CLOSING_TAG.search(markup[-2000:]):
        yield Notice(Trouble.FAILED, source.name, "the feed has no closing tag: it was cut short")


def _draft(entry: Any, feed_title: str, place: str) -> Draft:
    versions = [content.get("value", "") for content in entry.get("content", ())] + [entry.get("summary", "")]
    dates = (dict.get(entry, key) for key in ("published", "created", "updated"))
    return Draft(
        place,
        text=re.sub(r"\n{3,}", "\n\n", _FURNITURE.sub("", max(map(clean_text, versions), key=len))),
        id=entry.get("id", ""),
        title=entry.get("title", ""),
        published=next(filter(None, dates), None),  # As written: feedparser's own reading moves it to UTC.
        source=entry.get("source", {}).get("title") or feed_title,
        section=next((tag.get("label") or tag.get("term") or "" for tag in entry.get("tags", ())), ""),
        url=entry.get("link", ""),
    )
