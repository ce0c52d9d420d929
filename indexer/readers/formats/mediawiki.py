"""MediaWiki XML exports and dumps: the latest text of each article, with its categories as collections."""

import importlib.util
from urllib.parse import quote

from indexer.errors import InputError
from indexer.readers import limits
from indexer.readers.cleaning import clean_line
from indexer.readers.drafts import Draft, Findings
from indexer.readers.markup import first_of, root_name, words_of, xml_elements
from indexer.readers.options import ReadOptions
from indexer.readers.source import Source
from indexer.readers.wikitext import render
from indexer.records import Notice, Trouble

_FILE_SPACE, _CATEGORY_SPACE = "6", "14"


def recognizes(source: Source) -> bool:
    return root_name(source) == "mediawiki"


def read(source: Source, options: ReadOptions) -> Findings:
    if not importlib.util.find_spec("mwparserfromhell"):
        raise InputError("on Python 3.14 and later, MediaWiki's files need Timeloom's `wiki` extra")
    site, home, others = "", "", 0
    spaces = {_FILE_SPACE: "file", _CATEGORY_SPACE: "category"}
    latest = ("", "")  # A revision's time and text.
    for element in xml_elements(source, "siteinfo", "revision", "page"):
        if element.tag.endswith("siteinfo"):
            site, home = words_of(element.find("{*}sitename")), words_of(element.find("{*}base"))
            spaces |= {space.get("key"): words_of(space).lower() for space in element.iter("{*}namespace")}
            continue
        if element.tag.endswith("revision"):
            if (time := words_of(element.find("{*}timestamp"))) >= latest[0]:
                text = element.find("{*}text")
                latest = (time, "" if text is None else "".join(text.itertext()))
            continue
        title, markup, latest = clean_line(words_of(element.find("{*}title"))), latest[1], ("", "")
        prefix = title.partition(":")[0].lower() if ":" in title else None
        is_article = words_of(element.find("{*}ns")) in ("0", "") and prefix not in spaces.values()
        if not is_article or element.find("{*}redirect") is not None or markup[:9].upper() == "#REDIRECT":
            others += 1
            continue
        place = f"{source.name}, page {title!r}"
        try:
            page = render(markup, {"category", spaces[_CATEGORY_SPACE]}, {"file", "image", spaces[_FILE_SPACE]})
        except (InputError, RecursionError):
            yield Notice(Trouble.FAILED, place, limits.NESTED_TOO_DEEP)
            continue
        yield Draft(
            place,
            text=page.text,
            id=words_of(element.find("{*}id")),
            title=title,
            published=page.date,  # Never the time of the last edit, which says nothing of when a history happened.
            source=site,
            url=_address(home, title),
            collections=page.categories,
            language=first_of(element.getparent(), "@xml:lang"),
        )
    if others:
        message = f"redirects and pages that are not articles were passed over: {others:,}"
        yield Notice(Trouble.NOTE, source.name, message)


def _address(home: str, title: str) -> str:
    """A page's address is that of the main page, with its own title in place."""
    stem = "".join(home.rpartition("title=" if "title=" in home else "/")[:2])
    return stem and stem + quote(title.replace(" ", "_"), safe="/:(),")
