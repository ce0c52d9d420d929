"""Accounting for every record of an ingest."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any

from indexer.identity import Place, Status
from indexer.namesakes import ids_for
from indexer.records import Article, Notice, Trouble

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


@dataclass
class Tally:
    """What has become of the records so far. It travels as JSON."""

    stored: int = 0
    present: int = 0
    renamed: int = 0
    corrected: int = 0
    troubles: dict[Trouble, int] = field(default_factory=lambda: dict.fromkeys(Trouble, 0))
    notices: list[Notice] = field(default_factory=list)

    def __add__(self, later: "Tally") -> "Tally":
        counts = {name: value + getattr(later, name) for name, value in vars(self).items() if isinstance(value, int)}
        troubles = {trouble: count + later.troubles[trouble] for trouble, count in self.troubles.items()}
        both = replace(self, **counts, troubles=troubles, notices=[*self.notices])
        for notice in later.notices:
            both._keep(notice)
        return both

    def count(self, article: Article, place: Place) -> None:
        asked, given = f"id {article.id}", f"id {place.id}"
        match place.status:
            case Status.NEW:
                self.stored += 1
                if place.id != article.id:
                    self.renamed += 1
                    self.note(Notice(Trouble.NOTE, asked, f"another article has it, so this one is {place.id}"))
            case Status.CORRECTED:
                self.stored += 1
                self.corrected += 1
                self.note(Notice(Trouble.NOTE, given, "this is a later version of it, and is quoted from now on"))
            case Status.PRESENT:
                self.present += 1
            case Status.OUTDATED:
                self.present += 1
                self.note(Notice(Trouble.NOTE, given, "it is read better now, and was repaired"))
            case Status.NO_FREE_ID:
                _, other_id = ids_for(article.id, article.digest)
                self.note(Notice(Trouble.FAILED, asked, f"other articles have both this id and {other_id}"))

    def note(self, notice: Notice) -> None:
        self.troubles[notice.trouble] += 1
        self._keep(notice)

    def report(self, ingest_id: str) -> IngestReport:
        return IngestReport(
            stored=self.stored,
            present=self.present,
            empty=self.troubles[Trouble.EMPTY],
            failed=self.troubles[Trouble.FAILED],
            renamed=self.renamed,
            bad_dates=self.troubles[Trouble.BAD_DATE],
            notices=self.notices,
            corrected=self.corrected,
            id=ingest_id,
        )

    def _keep(self, notice: Notice) -> None:
        if notice in self.notices[-1:]:
            return
        if [kept.trouble for kept in self.notices].count(notice.trouble) < _NOTICES_KEPT:
            self.notices.append(notice)
