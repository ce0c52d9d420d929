"""What can be asked of an archive. A request is checked when it is made, and a job's travels as JSON."""

from dataclasses import asdict, dataclass, field
from datetime import datetime
from functools import partial
from typing import Any, ClassVar, get_args

import msgspec

from indexer.errors import FieldError, InputError
from indexer.periods import Period
from indexer.query.parser import parse
from indexer.readers.options import DateOrder, ReadOptions
from summarizer.corpus import Bounds
from summarizer.exports.safety import one_line
from tasks.options import check_options, option, options_of
from tasks.search.stories.question import is_plain
from tasks.typed_dates import typed_date

DATE_ORDERS = get_args(DateOrder)
MOST_DATES, MOST_SENTENCES, LONGEST_TITLE = 500, 20, 200

# Timelines and comparisons share these, and each needs a field of its own.
_start = partial(
    option, None, "The earliest date of an entry: 2010-04-20, 2010-04, 2010.", short="from", metavar="DATE"
)
_end = partial(option, None, "The latest date of an entry.", short="to", metavar="DATE")
_device = partial(option, "auto", "Where to compute.", choices=("auto", "cpu", "cuda"), in_address=False)
_drop_terms = partial(option, (), "A word or name that the story must do without.", short="drop-term", metavar="WORDS")
_drop_articles = partial(option, (), "An article to leave out of the story.", short="drop-article", metavar="ID")
_save = partial(option, None, "Save it under this title.", metavar="TITLE", in_address=False)
_MATCH = "With exact, every word must match. With story, the articles that the words are about are found."


@dataclass(frozen=True)
class SearchRequest:
    """The articles that match a query. It is quick, and so never a job."""

    kind: ClassVar[str] = "search"

    query: str
    match: str = option("exact", _MATCH, choices=("exact", "story"))
    sort: str | None = option(
        None, "By default, a story by relevance and all else by date.", choices=("date", "relevance")
    )
    drop_terms: tuple[str, ...] = _drop_terms()
    drop_articles: tuple[str, ...] = _drop_articles()
    copies: str = option("show", "With fold, syndicated copies of an article are one hit.", choices=("show", "fold"))

    def __post_init__(self) -> None:
        check_options(self)
        _check_drops(self, self.match == "story")


@dataclass(frozen=True)
class CountRequest:
    """The numbers of articles that match a query. It is quick, and so never a job."""

    kind: ClassVar[str] = "count"

    query: str
    by: str | None = option(None, "Count each value of this field: source, name, author or any other.", metavar="FIELD")
    per: str | None = option(None, "Count each day, month or year.", choices=("day", "month", "year"))
    clock: str = option("published", "Which of an article's dates place it.", choices=("published", "event"))
    share_of: str | None = option(
        None,
        "What a share is a part of. By default the matches when counting by a field, and else the archive.",
        choices=("matches", "archive"),
    )
    limit: int | None = option(None, "How many values. By default 1,000, or 50 of names or over time.", most=10_000)
    match: str = option("exact", _MATCH, choices=("exact", "story"))

    def __post_init__(self) -> None:
        check_options(self)


@dataclass(frozen=True)
class NamesRequest:
    """The names in the articles that match a query. It is quick, and so never a job."""

    kind: ClassVar[str] = "names"

    query: str
    by: str = option(
        "articles", "Rank by number of articles, or by how typical of them a name is.", choices=("articles", "lift")
    )
    type: str | None = option(None, "Only names of this type.", choices=("person", "place", "organisation"))
    find: str | None = option(None, "Only names that hold these words, or are spelt much like them.", metavar="NAME")

    def __post_init__(self) -> None:
        check_options(self)


@dataclass(frozen=True)
class TimelineRequest:
    """The main events in the articles that match a query."""

    kind: ClassVar[str] = "timeline"

    query: str
    start: str | None = _start()
    end: str | None = _end()
    dates: int | None = option(None, "How many entries. By default, as many as suit the material.", most=MOST_DATES)
    sentences: int = option(1, "How many sentences a date.", most=MOST_SENTENCES)
    method: str = option("hetertls", "What picks the dates and sentences.", choices=("hetertls", "datewise"))
    pins: tuple[str, ...] = option((), "A date that must appear.", short="pin", metavar="DATE")
    rejects: tuple[str, ...] = option((), "A date that must not appear.", short="reject", metavar="DATE")
    precision: str = option("auto", "The unit of an entry.", choices=("auto", "day", "month", "year"))
    encoder: str = option("cnn-lstm", "How sentences are read.", choices=("cnn-lstm", "transformer"), in_address=False)
    kernel: str = option("torch", "What computes the attention.", choices=("torch", "dgl"), in_address=False)
    device: str = _device()
    match: str = option("auto", f"{_MATCH} With auto, plain words find a story.", choices=("auto", "story", "exact"))
    drop_terms: tuple[str, ...] = _drop_terms()
    drop_articles: tuple[str, ...] = _drop_articles()
    save: str | None = _save()

    def __post_init__(self) -> None:
        parse(self.query)
        _check_summary(self)
        _check_drops(self, self.seeks_story)
        within, rejects = bounds(self.start, self.end), [Period.parse(reject) for reject in self.rejects]
        for pin in map(Period.parse, self.pins):
            if pin not in within:
                raise InputError(f"The pinned date {pin} is outside the range asked for")
            if any(pin in reject for reject in rejects):
                raise InputError(f"The date {pin} is both pinned and rejected")

    @property
    def seeks_story(self) -> bool:
        return is_plain(self.query) if self.match == "auto" else self.match == "story"


@dataclass(frozen=True)
class ComparisonRequest:
    """Two queries' articles, set against each other over time."""

    kind: ClassVar[str] = "comparison"

    query_a: str
    query_b: str
    start: str | None = _start()
    end: str | None = _end()
    sentences: int = option(10, "How many sentences a side.", most=200)
    method: str = option("d-apmrrw", "The plain method is the published one.", choices=("d-apmrrw", "d-apmrrw-plain"))
    device: str = _device()
    match: str = option("exact", _MATCH, choices=("exact", "story"))
    save: str | None = _save()

    def __post_init__(self) -> None:
        parse(self.query_a)
        parse(self.query_b)
        _check_summary(self)
        bounds(self.start, self.end)


@dataclass(frozen=True)
class SuggestionRequest:
    """Further events for a document, led by sentences that are `liked` and `disliked`, or from new articles only."""

    kind: ClassVar[str] = "suggestions"

    timeline: TimelineRequest
    liked: tuple[str, ...] = ()
    disliked: tuple[str, ...] = ()
    arrived_since: datetime | None = None


@dataclass(frozen=True)
class IngestRequest:
    """`columns` and `roles` are as in `ReadOptions`. `names` is the name extractor of a new archive.

    With an `id` for the ingest, a job that is tried again goes on with what its first attempt stored.
    """

    kind: ClassVar[str] = "ingest"

    paths: tuple[str, ...]
    collections: tuple[str, ...] = ()
    columns: dict[str, str] = field(default_factory=dict)
    date_order: DateOrder | None = option(None, "How to read dates such as 03/04/2021.", choices=DATE_ORDERS)
    names: str | None = None
    language: str | None = option(
        None, "The language of articles whose file names none. Otherwise it is detected.", metavar="CODE"
    )
    roles: dict[str, str] = field(default_factory=dict)
    replace: bool = False
    id: str = ""

    @property
    def read_options(self) -> ReadOptions:
        return ReadOptions(self.columns, self.date_order, language=self.language, roles=self.roles)

    def __post_init__(self) -> None:
        check_options(self)
        _ = self.read_options  # It checks itself.
        if not all(name.strip() and name.isprintable() for name in self.collections):
            raise InputError("A collection needs a name, in printable characters")


Request = TimelineRequest | ComparisonRequest | SuggestionRequest | IngestRequest
_KINDS: dict[str, Any] = {request.kind: request for request in get_args(Request)}


def request_to_dict(request: Request | SearchRequest | CountRequest | NamesRequest) -> dict[str, Any]:
    """With every default: msgspec alone leaves out those that the request's own JSON left out."""
    return {"kind": request.kind, **msgspec.json.decode(msgspec.json.encode(asdict(request)))}


def request_from_dict(data: dict[str, Any]) -> Request:
    if not isinstance(data.get("kind"), str) or data["kind"] not in _KINDS:
        raise InputError(f"A request's kind must be one of {', '.join(_KINDS)}")
    if data["kind"] == TimelineRequest.kind:
        data = {"match": "exact"} | data  # Release 1.0 stored none, and knew no other.
    try:
        return msgspec.convert(data, _KINDS[data["kind"]])
    except msgspec.ValidationError as error:
        raise InputError(f"This {data['kind']} request is not valid: {error}") from None


def checked_title(typed: str) -> str:
    if not 1 <= len(title := one_line(typed)) <= LONGEST_TITLE:
        raise FieldError(f"A title must have from 1 to {LONGEST_TITLE} characters, not {len(title)}", "title")
    return title


def _check_summary(request: TimelineRequest | ComparisonRequest) -> None:
    """Its dates may have been typed in words. From here on they are ISO prefixes."""
    check_options(request)
    if request.save is not None:
        checked_title(request.save)
    for name, declared in options_of(request).items():
        if declared.metavar == "DATE" and (typed := getattr(request, name)):
            read = partial(typed_date, field=declared.address_name)
            object.__setattr__(request, name, tuple(map(read, typed)) if declared.is_repeated else read(typed))


def _check_drops(request: SearchRequest | TimelineRequest, seeks_story: bool) -> None:
    if (request.drop_terms or request.drop_articles) and not seeks_story:
        raise InputError("Only a story can drop a term or an article. In an exact query, write -word or -id:ID")


def bounds(start: str | None, end: str | None, field: str = "to") -> Bounds:
    """`field` is what the end is called where it was typed."""
    first, last = (Period.parse(date) if date else None for date in (start, end))
    if first and last and first.first > last.last:
        raise FieldError(f"The range from {first} to {last} ends before it starts", field)
    return Bounds(first, last)
