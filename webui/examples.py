"""Things to try, made from what an archive holds."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from indexer.periods import Period
from indexer.query.parser import quote
from tasks.demo import COMPARISON_QUERIES, DEMO_QUERY, SAMPLE_FOLDER
from webui.views import ComparisonView, SearchView, TimelineView, any_of_names
from webui.wording import topic


class Example(NamedTuple):
    kind: str
    title: str
    query: str
    url: str


def examples(facets: Mapping[str, Mapping[str, int]], busiest: Period | None) -> Iterator[Example]:
    topics = [any_of_names(name) for name in facets["name"]]
    topics += [f"{facet}:{quote(value)}" for facet in ("section", "source") for value in facets[facet]]
    # The commonest name tends to be the archive's own country, which makes a dull story.
    story, sides = topics[1:2] or ["*"], topics[2:4]
    if set(facets["collection"]) == {file.stem for file in SAMPLE_FOLDER.glob("*.jsonl")}:
        story, sides = [DEMO_QUERY], list(COMPARISON_QUERIES)
    yield Example("Follow a story", topic(story[0]), story[0], TimelineView(story[0]).url())
    if len(sides) == 2:
        title = " and ".join(map(topic, sides))
        yield Example("Compare two", title, " · ".join(sides), ComparisonView(*sides).url())
    if busiest:
        query = f"published:{busiest}"
        yield Example(
            f"Search the busiest {busiest.precision.name.lower()}", busiest.words, query, SearchView(query).url()
        )
