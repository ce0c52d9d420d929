"""Things to try, made from what an archive holds."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from indexer.periods import Period
from indexer.query.parser import quote
from tasks.demo import COMPARISON_QUERIES, DEMO_QUERY, SAMPLE_FOLDER
from tasks.requests import NamesRequest
from tasks.search.stories.question import is_plain
from webui.query_text import any_of_names
from webui.views import ComparisonView, SearchView, TimelineView
from webui.wording import topic
from webui.workspace import site

Tallies = Mapping[str, Mapping[str, int]]

_CANDIDATES = 10


class Example(NamedTuple):
    kind: str
    title: str
    query: str
    url: str


def examples(facets: Tallies, busiest: Period | None) -> Iterator[Example]:
    is_demo = set(facets["collection"]) == {file.stem for file in SAMPLE_FOLDER.glob("*.jsonl")}
    story = DEMO_QUERY if is_demo else _story(busiest)
    yield Example("Follow a story", topic(story), story, TimelineView(story).url())
    if sides := COMPARISON_QUERIES if is_demo else _sides(facets):
        title = " versus ".join(map(topic, sides))
        yield Example("Compare two", title, " · ".join(sides), ComparisonView(*sides).url())
    if busiest:
        query, unit = f"published:{busiest}", busiest.precision.name.lower()
        yield Example(f"Search the busiest {unit}", busiest.words, query, SearchView(query).url())


def _story(busiest: Period | None) -> str:
    """A top name of the busiest period. The archive's commonest name overall seldom has a single story."""
    names = site.facets.names(NamesRequest(f"published:{busiest}" if busiest else "*"), _CANDIDATES).names
    if not names:
        return "*"
    top = max(names, key=lambda name: name.lift or 0)
    asked = f"What happened {'in' if top.type == 'place' else 'to'} {top.name}?"
    # A name such as "The Who" or "Q*" cannot be asked for in plain words.
    return asked if top.name.replace(" ", "").isalpha() and is_plain(top.name) else any_of_names(top.name)


def _sides(facets: Tallies) -> tuple[str, str] | None:
    """The second and third values where there are three, since the commonest is often a catch-all."""
    for facet in ("collection", "section", "source", "name"):
        if len(queries := [f"{facet}:{quote(value)}" for value in facets[facet]][:3]) > 1:
            return queries[-2], queries[-1]
    return None
