"""Storing what the readers give, once each, and accounting for every record."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from indexer.analysis import analyse_all
from indexer.records import Article, IndexedArticle, Notice, Trouble, id_suffix
from indexer.stores.batches import batches
from indexer.stores.protocol import Store

_LOOKUP_BATCH = 200
_NOTICES_KEPT = 100  # Of each kind. The counts are always whole.


@dataclass(frozen=True)
class IngestReport:
    """`renamed` and `bad_dates` count articles that were kept: under a suffixed id, and without a date."""

    stored: int = 0
    present: int = 0
    empty: int = 0
    failed: int = 0
    renamed: int = 0
    bad_dates: int = 0
    notices: list[Notice] = field(default_factory=list)

    def __str__(self) -> str:
        return f"{self.stored} stored, {self.present} already present, {self.empty} empty, {self.failed} failed"

    def __add__(self, other: "IngestReport") -> "IngestReport":
        return IngestReport(**{name: value + getattr(other, name) for name, value in vars(self).items()})

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"notices": [notice._asdict() for notice in self.notices]}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "IngestReport":
        notices = [Notice(Trouble(item["trouble"]), item["place"], item["message"]) for item in data["notices"]]
        return replace(cls(**data), notices=notices)


class Ingest:
    """One run over a stream of records. Each batch is stored whole, so a run can be interrupted and repeated."""

    def __init__(self, store: Store, names: str, on_progress: Callable[[int], None]) -> None:
        self._store, self._names, self._on_progress = store, names, on_progress
        self._stored = self._present = self._renamed = 0
        self._troubles: Counter[Trouble] = Counter()
        self._notices: list[Notice] = []

    def run(self, records: Iterable[Article | Notice], collections: Sequence[str] = ()) -> IngestReport:
        for batch in analyse_all(self._unseen(self._articles(records, collections)), self._names):
            self._insert(batch)
            self._on_progress(self._stored + self._present)
        return IngestReport(
            stored=self._stored,
            present=self._present,
            empty=self._troubles[Trouble.EMPTY],
            failed=self._troubles[Trouble.FAILED],
            renamed=self._renamed,
            bad_dates=self._troubles[Trouble.BAD_DATE],
            notices=self._notices,
        )

    def _articles(self, records: Iterable[Article | Notice], collections: Sequence[str]) -> Iterator[Article]:
        for record in records:
            if isinstance(record, Notice):
                self._notice(record)
            else:
                yield replace(record, id=record.id or record.digest, collections=(*record.collections, *collections))

    def _unseen(self, articles: Iterator[Article]) -> Iterator[Article]:
        """Looking before analysing makes a repeated ingest quick."""
        for batch in batches(articles, _LOOKUP_BATCH):
            yield from itertools.compress(batch, self._free_ids(batch))
            self._on_progress(self._stored + self._present)

    def _insert(self, batch: list[IndexedArticle]) -> None:
        """An id may be taken at any moment, by this run or another, so each refusal is looked at again."""
        ids = [indexed.article.id for indexed in batch]
        while batch:
            attempts = [
                replace(item, article=replace(item.article, id=id_)) for item, id_ in zip(batch, ids, strict=True)
            ]
            refused = []
            for indexed, article_id, is_stored in zip(batch, ids, self._store.insert(attempts), strict=True):
                if is_stored:
                    self._count_stored(indexed.article.id, article_id)
                else:
                    refused.append(indexed)
            free_ids = self._free_ids([indexed.article for indexed in refused]) if refused else []
            batch, ids = list(itertools.compress(refused, free_ids)), list(filter(None, free_ids))

    def _free_ids(self, articles: list[Article]) -> list[str]:
        """The id under which to store each article. One that is stored already gets none, and joins its collections."""
        digests = [article.digest for article in articles]
        choices = [(a.id, a.id + id_suffix(digest), digest) for a, digest in zip(articles, digests, strict=True)]
        known = self._store.known({choice for ids in choices for choice in ids[:2]})
        joining: defaultdict[str, set[str]] = defaultdict(set)
        free_ids = []
        for article, (own, suffixed, digest) in zip(articles, choices, strict=True):
            present = next((id_ for id_ in (own, suffixed) if id_ in known and known[id_].digest == digest), None)
            if present:
                self._present += 1
                if missing := set(article.collections) - set(known[present].collections):
                    joining[present] |= missing
            free_id = next((id_ for id_ in (own, suffixed) if id_ not in known), "")
            if not present and not free_id:
                self._notice(Notice(Trouble.FAILED, f"id {own}", f"other articles have both this id and {suffixed}"))
            free_ids.append("" if present else free_id)
        if joining:
            self._store.add_to_collections(joining)
        return free_ids

    def _count_stored(self, own_id: str, stored_id: str) -> None:
        self._stored += 1
        if stored_id != own_id:
            self._renamed += 1
            self._notice(Notice(Trouble.NOTE, f"id {own_id}", f"another article has it, so this one is {stored_id}"))

    def _notice(self, notice: Notice) -> None:
        self._troubles[notice.trouble] += 1
        if self._troubles[notice.trouble] <= _NOTICES_KEPT:
            self._notices.append(notice)
