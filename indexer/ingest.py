"""Storing what the readers give, once each, and accounting for every record."""

import contextlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, datetime
from typing import Any

from indexer.analysis import analyse_all
from indexer.detector import Detector
from indexer.errors import ArchiveError
from indexer.garbage import collector_paused
from indexer.identity import Place, Registrar, Status, own_id
from indexer.journal import IngestState, Journal, PastIngest, new_ingest_id
from indexer.namesakes import ids_for
from indexer.query.tree import Label, Labelled
from indexer.records import Arrival, Article, IndexedArticle, Notice, Trouble
from indexer.stores.batches import batches
from indexer.stores.protocol import Store

_LOOKUP_BATCH = 200
_NOTICES_KEPT = 100  # Of each kind. The counts are always whole.


@dataclass(frozen=True)
class IngestReport:
    """Of the `stored` articles, some may be `corrected` (a later version), `renamed` (given a suffixed id) or kept
    without their `bad_dates`. One that was repaired counts as `present`, and has a notice. `id` is what `undo` takes.
    """

    stored: int = 0
    present: int = 0
    empty: int = 0
    failed: int = 0
    renamed: int = 0
    bad_dates: int = 0
    notices: list[Notice] = field(default_factory=list)
    corrected: int = 0
    id: str = field(default="", compare=False)

    def __str__(self) -> str:
        return f"{self.stored} stored, {self.present} already present, {self.empty} empty, {self.failed} failed"

    def __add__(self, other: "IngestReport") -> "IngestReport":
        sums = {name: value + getattr(other, name) for name, value in vars(self).items() if name != "id"}
        return IngestReport(**sums)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"notices": [notice._asdict() for notice in self.notices]}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "IngestReport":
        notices = [Notice(Trouble(item["trouble"]), item["place"], item["message"]) for item in data["notices"]]
        return replace(cls(**data), notices=notices)


class Ingest:
    """One run over a stream of records. Each article is stored whole, so a run can be interrupted and repeated.

    A run with the `ingest_id` of an interrupted one goes on with it.
    """

    def __init__(
        self,
        store: Store,
        names: str,
        on_progress: Callable[[int], None],
        *,
        ingest_id: str = "",
        drops_earlier: bool = False,
    ) -> None:
        self._store, self._names, self._on_progress = store, names, on_progress
        self._id = ingest_id or new_ingest_id()
        self._journal = Journal(store.ledger)
        self._registrar = Registrar(store, names, self._id, drops_earlier=drops_earlier)
        self._stored = self._present = self._renamed = self._corrected = 0
        self._troubles: Counter[Trouble] = Counter()
        self._kept: Counter[Trouble] = Counter()
        self._notices: list[Notice] = []

    def run(
        self, records: Iterable[Article | Notice], collections: Sequence[str] = (), files: str = ""
    ) -> IngestReport:
        """`files` says in the journal what was read."""
        self._begin(files, tuple(collections))
        try:
            unseen = self._unseen(self._articles(records, collections))
            for batch in analyse_all(Detector(self._store).with_languages(unseen), self._names):
                self._insert(batch)
        except BaseException:
            with contextlib.suppress(ArchiveError):
                self._record(IngestState.STOPPED)
            raise
        self._record(IngestState.FINISHED)
        return IngestReport(
            stored=self._past.stored,
            present=self._past.present,
            empty=self._troubles[Trouble.EMPTY],
            failed=self._troubles[Trouble.FAILED],
            renamed=self._renamed,
            bad_dates=self._troubles[Trouble.BAD_DATE],
            notices=self._notices,
            corrected=self._corrected,
            id=self._id,
        )

    def _begin(self, files: str, collections: tuple[str, ...]) -> None:
        now, earlier = datetime.now(UTC), self._journal.find(self._id)
        started = earlier.started if earlier else now
        self._past = PastIngest(self._id, files, collections, started, now, IngestState.UNFINISHED, 0, 0)
        self._stored_earlier = self._store.count(Labelled(Label.INGEST, self._id)) if earlier else 0
        self._record(IngestState.UNFINISHED)

    def _record(self, state: IngestState, claimed: Iterable[tuple[str, Article]] = ()) -> None:
        """What an interrupted run had stored, this one finds present."""
        stored, present = self._stored + self._stored_earlier, max(0, self._present - self._stored_earlier)
        self._past = replace(self._past, updated=datetime.now(UTC), state=state, stored=stored, present=present)
        self._journal.write(self._past, claimed)

    def _articles(self, records: Iterable[Article | Notice], collections: Sequence[str]) -> Iterator[Article]:
        for record in records:
            if isinstance(record, Notice):
                self._notice(record)
            elif record.id and not collections:
                yield record
            else:
                yield replace(record, id=own_id(record), collections=(*record.collections, *collections))

    def _unseen(self, articles: Iterator[Article]) -> Iterator[Article]:
        """Those that need analysis. Looking them up first makes a repeated ingest quick."""
        for batch in batches(articles, _LOOKUP_BATCH):
            placed = list(zip(batch, self._registrar.locate(batch), strict=True))
            self._account([(article, place) for article, place in placed if place.status is Status.PRESENT])
            yield from (article for article, place in placed if place.status is not Status.PRESENT)

    def _insert(self, batch: list[IndexedArticle]) -> None:
        arrival = Arrival(self._id, datetime.now(UTC))
        with collector_paused():
            places = self._registrar.store_once([replace(indexed, arrival=arrival) for indexed in batch])
        self._account([(indexed.article, place) for indexed, place in zip(batch, places, strict=True)])

    def _account(self, placed: Sequence[tuple[Article, Place]]) -> None:
        for article, place in placed:
            self._count(article, place)
        if placed:
            met = (pair for pair in placed if pair[1].status not in (Status.NEW, Status.NO_FREE_ID))
            self._record(IngestState.UNFINISHED, [(place.id, article) for article, place in met])
        self._on_progress(self._stored + self._present)

    def _count(self, article: Article, place: Place) -> None:
        asked, given = f"id {article.id}", f"id {place.id}"
        match place.status:
            case Status.NEW:
                self._stored += 1
                if place.id != article.id:
                    self._renamed += 1
                    self._notice(Notice(Trouble.NOTE, asked, f"another article has it, so this one is {place.id}"))
            case Status.CORRECTED:
                self._stored += 1
                self._corrected += 1
                self._notice(Notice(Trouble.NOTE, given, "this is a later version of it, and is quoted from now on"))
            case Status.PRESENT:
                self._present += 1
            case Status.OUTDATED:
                self._present += 1
                self._notice(Notice(Trouble.NOTE, given, "it is read better now, and was repaired"))
            case Status.NO_FREE_ID:
                _, other_id = ids_for(article.id, article.digest)
                self._notice(Notice(Trouble.FAILED, asked, f"other articles have both this id and {other_id}"))

    def _notice(self, notice: Notice) -> None:
        self._troubles[notice.trouble] += 1
        if self._kept[notice.trouble] < _NOTICES_KEPT and notice not in self._notices[-1:]:
            self._kept[notice.trouble] += 1
            self._notices.append(notice)
