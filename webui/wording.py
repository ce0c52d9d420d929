"""Phrases that only the pages need. Those that they share with the exports are in `summarizer.exports.wording`."""

import re

from indexer.query.parser import parse
from indexer.query.tree import Everything, Labelled, Or
from summarizer.corpus import Bounds
from summarizer.results.comparison import Comparison
from summarizer.results.timeline import Timeline

_QUOTED = re.compile(r'(?:\b(name|section|source|collection):)?"([^"]*)"')


def topic(query: str) -> str:
    """A query as a heading: `name:"Barack Obama"` reads as Barack Obama."""
    tree = parse(query)
    parts = tree.parts if isinstance(tree, Or) else (tree,)
    if len(values := [part.value for part in parts if isinstance(part, Labelled)]) == len(parts):
        return ", ".join(values)
    if isinstance(tree, Everything):
        return "All articles"
    words = _QUOTED.sub(_unquoted, query.strip()).replace(" OR ", " or ")
    return words[0].upper() + words[1:]


def _unquoted(phrase: re.Match[str]) -> str:
    return f"{phrase[1]}: {phrase[2]}" if phrase[1] else f"“{phrase[2]}”"


def title_of(result: Timeline | Comparison) -> str:
    if isinstance(result, Timeline):
        return topic(result.query)
    return " versus ".join(topic(side.query) for side in result.sides)


def range_words(bounds: Bounds) -> str:
    start, end = bounds.start, bounds.end
    if start and end:
        return start.words if start == end else f"{start.words} to {end.words}"
    return f"{start.words} and later" if start else f"{end.words} and earlier" if end else "all dates"
