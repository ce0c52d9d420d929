"""Queries as the site writes them, from what was typed and what was chosen."""

from indexer.query.parser import parse, quote
from indexer.query.tree import Clock, Or
from summarizer.corpus import Bounds
from tasks.search.stories.question import ask
from webui.workspace import site


def narrowed(query: str, *filters: str) -> str:
    """Each part is parsed on its own, so that an error points into what the analyst typed."""
    parts = [part for part in (query, *filters) if part.strip() not in ("", "*")]
    bracketed = (f"({part})" if isinstance(parse(part), Or) and len(parts) > 1 else part for part in parts)
    return " ".join(bracketed) or "*"


def any_of_names(*names: str) -> str:
    return " OR ".join(f"name:{quote(name)}" for name in names)


def dated_within(clock: Clock, within: Bounds) -> str:
    return f"{clock}:{within.start or ''}..{within.end or ''}"


def story_words(query: str, *dropped: str) -> tuple[str, ...]:
    return ask(site.store, query, parse(query), dropped).words
