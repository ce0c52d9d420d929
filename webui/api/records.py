"""What the API takes and gives, beyond the requests and results that it shares with the library."""

from dataclasses import dataclass, fields, make_dataclass, replace
from datetime import datetime
from typing import Annotated, Any, Literal, Self

import msgspec

from indexer.ingest_report import IngestReport
from indexer.readers import Column
from indexer.records import Article, IndexedArticle, Trouble, Version
from tasks.jobs import Job, State
from tasks.requests import NamesRequest
from tasks.upkeep.previewing import Preview
from webui.addresses import Parameters
from webui.count_view import CountView
from webui.selections import OrderedSelection, Selection
from webui.uploads import as_uploaded

Limit = Annotated[int, msgspec.Meta(ge=1, le=1000)]


class SearchParameters(OrderedSelection, frozen=True):
    limit: Limit = 10
    offset: Annotated[int, msgspec.Meta(ge=0, le=10**9)] = 0
    format: str | None = None


class FacetParameters(Selection, frozen=True):
    limit: Limit = 10


class CountParameters(CountView, frozen=True):
    format: str | None = None


class NamesParameters(Parameters, frozen=True):
    query: str = "*"
    by: Literal["articles", "lift"] = "articles"
    type: Literal["person", "place", "organisation"] | None = None
    find: str | None = None
    limit: Limit = 20
    format: str | None = None

    @property
    def request(self) -> NamesRequest:
        return NamesRequest(self.query, self.by, self.type, self.find)


class NameParameters(Parameters, frozen=True):
    name: str


class ProfileParameters(NameParameters, frozen=True):
    query: str = "*"
    also: tuple[str, ...] = ()


class SourceParameters(Parameters, frozen=True):
    source: str


class ArticleParameters(Parameters, frozen=True):
    id: str


class SimilarParameters(ArticleParameters, frozen=True):
    limit: Limit = 10
    format: str | None = None


class FormatParameters(Parameters, frozen=True):
    format: str | None = None


class ResultParameters(FormatParameters, frozen=True):
    swaps: tuple[str, ...] = ()


@dataclass(frozen=True)
class Merge:
    name: str
    into: str


@dataclass(frozen=True)
class SourceMerge:
    source: str
    into: str


@dataclass(frozen=True)
class Refusal:
    """For a query that cannot be read, `position` is the offset of the character at fault."""

    error: str
    position: int | None = None


@dataclass(frozen=True)
class TimelineJs:
    """The format `timelinejs`, which Knight Lab describes."""

    title: dict[str, Any]
    events: list[dict[str, Any]]


@dataclass(frozen=True)
class JobStatus:
    id: str
    kind: str
    state: State
    stage: str
    progress: float | None
    error: str | None
    notes: tuple[str, ...]

    @classmethod
    def of(cls, job: Job) -> Self:
        return cls(job.id, job.request.kind, job.state, job.stage, job.progress, job.error, job.notes)


@dataclass(frozen=True)
class Mention:
    """The article's text from `start` to `end` means `value`: a date or a name."""

    start: int
    end: int
    value: str


# The API gives every other field of an `Article` as it is.
_PLAIN_FIELDS = {
    field.name: field.type for field in fields(Article) if field.name not in ("id", "published", "former_readings")
}
_PlainFields: Any = make_dataclass("PlainFields", _PLAIN_FIELDS.items(), frozen=True)


def _plain_values(article: Article) -> dict[str, Any]:
    """With its date."""
    published = article.published.iso if article.published else None
    return {name: getattr(article, name) for name in _PLAIN_FIELDS} | {"published": published}


@dataclass(frozen=True)
class EarlierVersion:
    title: str
    text: str
    published: str | None
    replaced_at: datetime | None

    @classmethod
    def of(cls, version: Version) -> Self:
        article, replaced = version
        published = article.published.iso if article.published else None
        return cls(article.title, article.text, published, replaced.time if replaced else None)


@dataclass(frozen=True)
class FullArticle(_PlainFields):
    article_id: str
    published: str | None
    dates: list[Mention]
    names: list[Mention]
    earlier_versions: list[EarlierVersion]

    @classmethod
    def of(cls, indexed: IndexedArticle) -> Self:
        return cls(
            **_plain_values(indexed.article),
            article_id=indexed.article.id,
            dates=[Mention(start, end, period.iso) for start, end, period in indexed.dates],
            names=[Mention(start, end, name) for start, end, name, _ in indexed.names],
            earlier_versions=list(map(EarlierVersion.of, indexed.earlier_versions)),
        )


@dataclass(frozen=True)
class Problem:
    trouble: Trouble
    place: str
    message: str


@dataclass(frozen=True)
class Report:
    """What became of an upload's records. `id` is the ingest's, by which it can be undone."""

    stored: int
    present: int
    empty: int
    failed: int
    renamed: int
    bad_dates: int
    notices: list[Problem]
    corrected: int
    id: str

    @classmethod
    def of(cls, report: IngestReport) -> Self:
        return msgspec.convert(replace(report, notices=as_uploaded(report.notices)).to_dict(), cls)


@dataclass(frozen=True)
class PreviewedArticle(_PlainFields):
    published: str | None


@dataclass(frozen=True)
class UploadPreview:
    """The first few articles, and each column's role. `total` is null where there are too many to count at once."""

    articles: list[PreviewedArticle]
    columns: list[Column]
    notices: list[Problem]
    total: int | None

    @classmethod
    def of(cls, found: Preview) -> Self:
        articles = [PreviewedArticle(**_plain_values(article)) for article in found.articles]
        return cls(articles, found.columns, [Problem(*notice) for notice in as_uploaded(found.notices)], found.total)
