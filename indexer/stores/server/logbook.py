"""What an index's writers note for its readers, in one document of the ledger.

A search sees a write only after a refresh, and an index has no revision or totals that are quick to read. So writers
log each write, and the first reader after it refreshes. All other readers only fetch the document.

A writer signs in before it writes, since it may die before it can tell what it did.
"""

import contextlib
import secrets
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import msgspec

from indexer.errors import ArchiveError
from indexer.stores.protocol import Document, Ledger
from indexer.stores.server.index import Index, Json
from indexer.stores.server.ledger import OWN_KIND

_KEY = "articles"
_LONGEST_WRITE_SECONDS = 180  # After that its writer counts as dead. If it is only slow, no harm is done.
_EVERYTHING: Json = {"match_all": {}}


class Totals(NamedTuple):
    """`length` is in words."""

    articles: int
    length: int

    def plus(self, other: "Totals") -> "Totals":
        return Totals(self.articles + other.articles, self.length + other.length)


@dataclass
class Outcome:
    """Of a write, for its writer to fill in. What it `added` is None where that is not known."""

    has_changed: bool = True
    added: Totals | None = None


@dataclass(frozen=True)
class _State:
    """`writers` gives the time at which each signed in."""

    revision: str = field(default_factory=lambda: secrets.token_hex(8))
    is_refreshed: bool = False
    totals: Totals | None = None
    writers: dict[str, float] = field(default_factory=dict)

    @property
    def current_revision(self) -> str:
        """While a write is under way, the articles may differ from one second to the next."""
        return f"{self.revision}-{int(time.time()):x}" if self.writers else self.revision


class Logbook:
    """Release 1.0 logs nothing, so in format 1 every reader must refresh and count for itself."""

    def __init__(self, index: Index, ledger: Ledger) -> None:
        self._index, self._ledger = index, ledger
        self._refreshed_at = ""
        self._counted = "", Totals(0, 0)

    def revision(self) -> str:
        if state := self._state():
            return state.current_revision
        self._index.refresh()
        stamps = self._index.aggregate(_EVERYTHING, {"stats": {"field": "stamp"}})
        return f"{stamps['count']}-{int(stamps['sum']):x}"

    def catch_up(self) -> None:
        """Let searches see every write so far."""
        self._catch_up(self._state())

    def totals(self) -> Totals:
        """They are added up anew only after a write that could not tell what it added."""
        state = self._state()
        self._catch_up(state)
        if state and state.totals and (state.writers or state.totals.articles == self._index.count(_EVERYTHING)):
            return state.totals
        revision, totals = self._counted
        if not state or revision != state.current_revision:
            lengths = self._index.aggregate(_EVERYTHING, {"stats": {"field": "length"}})
            totals = Totals(lengths["count"], int(lengths["sum"]))
            self._counted = state.current_revision if state else "", totals
            self._note(state, lambda latest: replace(latest, totals=totals))
        return totals

    @contextlib.contextmanager
    def writing(self) -> Iterator[Outcome]:
        writer, outcome = secrets.token_hex(8), Outcome()
        self._change(lambda state: replace(state, writers=state.writers | {writer: time.time()}))
        try:
            yield outcome
        except BaseException:
            with contextlib.suppress(ArchiveError):
                self._change(lambda state: _signed_out(state, writer, Outcome()))
            raise
        self._change(lambda state: _signed_out(state, writer, outcome))

    def begin(self) -> None:
        """For an archive that may be new, so that its totals are known from the first write on."""
        if self._index.version > 1 and not self._ledger.get(OWN_KIND, _KEY):
            self._change(lambda state: state)
            self.totals()

    def _state(self) -> _State | None:
        if self._index.version == 1 or not (document := self._ledger.get(OWN_KIND, _KEY)):
            return None
        state = msgspec.convert(document, _State)
        if _without_the_dead(state) is not state:
            with contextlib.suppress(ArchiveError):  # This account may only read.
                return self._change(_without_the_dead)
        return state

    def _catch_up(self, state: _State | None) -> None:
        revision = state.current_revision if state else ""
        if state and (revision == self._refreshed_at or (state.is_refreshed and not state.writers)):
            return
        self._index.refresh()
        self._refreshed_at = revision
        self._note(state, lambda latest: replace(latest, is_refreshed=True))

    def _note(self, seen: _State | None, finding: Callable[[_State], _State]) -> None:
        """For other readers, unless the articles may have changed since."""
        if seen and not seen.writers:
            with contextlib.suppress(ArchiveError):
                self._change(lambda now: finding(now) if now.revision == seen.revision and not now.writers else now)

    def _change(self, change: Callable[[_State], _State]) -> _State:
        def changed(document: Document | None) -> Document:
            return msgspec.to_builtins(change(msgspec.convert(document or {}, _State)))

        return msgspec.convert(self._ledger.update(OWN_KIND, _KEY, changed), _State)


def _signed_out(state: _State, writer: str, outcome: Outcome) -> _State:
    others = {other: since for other, since in state.writers.items() if other != writer}
    if not outcome.has_changed:
        return replace(state, writers=others)
    if state.totals and outcome.added and writer in state.writers:
        return _State(totals=state.totals.plus(outcome.added), writers=others)
    return _State(writers=others)


def _without_the_dead(state: _State) -> _State:
    for writer, since in state.writers.items():
        if time.time() - since > _LONGEST_WRITE_SECONDS:
            state = _signed_out(state, writer, Outcome())
    return state
