"""Phrases that only the pages need. Those that they share with the exports are in `summarizer.exports.wording`."""

import re
from datetime import UTC, datetime

from indexer.languages.codes import NAMES
from indexer.query.parser import parse
from indexer.query.tree import And, Everything, Label, Labelled, Or, Query
from summarizer.corpus import Bounds
from summarizer.exports import wording as shared
from summarizer.results.comparison import Comparison
from summarizer.results.timeline import Timeline

_QUOTED = re.compile(r'(?:\b(name|section|source|collection):)?"([^"]*)"')
_ENDS_IN_NAMES = re.compile(
    r'(?<!AND) (?:name:"[^"]*"|\(name:"[^"]*"(?: OR name:"[^"]*")+\))$'
)  # As the site adds them.


def topic(query: str) -> str:
    """A query as a heading: `name:"Barack Obama"` reads as Barack Obama."""
    tree = parse(query)
    if labels := _labels(tree):
        return labels
    if isinstance(tree, Everything):
        return "All articles"
    if isinstance(tree, And) and (names := _labels(tree.parts[-1])) and (split := _ENDS_IN_NAMES.search(query)):
        return f"{names} ({_plain(query[: split.start()])})"
    words = _plain(query)
    return words[0].upper() + words[1:]


def _labels(tree: Query) -> str | None:
    """The values of a query that is one filter, or a choice of filters."""
    parts = tree.parts if isinstance(tree, Or) else (tree,)
    values = [part.value for part in parts if isinstance(part, Labelled)]
    return ", ".join(values) if len(values) == len(parts) else None


def _plain(query: str) -> str:
    return _QUOTED.sub(_unquoted, query.strip()).replace(" OR ", " or ")


def _unquoted(phrase: re.Match[str]) -> str:
    return f"{phrase[1]}: {phrase[2]}" if phrase[1] else f"“{phrase[2]}”"


def title_of(result: Timeline | Comparison) -> str:
    if result.title:
        return result.title
    if isinstance(result, Timeline):
        return topic(result.query)
    return " versus ".join(topic(side.query) for side in result.sides)


def value_words(value: str, field: str) -> str:
    """A language is stored as its code, and shown by its name."""
    return NAMES.get(value, value) if field == Label.LANGUAGE else value


def moment(time: datetime) -> str:
    time = time.astimezone(UTC)
    return f"{time.day} {time:%B %Y, %H:%M} UTC"


def range_words(bounds: Bounds) -> str:
    return shared.range_words(*(date.iso if date else None for date in (bounds.start, bounds.end)))
