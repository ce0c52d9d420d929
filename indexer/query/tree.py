"""What a query means, whatever the store."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum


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
    """Folded words in a row, in the title or the text. They match by stem, or as written if the last is a prefix."""

    words: tuple[str, ...]
    is_prefix: bool = False
    title_only: bool = False


@dataclass(frozen=True, slots=True)
class Labelled:
    """The whole value matches, whatever its case and accents."""

    label: Label
    value: str


@dataclass(frozen=True, slots=True)
class HasId:
    id: str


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
class ArrivedSince:
    """The article was stored at this moment or later. One that was stored in format 1 never matches."""

    moment: datetime


@dataclass(frozen=True, slots=True)
class And:
    parts: tuple[Query, ...]


@dataclass(frozen=True, slots=True)
class Or:
    parts: tuple[Query, ...]


@dataclass(frozen=True, slots=True)
class Not:
    part: Query


Query = Everything | Phrase | Labelled | HasId | Among | Dated | ArrivedSince | And | Or | Not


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
