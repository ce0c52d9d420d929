"""What a query means, whatever the store."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from indexer.periods import Precision
from indexer.query.terms import Stemmed, Term, Wildcard, Written


class Label(StrEnum):
    """Whole values to filter and count by. A label that is named after a field of `Article` holds that field."""

    SOURCE = "source"
    SECTION = "section"
    COLLECTION = "collection"
    NAME = "name"
    NAME_FORM = "name_form"  # A name, its type and one way that it is written, with tabs between. Only for counting.
    AUTHOR = "author"
    LANGUAGE = "language"
    FIELD = "field"  # Each of `Article.fields`, as `field_value` writes it.
    FIELD_NAME = "field_name"
    INGEST = "ingest"


def field_value(name: str, value: str = "") -> str:
    """All of a file's columns share one label, so no number of them grows a schema. With no value, it is a prefix."""
    return f"{name.replace('=', ' ')}={value}"


class Clock(StrEnum):
    """The two kinds of date that an article has."""

    PUBLISHED = "published"
    EVENT = "event"


@dataclass(frozen=True, slots=True)
class Everything:
    pass


@dataclass(frozen=True, slots=True)
class Phrase:
    """Folded words in a row, in the title or the text. They match by stem, or as written if the last is a prefix.

    `also` are other spellings that count as well, such as "US" for "U.S.". `former` takes its place in format 1,
    where release 1.0 made other words of the same text.
    """

    words: tuple[str, ...]
    is_prefix: bool = False
    title_only: bool = False
    also: tuple[Wording, ...] = ()
    former: Wording | None = None

    @property
    def terms(self) -> tuple[Term, ...]:
        if self.is_prefix:
            return *map(Written, self.words[:-1]), Wildcard(f"{self.words[-1]}*")
        return tuple(map(Stemmed, self.words))


@dataclass(frozen=True, slots=True)
class Pattern:
    """A phrase of any terms."""

    terms: tuple[Term, ...]
    title_only: bool = False
    also: tuple[Wording, ...] = ()
    former: Wording | None = None


Wording = Phrase | Pattern


@dataclass(frozen=True, slots=True)
class Near:
    """One wording of each side, in any order, with at most `distance` other words between the first and the last."""

    sides: tuple[tuple[Wording, ...], ...]
    distance: int

    @property
    def title_only(self) -> bool:
        return any(wording.title_only for side in self.sides for wording in side)


class Choice(NamedTuple):
    """Any of these, at one place."""

    stems: tuple[str, ...] = ()
    words: tuple[str, ...] = ()


Side = tuple[tuple[Choice, ...], ...]  # Any of these rows, which are all of one length.


@dataclass(frozen=True, slots=True)
class Window:
    """A `Near` or a `Pattern` in the words of one archive. No two of its sides share a word."""

    sides: tuple[Side, ...]
    distance: int
    title_only: bool


@dataclass(frozen=True, slots=True)
class Labelled:
    """The whole value matches, whatever its case and accents."""

    label: Label
    value: str


@dataclass(frozen=True, slots=True)
class LabelStarting:
    label: Label
    prefix: str


@dataclass(frozen=True, slots=True)
class HasId:
    id: str


@dataclass(frozen=True, slots=True)
class IdStarting:
    prefix: str


@dataclass(frozen=True, slots=True)
class Among:
    """Any of these ids. Unlike an `Or` of `HasId`, it may hold as many as a story has."""

    ids: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Dated:
    """A date of the article lies wholly within these day numbers."""

    clock: Clock
    first: int = -(10**7)
    last: int = 10**7


@dataclass(frozen=True, slots=True)
class DatedTo:
    """The article has a date that is at least as precise as a day, a month or a year."""

    clock: Clock
    precision: Precision


@dataclass(frozen=True, slots=True)
class ArrivedSince:
    """The article was stored at this moment or later. One that was stored in format 1 never matches."""

    moment: datetime


@dataclass(frozen=True, slots=True)
class Drawn:
    """About this share of the articles, by a lot that only their ids decide. So every store draws the same ones."""

    share: float


@dataclass(frozen=True, slots=True)
class And:
    parts: tuple[Query, ...]


@dataclass(frozen=True, slots=True)
class Or:
    parts: tuple[Query, ...]


@dataclass(frozen=True, slots=True)
class Not:
    part: Query


Filter = Labelled | LabelStarting | HasId | IdStarting | Among | Dated | DatedTo | ArrivedSince | Drawn
Query = Everything | Phrase | Pattern | Near | Window | Filter | And | Or | Not


def all_of(parts: Sequence[Query]) -> Query:
    return parts[0] if len(parts) == 1 else And(tuple(parts))


def any_of(parts: Sequence[Query]) -> Query:
    return parts[0] if len(parts) == 1 else Or(tuple(parts))


def spellings(wording: Wording) -> tuple[Wording, ...]:
    """Its own first, and none with others of its own."""
    return (replace(wording, also=()), *wording.also) if wording.also else (wording,)


def in_format_1(leaf: Query) -> Query:
    """In the words that release 1.0 indexed."""
    if isinstance(leaf, Near):
        return replace(leaf, sides=tuple(tuple(each.former or each for each in side) for side in leaf.sides))
    return leaf.former or leaf if isinstance(leaf, Wording) else leaf


def leaves(query: Query) -> list[Query]:
    return [*wanted(query), *wanted(query, negated=True)]


def with_leaves(query: Query, change: Callable[[Query], Query]) -> Query:
    match query:
        case And(parts) | Or(parts):
            return type(query)(tuple(with_leaves(part, change) for part in parts))
        case Not(part):
            return Not(with_leaves(part, change))
    return change(query)


def wanted(query: Query, negated: bool = False) -> Iterator[Query]:
    """The leaves that a query asks for, without those that it rules out."""
    match query:
        case And(parts) | Or(parts):
            for part in parts:
                yield from wanted(part, negated)
        case Not(part):
            yield from wanted(part, not negated)
        case _ if not negated:
            yield query
