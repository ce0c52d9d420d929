"""A query's text, as one archive understands it."""

from __future__ import annotations

import functools
import re
from typing import TYPE_CHECKING

from indexer.journal import Journal
from indexer.query.filters import LONGEST_PREFIX
from indexer.query.parser import Fields, parse, quote
from indexer.query.tokens import FILTERS
from indexer.query.tree import Everything, Label, Labelled, LabelStarting, Query, leaves, wanted
from indexer.stores.fields import label_key
from indexer.stores.protocol import Store
from tasks.search.fields import fields_of
from tasks.search.merges import with_merged_sources, with_values
from tasks.search.misreadings import Hint, misreadings

if TYPE_CHECKING:
    from tasks.search.name_book import NameBook

_MAY_NAME_A_FIELD = re.compile(rf"(?<![\w.])(?!(?i:{'|'.join(FILTERS)}):)[^\W\d_][\w.]*+[:=(]|[A-Z]{{4}} \(")
_MOST_ADVISED = 20
_MOST_CHOICES = 4
_NOTABLE_SHARE = 0.05


class Reader:
    """Reads queries against one archive. It keeps what it has looked up, so make a new one for each request."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def read(self, text: str) -> Query:
        return self.resolve(parse(text, self.fields_for(text)))

    def fields_for(self, text: str) -> Fields:
        """Most queries name no field, and so need not ask the archive which it has."""
        return fields_of(self.store) if _MAY_NAME_A_FIELD.search(text) else {}

    def resolve(self, query: Query) -> Query:
        """A filter takes in what is merged with its value, and `name:` the full name that it is clearly short for."""
        for label in {leaf.label for leaf in leaves(query) if isinstance(leaf, Labelled) and leaf.value.endswith("*")}:
            query = with_values(query, label, functools.partial(self._whole_or_prefix, label))
        query = with_values(query, Label.INGEST, Journal(self.store.ledger).brought_by)
        query = with_merged_sources(query, self.store.ledger)
        return with_values(query, Label.NAME, lambda name: self.book.filter(*self.book.meanings(name)))

    def hints(self, text: str, *, is_story: bool = False) -> list[Hint]:
        """On what was probably misread, and on each name that was read as another, is unclear, or matches none."""
        fields = self.fields_for(text)
        named = _names_in(parse(text, fields))[:_MOST_ADVISED]
        on_names = (advice_on_name(name, self.book) or _on_short_forms(name, named, self.book) for name in named)
        return [*misreadings(text, fields, self.store, is_story=is_story), *map(Hint, filter(None, on_names))]

    @functools.cached_property
    def book(self) -> NameBook:
        from tasks.search.name_book import NameBook  # Slow to import, and only `name:` needs it.

        return NameBook(self.store)

    def _whole_or_prefix(self, label: Label, value: str) -> Query:
        """`source:"Fox N*"` is a prefix, unless the archive has that very value."""
        whole = Labelled(label, value)
        is_prefix = value.endswith("*") and len(value) <= LONGEST_PREFIX and not self.store.count(whole)
        return LabelStarting(label, value.rstrip("*")) if is_prefix else whole


def resolve(text: str, store: Store) -> Query:
    return Reader(store).read(text)


def advice(text: str, store: Store) -> list[str]:
    return [hint.note for hint in Reader(store).hints(text)]


def resolve_with_advice(text: str, store: Store, *, is_story: bool = False) -> tuple[Query, list[str]]:
    """`resolve` and `advice` in one pass, since both look up the same names."""
    reader = Reader(store)
    return reader.read(text), [hint.note for hint in reader.hints(text, is_story=is_story)]


def advice_on_name(typed: str, book: NameBook) -> str | None:
    meant, *short = book.meanings(typed)
    if short:
        return f"name:{quote(typed)} was read as {meant}."
    if full_names := book.full_names(meant):
        return f"name:{quote(typed)} finds only articles that give no fuller name. Try {_choices(full_names, book)}."
    if not book.size(meant):
        suggestions = book.suggestions(typed)
        instead = _choices(suggestions, book) if suggestions else f"the words themselves: {quote(typed)}"
        return f"The archive has no name {quote(typed)}. Try {instead}."
    least = max(2, _NOTABLE_SHARE * book.size(meant))
    if others := [name for name in book.fuller_names(meant) if book.size(name) >= least]:
        return f"name:{quote(typed)} leaves out {_choices(others, book)}. If they are the same, merge them."
    return None if label_key(meant) == label_key(typed) else f"name:{quote(typed)} was read as {meant}."


def _on_short_forms(typed: str, named: list[str], book: NameBook) -> str | None:
    found = book.filter(*(meaning for name in named for meaning in book.meanings(name)))
    for form, count in book.left_out(book.spelling(book.head(typed)) or typed, Everything(), found).items():
        if count >= max(2, _NOTABLE_SHARE * book.size(typed)):
            left_out = f"leaves out {count:,} articles that say only {quote(form)}"
            return f"name:{quote(typed)} {left_out}. To include them, write name:({quote(typed)} OR {quote(form)})."
    return None


def _choices(names: list[str], book: NameBook) -> str:
    return " or ".join(f"name:{quote(name)} ({book.size(name):,})" for name in names[:_MOST_CHOICES])


def _names_in(query: Query) -> list[str]:
    named = (leaf.value for leaf in wanted(query) if isinstance(leaf, Labelled) and leaf.label is Label.NAME)
    return [name for name in dict.fromkeys(named) if not name.endswith("*")]
