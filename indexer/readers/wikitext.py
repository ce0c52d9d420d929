"""Turns wiki markup into the prose that a reader of the page sees."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from indexer.errors import InputError
from indexer.periods import Period
from indexer.readers import limits

_HIDDEN_TAGS = {"ref", "references", "table", "gallery", "math", "timeline", "imagemap", "score", "graph", "mapframe"}
_END_MATTER = re.compile(
    r"references|notes|footnotes|citations|sources?|bibliography|further reading|external links?|see also|related news"
    r"|sister links|einzelnachweise|weblinks|literatur|siehe auch|références|liens externes|voir aussi|referencias",
    re.I,
)
_LANGUAGE_PREFIX = re.compile(r"[a-z]{2,3}(?:-[a-z]+)?")
_SHOWS_LAST = {"w", "lang", "nowrap", "nobr", "small", "transl", "transliteration", "sic"}
_SHOWS_FIRST = {"ill", "interlanguage link", "nihongo", "abbr", "flag", "blockquote", "quote"}
_SIGNS = {"ndash": "–", "mdash": "—", "snd": " – ", "spaced ndash": " – ", "nbsp": " ", "'": "'", "'s": "'s"}
_DATE_TEMPLATE = re.compile(r"(?:birth|death|start|end) date(?: and age)?|dts|as of")
_RANGE_WORDS = ("to", "and", "or", "by", "-", "–", "x")
_PAIRS = [
    (re.compile(opener), re.compile(closer))
    for opener, closer in ((r"\{", r"\}"), (r"\[", r"\]"), (r"(?i)<(?!(?:br|hr|li|p|t[dhr])\b)[a-z]", r"</|/>"))
]
_LEFTOVERS = re.compile(r"'{2,}|__[A-Z]+__| ?\([ ,;]*\)|(?<=\()[ ,;]+")


@dataclass(frozen=True, slots=True)
class WikiPage:
    """`date` is the date that a news wiki states at the top of a story."""

    text: str
    categories: tuple[str, ...]
    date: str


def render(markup: str, category_names: Collection[str], file_names: Collection[str]) -> WikiPage:
    """The names are those of the wiki's namespaces, in lower case."""
    import mwparserfromhell

    if max(len(opener.findall(markup)) - len(closer.findall(markup)) for opener, closer in _PAIRS) > limits.NESTING:
        raise InputError(limits.NESTED_TOO_DEEP)  # The parser would try each opener against the whole page.
    code = mwparserfromhell.parse(markup, skip_style_tags=True)
    links = (str(link.title).partition(":") for link in code.ifilter_wikilinks())
    categories = tuple(
        name.replace("_", " ").strip() for space, _, name in links if space.strip().lower() in category_names
    )
    datelines = (template for template in code.ifilter_templates(recursive=False) if _name(template) == "date")
    dateline = next(datelines, None)
    is_at_top = dateline is not None and 0 <= markup.find(str(dateline)) < 200 and dateline.has("1")

    pieces, skipped_level = [], 0
    for node in code.nodes:
        if isinstance(node, mwparserfromhell.nodes.Heading) and not 0 < skipped_level < node.level:
            skipped_level = node.level if _END_MATTER.fullmatch(node.title.strip_code().strip()) else 0
        if not skipped_level and not (is_at_top and node is dateline):
            pieces.append(_shown(node, {*category_names, *file_names}))
    paragraphs = (" ".join(_LEFTOVERS.sub("", block).split()) for block in re.split(r"\n\s*\n", "".join(pieces)))
    date = dateline.get("1").value.strip_code() if dateline is not None and is_at_top else ""
    return WikiPage("\n\n".join(filter(None, paragraphs)), categories, date)


def _shown(node: Any, hidden_spaces: set[str]) -> str:
    def inner(code: Any) -> str:
        return "".join(_shown(child, hidden_spaces) for child in code.nodes) if code else ""

    match type(node).__name__:
        case "Text":
            return str(node)
        case "HTMLEntity":
            return str(node.normalize())
        case "Heading":
            return f"\n\n{inner(node.title)}\n\n"
        case "ExternalLink":
            return inner(node.title) if node.brackets else str(node.url)
        case "Wikilink":
            space, colon, _ = str(node.title).strip().partition(":")
            if colon and (space.lower() in hidden_spaces or (_LANGUAGE_PREFIX.fullmatch(space) and not node.text)):
                return ""
            return inner(node.text or node.title).lstrip(":")
        case "Tag":
            tag = str(node.tag).lower()
            gap = "\n\n" if tag in ("li", "dd", "dt", "br", "p", "blockquote") else ""
            return "" if tag in _HIDDEN_TAGS else gap + inner(node.contents)
        case "Template" if _is_inline(_name(node)):
            return _inline(_name(node), [inner(part.value).strip() for part in node.params if not part.showkey])
    return ""


def _name(template: Any) -> str:
    return str(template.name).strip().lower().replace("_", " ")


def _is_inline(name: str) -> bool:
    """Most templates are boxes and notices, but these stand for words in a sentence."""
    known = name in _SHOWS_LAST or name in _SHOWS_FIRST or name in _SIGNS or name.startswith("lang-")
    return known or name in ("convert", "cvt", "circa", "c.", "date") or bool(_DATE_TEMPLATE.fullmatch(name))


def _inline(name: str, values: list[str]) -> str:
    if name in _SIGNS:
        return _SIGNS[name]
    if name in ("circa", "c."):
        return " ".join(["c.", *values[:1]])
    if name in ("convert", "cvt"):
        return " ".join(values[: 4 if values[1:2] and values[1] in _RANGE_WORDS else 2])
    if _DATE_TEMPLATE.fullmatch(name):
        return ("As of " if name == "as of" else "") + _date_in_words(values[:3])
    if not values:
        return ""
    return values[-1] if name in _SHOWS_LAST else values[0]


def _date_in_words(parts: list[str]) -> str:
    try:
        return Period.of(*map(int, filter(None, parts))).words
    except (ValueError, TypeError, OverflowError):
        return " ".join(reversed(parts))
