"""What is read, and what is stored. Every offset counts characters of `Article.text`."""

import hashlib
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from json.encoder import encode_basestring_ascii
from operator import attrgetter
from typing import NamedTuple

from indexer.periods import Period

# Stored articles are recognised and named by the digest of these fields, so neither they nor the hash may ever change.
DIGESTED = ("title", "text", "published", "source", "section", "url")
_digested = attrgetter(*DIGESTED)


class Reading(NamedTuple):
    """The `id` and `digest` of the article that an earlier release read from a record."""

    id: str
    digest: str


@dataclass(frozen=True, slots=True)
class Article:
    """An article as a reader gives it. The stores and the API take their fields from here.

    `id` is the file's own, or empty where the file has none. `fields` are the file's other columns, by name.
    A reader that now makes something better of a record lists its `former_readings`, the oldest first.
    `language` is an ISO 639-1 code. Where neither the file nor the user gives one, ingest sets `language_detected`.
    """

    text: str
    id: str = ""
    title: str = ""
    published: Period | None = None
    source: str = ""
    section: str = ""
    url: str = ""
    collections: tuple[str, ...] = ()
    author: str = ""
    language: str = ""
    fields: dict[str, str] = field(default_factory=dict, hash=False)
    former_readings: tuple[Reading, ...] = ()
    language_detected: bool = False

    @property
    def digest(self) -> str:
        """Tells one content from another."""
        content = ", ".join([encode_basestring_ascii(str(value or "")) for value in _digested(self)])
        return hashlib.blake2b(f"[{content}]".encode(), digest_size=10).hexdigest()  # As `json.dumps`, but quicker.

    @property
    def digests(self) -> tuple[str, ...]:
        """Its own, and then those of its former readings."""
        return self.digest, *(reading.digest for reading in self.former_readings)


class Excerpt(Article):
    """A part of the article that has its id, such as the snippet of an exported hit."""

    __slots__ = ()


class Arrival(NamedTuple):
    """The id of the ingest that stored an article, and the moment at which it did."""

    ingest: str
    time: datetime


class Version(NamedTuple):
    """An article as it was until an ingest replaced it."""

    article: Article
    replaced: Arrival | None


class DroppedVersion(NamedTuple):
    """A version that an ingest was asked to drop. Nothing shows it: it is only there for undoing that ingest."""

    version: Version
    ingest: str


class Span(NamedTuple):
    start: int
    end: int


class DateMention(NamedTuple):
    """The words from `start` to `end` name this period."""

    start: int
    end: int
    period: Period


class NameMention(NamedTuple):
    """The words from `start` to `end` are `name` or a short form of it. `type` is empty where it is unknown."""

    start: int
    end: int
    name: str
    type: str = ""


@dataclass(frozen=True, slots=True)
class IndexedArticle:
    """An article with all that ingest found in it, each kind in the order of the text.

    An article that was stored in format 1 has no `arrival`. `earlier_versions` has the oldest first. `added_by`
    names the ingest that gave each detail, such as an author, which the article did not arrive with.
    """

    article: Article
    sentences: tuple[Span, ...]
    dates: tuple[DateMention, ...]
    names: tuple[NameMention, ...] = ()
    arrival: Arrival | None = field(default=None, compare=False)
    earlier_versions: tuple[Version, ...] = ()
    dropped_versions: tuple[DroppedVersion, ...] = field(default=(), repr=False)
    added_by: dict[str, str] = field(default_factory=dict, compare=False, repr=False)


class Trouble(StrEnum):
    FAILED = "failed"  # A record or a file that could not be read. Ingest goes on, and ends with an error.
    EMPTY = "empty"  # A row or an article with neither title nor text.
    BAD_DATE = "bad date"  # An article that is kept undated, since its date field could not be read.
    NOTE = "note"  # Anything else that the user should be told.


class Notice(NamedTuple):
    """What a reader says of something that did not become a whole article. `place` is a file and a line."""

    trouble: Trouble
    place: str
    message: str = ""
