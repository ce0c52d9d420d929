"""The few events that are so well known by their day that a text may never give the year. `famous.toml` lists them."""

import datetime
import functools
from importlib import resources

import msgspec

from indexer.languages.dates.named_days.naming import Naming
from indexer.periods import Period

_REACH = 2000  # Characters.


class FamousEvent(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    day: datetime.date
    nouns: str
    marks: tuple[str, ...]
    places: str = ""
    short: tuple[str, ...] = ()
    by_default: bool = False

    @property
    def period(self) -> Period:
        return Period.of(self.day.year, self.day.month, self.day.day)

    def precedes(self, now: Period | None) -> bool:
        return not now or self.period.first <= now.last

    def marks_in(self, text: str) -> int:
        """`text` is in lower case."""
        return sum(mark in text for mark in self.marks)

    def closeness(self, text: str, position: int) -> int:
        """More the nearer one of its marks stands to a place in the text, and 0 with none in reach."""
        start, end = max(position - _REACH, 0), position + _REACH
        places = [text.rfind(mark, start, position) for mark in self.marks]
        places += [text.find(mark, position, end) for mark in self.marks]
        return max((_REACH - abs(place - position) for place in places if place >= 0), default=0)

    def is_called(self, naming: Naming) -> bool:
        return (naming.is_aftermath and self.by_default) or naming.noun in self.nouns.split()

    def is_elsewhere(self, naming: Naming) -> bool:
        return bool(naming.names) and naming.names.isdisjoint(" ".join((self.places, *self.marks)).split())


@functools.cache
def famous_events() -> list[FamousEvent]:
    table = (resources.files(__package__) / "famous.toml").read_bytes()
    return msgspec.toml.decode(table, type=dict[str, list[FamousEvent]])["event"]
