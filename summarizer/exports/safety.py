"""Keeping an article's control characters and links harmless, in every format."""

import re
from urllib.parse import quote, urlsplit

from markupsafe import Markup

# Terminal controls, overrides of the writing direction, and what UTF-8 cannot encode. Tabs and line feeds are kept.
CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")

_BREAKS_A_LINK = re.compile(r'[\s"<>\\^`{|}]')


def without_controls(text: str) -> str:
    """With a space for each control character, so that offsets still hold."""
    return CONTROLS.sub(" ", text)


def text_attributes(language: str) -> Markup:
    """For an HTML element that holds a source's words, so that they are voiced, hyphenated and set in their own way."""
    return Markup('lang="{}" dir="auto"').format(language) if language else Markup('dir="auto"')


def one_line(text: str) -> str:
    return " ".join(without_controls(text).split())


def web_link(url: str | None) -> str | None:
    """The address, fit to be a link's target, if it is an http or https one."""
    address = (url or "").strip()
    if not address.lower().startswith(("http://", "https://")) or CONTROLS.search(address):
        return None
    link = _BREAKS_A_LINK.sub(lambda character: quote(character[0]), address)
    try:
        parts = urlsplit(link)
    except ValueError:
        return None
    return link if parts.hostname and "%" not in parts.netloc else None
