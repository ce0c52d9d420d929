"""What is read, and what is stored. Every offset counts characters of `Article.text`."""

import hashlib
import json
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from indexer.periods import Period


@dataclass(frozen=True, slots=True)
class Article:
    """An article as a reader gives it. `id` is the file's own, or empty where the file has none."""

    text: str
    id: str = ""
    title: str = ""
    published: Period | None = None
    source: str = ""
    section: str = ""
    url: str = ""
    collections: tuple[str, ...] = ()

    @property
    def digest(self) -> str:
        """Tells one content from another, whatever its id and collections."""
        content = [self.title, self.text, str(self.published or ""), self.source, self.section, self.url]
        return hashlib.blake2b(json.dumps(content).encode(), digest_size=10).hexdigest()


def id_suffix(digest: str) -> str:
    """What is added to an article's id when another article has it."""
    return f"~{digest[:8]}"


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
    """An article with all that ingest found in it, each kind in the order of the text."""

    article: Article
    sentences: tuple[Span, ...]
    dates: tuple[DateMention, ...]
    names: tuple[NameMention, ...] = ()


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
