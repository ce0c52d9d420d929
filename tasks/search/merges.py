"""The names, or the sources, that an analyst counts as one. No article changes, so every merge can be undone."""

import functools
from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import NamedTuple

from indexer.errors import InputError, NotFoundError
from indexer.query.parser import quote
from indexer.query.tree import Label, Labelled, Query, any_of, with_leaves
from indexer.stores.fields import label_key
from indexer.stores.protocol import Ledger

# The ledger's kinds. A document is {"name", "into"}, under the name's key.
_KINDS = {Label.NAME: "merge", Label.SOURCE: "source-merge"}


class Merge(NamedTuple):
    """`into` is what was asked for, and `head` what that has since been merged into, or else the same."""

    value: str
    into: str
    head: str


class Merges:
    """One label's merges, as they were when it was made. `made` has each as it was asked for."""

    def __init__(self, ledger: Ledger, label: Label) -> None:
        self._ledger, self.label = ledger, label
        documents = [document for _, document in ledger.items(_KINDS[label])] if label in _KINDS else []
        self.made: dict[str, str] = {document["name"]: document["into"] for document in documents}
        by_key = {label_key(value): into for value, into in self.made.items()}
        self.heads = {value: _last(into, by_key) for value, into in self.made.items()}
        self._heads = {label_key(value): head for value, head in self.heads.items()}
        self._merged = defaultdict(list)
        for value, head in self.heads.items():
            self._merged[label_key(head)].append(value)

    def listed(self) -> list[Merge]:
        return [Merge(value, into, self.heads[value]) for value, into in self.made.items()]

    def head(self, value: str) -> str:
        """What this value is merged into, or else the value itself."""
        return self._heads.get(label_key(value), value)

    def members(self, value: str) -> list[str]:
        head = self.head(value)
        return [head, *self._merged.get(label_key(head), ())]

    def filter(self, *values: str) -> Query:
        """The articles of these values, and of all that are merged with them."""
        members = dict.fromkeys(member for value in values for member in self.members(value))
        return any_of([Labelled(self.label, member) for member in members])

    def add(self, value: str, into: str) -> str:
        """Give what the value then counts as. It joins the head, so that undoing another merge does not move it."""
        if label_key(value) == label_key(into):
            raise InputError(f"{value} and {into} are one {self.label} already")
        head = self.head(into)
        is_merged, are_joined = self.head(value) != value, label_key(self.head(value)) == label_key(head)
        if is_merged != are_joined:
            merged = value if is_merged else into
            raise InputError(f"{merged} is merged into {self.head(merged)}: unmerge {merged} first")
        if not is_merged:
            self._ledger.update(_KINDS[self.label], label_key(value), lambda _: {"name": value, "into": head})
        return head

    def undo(self, value: str) -> None:
        if label_key(value) not in self._heads:
            merged = ", ".join(self.members(value)[1:])
            hint = merged and f". Merged into it: {merged}"
            raise NotFoundError(f"{quote(value)} is not merged into another {self.label}{hint}")
        self._ledger.update(_KINDS[self.label], label_key(value), lambda _: None)


def with_merged_sources(query: Query, ledger: Ledger) -> Query:
    merges = functools.cache(lambda: Merges(ledger, Label.SOURCE))  # Most queries need not read the ledger.
    return with_values(query, Label.SOURCE, lambda source: merges().filter(source))


def with_values(query: Query, label: Label, meaning: Callable[[str], Query]) -> Query:
    """The query, with each filter on this label replaced by what its value means."""
    return with_leaves(
        query, lambda leaf: meaning(leaf.value) if isinstance(leaf, Labelled) and leaf.label is label else leaf
    )


def all_merges(ledger: Ledger) -> list[tuple[str, str, str]]:
    """For a cache's key: a merge changes answers without changing any article."""
    return [(kind, key, document["into"]) for kind in _KINDS.values() for key, document in ledger.items(kind)]


def _last(value: str, merges: Mapping[str, str]) -> str:
    """The end of a chain of merges. Two made at the same moment could form a ring, which ends at its first value."""
    chain: list[str] = []
    while value not in chain and label_key(value) in merges:
        chain.append(value)
        value = merges[label_key(value)]
    return min(chain[chain.index(value) :]) if value in chain else value
