"""What a date phrase says by itself, before the publication date or the text around it fills in the rest."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from indexer.periods import Period, Precision


class Anchor(Enum):
    NOW = auto()  # The time of writing: "yesterday", "last March".
    THEN = auto()  # The date that the text has reached: "the next day", "that March".


@dataclass(frozen=True, slots=True)
class Shift:
    """So many days, months, years or decades from an anchor: "two days later" is 2 days from THEN."""

    anchor: Anchor
    count: int
    unit: Precision


@dataclass(frozen=True, slots=True)
class Pointer:
    """Picks the occurrence before (-1), around (0) or after (1) an anchor: the "last" of "last Friday"."""

    anchor: Anchor
    direction: int


@dataclass(frozen=True, slots=True)
class Weekday:
    """Monday is 0. `week` counts weeks from the time of writing: "Tuesday last week" has -1."""

    weekday: int
    pointer: Pointer | None = None
    week: int | None = None


@dataclass(frozen=True, slots=True)
class Yearless:
    """A month, or a day of it. The year may follow from a weekday, a pointer or a shift ("May of that year")."""

    month: int
    day: int | None = None
    weekday: int | None = None
    pointer: Pointer | None = None
    year: Shift | None = None


@dataclass(frozen=True, slots=True)
class Monthless:
    """A day of a month that is left unsaid: "on the 14th"."""

    day: int


Expression = Period | Shift | Weekday | Yearless | Monthless


class Phrase(NamedTuple):
    start: int
    end: int
    expression: Expression
