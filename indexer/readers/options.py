"""What the user can tell the readers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

from indexer.errors import InputError

DateOrder = Literal["day-first", "month-first"]

FIELDS = ("id", "title", "text", "published", "source", "section", "url", "collections")
_OTHER_NAMES = {"article_id": "id", "headline": "title", "body": "text", "date": "published", "link": "url"}


@dataclass(frozen=True, slots=True)
class ReadOptions:
    """`columns` maps a field to the file's column or key, and `date_order` settles dates such as 03/04/2021.

    `verbatim` leaves each record's text as given, so that offsets into it hold for the file too.
    """

    columns: Mapping[str, str] = field(default_factory=dict)
    date_order: DateOrder | None = None
    verbatim: bool = False

    def __post_init__(self) -> None:
        if self.date_order not in (None, *get_args(DateOrder)):
            raise InputError(f"{self.date_order!r} is not a date order: choose day-first or month-first")
        object.__setattr__(self, "columns", {_field(name): column for name, column in self.columns.items()})


def _field(name: str) -> str:
    plain = name.strip().lower()
    if plain not in FIELDS and plain not in _OTHER_NAMES:
        raise InputError(f"{name!r} is not a field that a column can be mapped to: choose from {', '.join(FIELDS)}")
    return _OTHER_NAMES.get(plain, plain)
