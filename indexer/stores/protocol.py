"""What Timeloom needs of a store. Both protocols may be used from many threads and processes at once."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from indexer.periods import Period, Precision
from indexer.query.terms import Fuzzy, Wildcard
from indexer.query.tree import Clock, Label, Query
from indexer.records import IndexedArticle

Document = dict[str, Any]
Changes = Mapping[str, Callable[[IndexedArticle], IndexedArticle]]  # By id.
OnProgress = Callable[[float], None]  # Takes the part that is done, from 0 to 1.


class Known(NamedTuple):
    """Enough of a stored article to recognise it, and its earlier versions."""

    digests: tuple[str, ...]
    collections: tuple[str, ...]


class Statistics(NamedTuple):
    """`mean_length` counts the words of title and text. It is None for an empty archive, or one in format 1."""

    articles: int
    mean_length: float | None


class Ledger(Protocol):
    """JSON documents that live with an archive: its settings, its jobs and its saved work."""

    @property
    def is_read_only(self) -> bool:
        """Whether it is known beforehand that a write would be refused."""

    def get(self, kind: str, key: str) -> Document | None: ...

    def update(self, kind: str, key: str, change: Callable[[Document | None], Document | None]) -> Document | None:
        """Replace a document by `change(document)` in one atomic step; None is no document. `change` may run twice."""

    def items(self, kind: str) -> Iterator[tuple[str, Document]]:
        """In the order of their keys."""

    def kinds(self) -> list[str]: ...


class Store(Protocol):
    """The articles of one archive. What a write has stored is visible to every read after it.

    A write stores each article whole or not at all, but one that fails may have stored a part of its batch.
    An archive in an older format is read as it is, and any write of articles migrates it first.
    """

    @property
    def location(self) -> str:
        """For people to read, so without secrets."""

    @property
    def ledger(self) -> Ledger: ...

    @property
    def format_version(self) -> int:
        """Of the articles, at this moment: another process may migrate them."""

    def migrate(self, on_progress: OnProgress) -> None:
        """Bring the articles to the newest format. They can be read throughout, and after a kill at any moment."""

    def revision(self) -> str:
        """Changes whenever the articles do."""

    def known(self, ids: Collection[str]) -> dict[str, Known]:
        """Those of the ids that are taken."""

    def suffixed_ids(self, ids: Collection[str], most: int) -> dict[str, list[str]]:
        """For each of the ids that has any, up to `most` of those that add `~` and eight characters to it, in order."""

    def insert(self, articles: Sequence[IndexedArticle]) -> list[bool]:
        """Store each article unless its id is taken, and say for each whether it was stored."""

    def update(self, changes: Changes) -> None:
        """Replace each article that exists by `change(article)`, atomically. A change keeps the id; it may rerun."""

    def rebuild_word_index(self, on_progress: OnProgress) -> None:
        """Split, fold and stem every article anew. All stay searchable, even if it is interrupted."""

    def remove(self, query: Query) -> int: ...

    def count(self, query: Query) -> int: ...

    def count_each(self, query: Query, filters: Sequence[Query]) -> list[int]:
        """How many of the query's articles pass each filter on labels. The query is matched only once."""

    def ids(self, query: Query, *, newest_first: bool = False, offset: int = 0, limit: int | None = None) -> list[str]:
        """By publication date, then id. An undated article counts as the oldest; `newest_first` reverses it all."""

    def each_id(self, query: Query) -> Iterator[str]:
        """In the store's own order, and only a few in memory at a time. The archive may be changed meanwhile."""

    def get(self, ids: Sequence[str]) -> list[IndexedArticle]:
        """In the order given, without those that are missing. Collections are sorted."""

    def texts(self, ids: Sequence[str]) -> dict[str, tuple[str, str]]:
        """The title and text of each that exists. It is several times as quick as `get`."""

    def is_used(self, label: Label) -> bool:
        """Whether any article has a value for it."""

    def tally(self, query: Query, label: Label, limit: int, *, prefix: str = "") -> dict[str, int]:
        """The matching articles that have each value, most first and then by value.

        `prefix` keeps only the values that start exactly so, in case too.
        """

    def spelling(self, label: Label, value: str) -> str | None:
        """The value in the case and accents that most articles have, if any has it."""

    def histogram(self, query: Query, clock: Clock, precision: Precision) -> dict[Period, int]:
        """The matching articles that have a date within each day, month or year, in order of time."""

    def statistics(self) -> Statistics: ...

    def languages(self) -> list[str]:
        """The codes of the articles' languages, in order. Those of removed articles may be among them.

        It takes no longer in a large archive. `tally` counts their articles. Format 1 has none.
        """

    def frequencies(self, stems: Collection[str]) -> dict[str, int]:
        """How many articles have each stem in their title or text. It is 0 for a stem that none has.

        Here and in `best`, a stem of another language than English goes through `index_stems.tagged`, and is found only
        in that language's articles. Every article, whatever its language, also has its English stems.
        """

    def vocabulary(self, term: Wildcard | Fuzzy, limit: int) -> list[str]:
        """Up to `limit` of the words that a term stands for, in order. Words of removed articles may be among them."""

    def best(self, weights: Mapping[str, float], within: Query, limit: int) -> list[str]:
        """The ids of the matching articles that hold a stem of positive weight, by score and then as `ids` has them.

        The score is the sum of the weights of an article's stems, where a stem in the title counts twice, times
        BM25's length factor for a word that occurs once. In format 1, which has no lengths, that factor is 1.
        """

    def each_best(self, weights: Mapping[str, float], within: Query, limit: int) -> Iterator[str]:
        """As `best`, for a caller that may stop early: the long tail is listed only when it is reached."""

    def close(self) -> None: ...


def add_if_missing(ledger: Ledger, kind: str, key: str, document: Document) -> Document | None:
    """Give the document that the ledger then has."""
    return ledger.update(kind, key, lambda present: document if present is None else present)
