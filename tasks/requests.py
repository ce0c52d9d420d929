"""The long work that can be asked of an archive. A request is checked when it is made, and travels as JSON."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, get_args

import msgspec

from indexer.errors import InputError
from indexer.periods import Period
from indexer.query.parser import parse
from indexer.readers.options import DateOrder
from summarizer.corpus import Bounds

TIMELINE_METHODS = ("hetertls", "datewise")
COMPARISON_METHODS = ("d-apmrrw", "d-apmrrw-plain")
PRECISIONS = ("auto", "day", "month", "year")
ENCODERS = ("cnn-lstm", "transformer")
KERNELS = ("torch", "dgl")
DEVICES = ("auto", "cpu", "cuda")
DATE_ORDERS = get_args(DateOrder)
MOST_DATES = 500
MOST_SENTENCES_PER_DATE = 20
MOST_SENTENCES_PER_SIDE = 200


@dataclass(frozen=True)
class TimelineRequest:
    """With no `dates`, the length follows the material."""

    kind: ClassVar[str] = "timeline"

    query: str
    start: str | None = None
    end: str | None = None
    dates: int | None = None
    sentences: int = 1
    method: str = "hetertls"
    pins: tuple[str, ...] = ()
    rejects: tuple[str, ...] = ()
    precision: str = "auto"
    encoder: str = "cnn-lstm"
    kernel: str = "torch"
    device: str = "auto"

    def __post_init__(self) -> None:
        parse(self.query)
        _check_count("dates", self.dates, MOST_DATES)
        _check_count("sentences", self.sentences, MOST_SENTENCES_PER_DATE)
        _check_choices(
            self, method=TIMELINE_METHODS, precision=PRECISIONS, encoder=ENCODERS, kernel=KERNELS, device=DEVICES
        )
        within, rejects = bounds(self.start, self.end), [Period.parse(reject) for reject in self.rejects]
        for pin in map(Period.parse, self.pins):
            if pin not in within:
                raise InputError(f"The pinned date {pin} is outside the range asked for")
            if any(pin in reject for reject in rejects):
                raise InputError(f"The date {pin} is both pinned and rejected")


@dataclass(frozen=True)
class ComparisonRequest:
    kind: ClassVar[str] = "comparison"

    query_a: str
    query_b: str
    start: str | None = None
    end: str | None = None
    sentences: int = 10
    method: str = "d-apmrrw"
    device: str = "auto"

    def __post_init__(self) -> None:
        parse(self.query_a)
        parse(self.query_b)
        bounds(self.start, self.end)
        _check_count("sentences", self.sentences, MOST_SENTENCES_PER_SIDE)
        _check_choices(self, method=COMPARISON_METHODS, device=DEVICES)


@dataclass(frozen=True)
class IngestRequest:
    """`columns` maps a field to the files' own name for it. `names` is the name extractor of a new archive."""

    kind: ClassVar[str] = "ingest"

    paths: tuple[str, ...]
    collections: tuple[str, ...] = ()
    columns: dict[str, str] = field(default_factory=dict)
    date_order: DateOrder | None = None
    names: str | None = None

    def __post_init__(self) -> None:
        if self.date_order is not None:
            _check_choices(self, date_order=DATE_ORDERS)
        if not all(name.strip() and name.isprintable() for name in self.collections):
            raise InputError("A collection needs a name, in printable characters")


Request = TimelineRequest | ComparisonRequest | IngestRequest
_KINDS: dict[str, Any] = {request.kind: request for request in (TimelineRequest, ComparisonRequest, IngestRequest)}


def request_to_dict(request: Request) -> dict[str, Any]:
    return {"kind": request.kind, **msgspec.json.decode(msgspec.json.encode(request))}


def request_from_dict(data: dict[str, Any]) -> Request:
    if not isinstance(data.get("kind"), str) or data["kind"] not in _KINDS:
        raise InputError(f"A request's kind must be one of {', '.join(_KINDS)}")
    try:
        return msgspec.convert(data, _KINDS[data["kind"]])
    except msgspec.ValidationError as error:
        raise InputError(f"This {data['kind']} request is not valid: {error}") from None


def bounds(start: str | None, end: str | None) -> Bounds:
    first, last = (Period.parse(date) if date else None for date in (start, end))
    if first and last and first.first > last.last:
        raise InputError(f"The range from {first} to {last} ends before it starts")
    return Bounds(first, last)


def _check_count(name: str, count: int | None, most: int) -> None:
    if count is not None and not 1 <= count <= most:
        raise InputError(f"The number of {name} must be from 1 to {most}, not {count}")


def _check_choices(request: object, **choices: Sequence[str]) -> None:
    for name, allowed in choices.items():
        if (value := getattr(request, name)) not in allowed:
            raise InputError(f"The {name.replace('_', ' ')} must be one of {', '.join(allowed)}, not {value!r}")
