"""Storing what the readers give, once each.

An ingest has two halves. It *screens* the records in order, which leaves the articles that the store lacks, and it
*admits* those once they are analysed. `Ingest.run` does both. Workers can share the second half among them.
"""

import contextlib
import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from indexer.analysis import analyse_all
from indexer.detector import Detector
from indexer.errors import ArchiveError
from indexer.garbage import collector_paused
from indexer.identity import Place, Registrar, Status, own_id
from indexer.ingest_report import IngestReport, Tally
from indexer.journal import IngestState, Journal, PastIngest
from indexer.query.tree import Label, Labelled
from indexer.records import Arrival, Article, IndexedArticle, Notice
from indexer.stores.batches import batches_of_text
from indexer.stores.protocol import Store

Record = Article | Notice

_STRETCH_CHARACTERS = 1_000_000  # A second or two of analysis.


@dataclass(frozen=True)
class Terms:
    """`names` is the name extractor, and `drops_earlier` keeps only an article's last version.

    `files` says in the journal what is read.
    """

    id: str
    names: str
    drops_earlier: bool = False
    collections: tuple[str, ...] = ()
    files: str = ""


class Ingest:
    """Each article is stored whole, so an ingest can be interrupted and repeated.

    `screened` and `admitted` count what became of the records in each half.
    """

    def __init__(self, store: Store, terms: Terms, on_progress: Callable[[int], None] = lambda _: None) -> None:
        self._store, self.terms, self._on_progress = store, terms, on_progress
        self._journal, self._detector = Journal(store.ledger), Detector(store)
        self._registrar = Registrar(store, terms.names, terms.id, drops_earlier=terms.drops_earlier)
        self.screened, self.admitted = Tally(), Tally()

    def run(self, records: Iterable[Record]) -> IngestReport:
        """With the id of an ingest that was interrupted, it goes on with that one."""
        if self._journal.find(self.terms.id):  # What that had stored, this will find present.
            stored = self._store.count(Labelled(Label.INGEST, self.terms.id))
            self.screened = Tally(stored=stored, present=-stored)
        with self.journaled():
            unseen = itertools.chain.from_iterable(map(self.screen, stretches(records)))
            for batch in analyse_all(unseen, self.terms.names):
                self.admit(batch, datetime.now(UTC))
                self.record()
        return self.report()

    @contextlib.contextmanager
    def journaled(self) -> Iterator[None]:
        now, earlier = datetime.now(UTC), self._journal.find(self.terms.id)
        terms, started = self.terms, earlier.started if earlier else now
        self._past = PastIngest(terms.id, terms.files, terms.collections, started, now, IngestState.UNFINISHED, 0, 0)
        self._write(IngestState.UNFINISHED)
        try:
            yield
        except BaseException:
            with contextlib.suppress(ArchiveError):
                self._write(IngestState.STOPPED)
            raise
        self._write(IngestState.FINISHED)

    def screen(self, records: Sequence[Record]) -> list[Article]:
        """The articles that need analysis, each with its language. Looking them up first makes a repeat quick."""
        articles = []
        for record in records:
            if isinstance(record, Notice):
                self.screened.note(record)
            else:
                articles.append(self._as_asked_for(record))
        placed = list(zip(articles, self._registrar.locate(articles), strict=True))
        self._account([(article, place) for article, place in placed if place.status is Status.PRESENT], self.screened)
        self.record()
        unseen = (article for article, place in placed if place.status is not Status.PRESENT)
        return list(self._detector.with_languages(unseen))

    def admit(self, batch: Sequence[IndexedArticle], now: datetime, tried: Sequence[datetime] = ()) -> None:
        """`tried` are the moments of earlier attempts at this batch. What they stored counts as stored by this one."""
        with collector_paused():
            places = self._registrar.store_once([replace(each, arrival=Arrival(self.terms.id, now)) for each in batch])
        articles = [indexed.article for indexed in batch]
        if tried:
            places = self._registrar.as_first_met(articles, places, {Arrival(self.terms.id, time) for time in tried})
        self._account(list(zip(articles, places, strict=True)), self.admitted)

    def record(self) -> None:
        """Bring the journal and the progress up to date."""
        self._write(IngestState.UNFINISHED)
        self._on_progress(self._past.stored + self._past.present)

    def report(self) -> IngestReport:
        tally = self.screened + self.admitted
        return replace(tally, present=max(0, tally.present)).report(self.terms.id)

    def _write(self, state: IngestState) -> None:
        report, now = self.report(), datetime.now(UTC)
        self._past = replace(self._past, updated=now, state=state, stored=report.stored, present=report.present)
        self._journal.write(self._past)

    def _as_asked_for(self, article: Article) -> Article:
        if article.id and not self.terms.collections:
            return article
        return replace(article, id=own_id(article), collections=(*article.collections, *self.terms.collections))

    def _account(self, placed: Sequence[tuple[Article, Place]], tally: Tally) -> None:
        for article, place in placed:
            tally.count(article, place)
        met = (pair for pair in placed if pair[1].status not in (Status.NEW, Status.NO_FREE_ID))
        self._journal.claim(self.terms.id, [(place.id, article) for article, place in met])


def stretches(records: Iterable[Record]) -> Iterator[list[Record]]:
    """As many as are screened at once."""
    return batches_of_text(records, _STRETCH_CHARACTERS)
