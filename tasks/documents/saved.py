"""Timelines and comparisons under lasting ids. Each keeps a copy of its result, so it outlives the articles."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from indexer.errors import InputError, NotFoundError
from indexer.stores.protocol import Document, Ledger
from summarizer.results.comparison import Comparison
from summarizer.results.timeline import Timeline
from tasks.documents.swaps import Swap
from tasks.requests import ComparisonRequest, TimelineRequest, request_from_dict, request_to_dict

LONGEST_TITLE = 200

_KIND = "saved"


@dataclass(frozen=True)
class Saved:
    """`result` is as the analyst saw it, with the swaps made. `request` and `swaps` let the editing go on."""

    id: str
    title: str
    saved_at: datetime
    request: TimelineRequest | ComparisonRequest
    swaps: tuple[Swap, ...]
    result: Timeline | Comparison


class SavedWork:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger

    def save(
        self,
        title: str,
        request: TimelineRequest | ComparisonRequest,
        result: Timeline | Comparison,
        swaps: Sequence[Swap] = (),
        *,
        replacing: str | None = None,
    ) -> Saved:
        """Under a new id, or under that of the work that it replaces."""
        saved_id = self.get(replacing).id if replacing else secrets.token_hex(6)
        document = {
            "title": _checked(title),
            "saved_at": datetime.now(UTC).isoformat(),
            "request": request_to_dict(request),
            "swaps": [str(swap) for swap in swaps],
            "result": result.to_dict(),
        }
        self._ledger.update(_KIND, saved_id, lambda _: document)
        return _read(saved_id, document)

    def find(self, saved_id: str) -> Saved | None:
        document = self._ledger.get(_KIND, saved_id)
        return _read(saved_id, document) if document else None

    def get(self, saved_id: str) -> Saved:
        if saved := self.find(saved_id):
            return saved
        raise NotFoundError(f"There is no saved work {saved_id!r}: it may have been deleted")

    def all(self) -> list[Saved]:
        """The latest first."""
        found = (_read(saved_id, document) for saved_id, document in self._ledger.items(_KIND))
        return sorted(found, key=lambda saved: saved.saved_at, reverse=True)

    def rename(self, saved_id: str, title: str) -> Saved:
        change = {"title": _checked(title)}
        self._ledger.update(_KIND, saved_id, lambda document: document and document | change)
        return self.get(saved_id)

    def delete(self, saved_id: str) -> None:
        self._ledger.update(_KIND, self.get(saved_id).id, lambda _: None)


def _checked(title: str) -> str:
    title = " ".join(title.split())
    if not 1 <= len(title) <= LONGEST_TITLE:
        raise InputError(f"A title must have from 1 to {LONGEST_TITLE} characters, not {len(title)}")
    return title


def _read(saved_id: str, document: Document) -> Saved:
    request = request_from_dict(document["request"])
    assert isinstance(request, TimelineRequest | ComparisonRequest)
    result = (Timeline if isinstance(request, TimelineRequest) else Comparison).from_dict(document["result"])
    swaps = tuple(map(Swap.parse, document["swaps"]))
    return Saved(saved_id, document["title"], datetime.fromisoformat(document["saved_at"]), request, swaps, result)
