from dataclasses import dataclass, field
from typing import Literal, Self

from indexer.records import Article, DateMention, Span
from indexer.run_ons import cut_short
from summarizer.results.story import StoryReading
from summarizer.results.summary import Summary


@dataclass(frozen=True)
class Quote:
    """An article's text from `start` to `end`. With no `date_phrase`, it is dated by its publication.

    In saved work, `source_change` says what has become of the article since it was quoted.
    """

    text: str
    article_id: str
    title: str
    source: str
    url: str
    published: str | None
    start: int
    end: int
    date_phrase: str | None
    source_change: Literal["corrected", "removed"] | None = None
    language: str = ""

    @classmethod
    def of(cls, article: Article, sentence: Span, date: DateMention | None) -> Self:
        return cls(
            text=article.text[sentence.start : sentence.end],
            article_id=article.id,
            title=cut_short(article.title),
            source=article.source,
            url=article.url,
            published=article.published.iso if article.published else None,
            start=sentence.start,
            end=sentence.end,
            date_phrase=article.text[date.start : date.end] if date else None,
            language=article.language,
        )


@dataclass(frozen=True)
class Entry:
    """`articles` counts the evidence for the date, with syndicated copies as one; `article_ids` lists some of it.

    `id` names its event, and `headline` is a source's own words for it. `wording`, `note` and `link` are the analyst's,
    and so are those of `date` and `headline` that `edited` names.
    """

    date: str
    articles: int
    sentences: list[Quote]
    alternatives: list[Quote] = field(default_factory=list)
    article_ids: list[str] = field(default_factory=list)
    pinned: bool = False
    id: str = ""
    headline: str = ""
    wording: str = ""
    note: str = ""
    link: str = ""
    edited: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Timeline(Summary):
    """`used` is below `matched` when the sub-corpus was capped. `coverage` counts the evidence for each date.

    It has a `story` unless its query was matched exactly.
    """

    query: str
    method: str
    matched: int
    used: int
    entries: list[Entry]
    coverage: dict[str, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    story: StoryReading | None = None
