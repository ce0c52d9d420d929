"""What a query means, whatever the store."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum


class Label(StrEnum):
    """The fields that hold whole values, to filter and to count by."""

    SOURCE = "source"
    SECTION = "section"
    COLLECTION = "collection"
    NAME = "name"
    NAME_FORM = "name_form"  # A name, its type and one way that it is written, with tabs between. Only for counting.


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
class Dated:
    """A date of the article lies wholly within these day numbers."""

    clock: Clock
    first: int = -(10**7)
    last: int = 10**7


@dataclass(frozen=True, slots=True)
class And:
    parts: tuple[Query, ...]


@dataclass(frozen=True, slots=True)
class Or:
    parts: tuple[Query, ...]


@dataclass(frozen=True, slots=True)
class Not:
    part: Query


Query = Everything | Phrase | Labelled | HasId | Dated | And | Or | Not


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
