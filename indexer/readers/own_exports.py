"""Knows Timeloom's own exports, which only quote articles and must not become copies of them."""

import re
from collections.abc import Collection

from indexer.records import Notice, Trouble

_SUMMARY_KEYS = (
    ("article_id", "date_phrase", "precision"),  # CSV
    ("query", "method", "entries"),  # A timeline as JSON
    ("method", "overlap", "sides"),  # A comparison
    ("title", "events", "autolink"),  # TimelineJS
)
_OPENING = re.compile(
    r"(?:.+\n+){1,4}?.{0,80}?"
    r"(?:\d dates? from [^.]+,\schosen\sby|Sentences that set each side)"
    r"|(?:# )?Search: (?:.+\n+){1,4}?(?:[\d,]+ of )?[\d,]+ hits?\."
)
_FOOTER = re.compile(r"Made with Timeloom\.|Made by Timeloom \d")


def are_hits(keys: Collection[str]) -> bool:
    """Each hit has an article's id, but only a snippet of its text."""
    return "article_id" in keys and "snippet" in keys and "text" not in keys


def is_summary(keys: Collection[str]) -> bool:
    names = {name for key in keys for name in key.split(".")}
    return any(names.issuperset(signs) for signs in _SUMMARY_KEYS)


def is_printed(text: str) -> bool:
    """Whether this is a result as text, Markdown, a Word document or a page."""
    return bool(_OPENING.match(text[:2000]) or _FOOTER.search(text[-2000:]))


def passed_over(place: str) -> Notice:
    return Notice(Trouble.NOTE, place, "a result that Timeloom exported only quotes articles, and was passed over")
