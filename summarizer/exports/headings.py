"""What stands at the head of each result, as plain text on one line."""

import functools
from typing import NamedTuple

from summarizer.exports.safety import one_line
from summarizer.exports.wording import articles_used, covered, range_words
from summarizer.plurals import counted
from summarizer.results.base import Result
from summarizer.results.comparison import Comparison
from summarizer.results.count import Count
from summarizer.results.names import NameList
from summarizer.results.search import SearchResult
from summarizer.results.summary import Summary
from summarizer.results.timeline import Timeline

_METHODS = {"hetertls": "HeterTLS", "d-apmrrw-plain": "plain D-APMRRW"}


class Heading(NamedTuple):
    kind: str
    subject: str
    summary: str
    is_titled: bool = False  # By the analyst.
    introduction: str = ""

    @property
    def title(self) -> str:
        return self.subject if self.is_titled else f"{self.kind}: {self.subject}"


@functools.singledispatch
def heading(result: Result) -> Heading:
    raise TypeError(f"{type(result).__name__} has no heading")


@heading.register
def _timeline_heading(timeline: Timeline) -> Heading:
    if timeline.saved_id:
        summary = counted(len(timeline.entries), "entry", "entries") + "."
    elif not timeline.matched:
        summary = "The archive has too little on this story." if timeline.story else "No articles match."
    elif not timeline.entries:
        summary = f"No dates were found in {articles_used(timeline)}."
    else:
        dates = counted(len(timeline.entries), "date")
        summary = f"{dates} from {articles_used(timeline)}, chosen by {_method(timeline.method)}."
    return _titled("Timeline", timeline, timeline.query, summary)


@heading.register
def _comparison_heading(comparison: Comparison) -> Heading:
    summary = f"Sentences that set each side apart, chosen by {_method(comparison.method)}."
    if comparison.overlap:
        summary += f" The sides have {counted(comparison.overlap, 'article')} in common."
    return _titled("Comparison", comparison, " versus ".join(side.query for side in comparison.sides), summary)


def _titled(kind: str, result: Summary, asked: str, summary: str) -> Heading:
    if any(dates := covered(result)):
        words = range_words(*dates)
        summary = f"{words[0].upper()}{words[1:]}. {summary}"
    return Heading(kind, one_line(result.title or asked), summary, bool(result.title), result.introduction)


@heading.register
def _search_heading(search: SearchResult) -> Heading:
    hits = counted(search.total, "hit") if search.total else "No hits"
    summary = f"{hits}." if len(search.hits) == search.total else f"{len(search.hits):,} of {hits}."
    return Heading("Search", one_line(search.query), summary)


@heading.register
def _count_heading(count: Count) -> Heading:
    per = count.per and f"per {count.per} of {'publication' if count.clock == 'published' else 'their events'}"
    how = " and ".join(filter(None, (count.by and f"by {one_line(count.by)}", per)))
    summary = f"{counted(count.total, 'article')}{how and ', '}{how}. {_share_meaning(count)}"
    subject = "all articles" if count.query == "*" else one_line(count.query)
    return Heading("Count", subject, summary if count.total else "No articles match.")


def _share_meaning(count: Count) -> str:
    if count.share_of == "matches":
        return "A share is of the matching articles" + (f" in that {count.per}." if count.by and count.per else ".")
    within = " and ".join(filter(None, (count.by and one_line(count.by), count.per)))
    return "A share is of all the archive's articles" + (within and f" of that {within}") + "."


@heading.register
def _names_heading(names: NameList) -> Heading:
    subject = "all articles" if names.query == "*" else one_line(names.query)
    return Heading("Names", subject, f"{counted(len(names.names), 'name')}." if names.names else "No names were found.")


def _method(name: str) -> str:
    return _METHODS.get(name, name.upper())
