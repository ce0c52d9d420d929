"""Merging names, and finding those that should be."""

import itertools
from collections import defaultdict
from collections.abc import Collection, Iterator

from indexer.errors import NotFoundError
from indexer.query.parser import quote
from indexer.query.tree import Label, Labelled
from indexer.stores.fields import label_key
from indexer.stores.protocol import Store
from summarizer.results.names import SuggestedMerge
from tasks.search.merges import Merges
from tasks.search.name_book import NameBook

_MOST_SUGGESTED = 10
_MOST_OF_A_SOUND = 10
_MOST_COMPARED = 30


def merges(store: Store) -> dict[str, str]:
    """Each merged name, with the name that it now counts as."""
    return Merges(store.ledger, Label.NAME).heads


def merge(store: Store, name: str, into: str) -> str:
    """Into a surname that is clearly one person's, it joins that person. Give the name that it then counts as."""
    book = NameBook(store)
    name, into = _stored(store, book, name), _stored(store, book, into)
    meant, *short = book.meanings(into)
    is_another = label_key(name) not in map(label_key, (meant, into))
    return book.merges.add(name, meant if short and is_another else into)


def unmerge(store: Store, name: str) -> None:
    book = NameBook(store)
    book.merges.undo(name if book.head(name) != name else book.standard(name))


def merges_suggested_for(store: Store, name: str) -> list[SuggestedMerge]:
    book = NameBook(store)
    near = dict.fromkeys([name, *book.resembling(name)[:_MOST_COMPARED]])
    return [found for found in suggested_merges(book, near) if name in (found.name, found.into)]


def suggested_merges(book: NameBook, names: Collection[str], shown: Collection[str] = ()) -> list[SuggestedMerge]:
    """Among these names, which have the commonest first. Those that are `shown` are tried as short forms too."""
    pairs = dict(itertools.chain(_spellings(book, names), _middle_names(book, names), _surnames(book, shown)))
    found = [SuggestedMerge(name, book.size(name), into, book.size(into)) for name, into in pairs.items()]
    return sorted(found, key=lambda merge: (-merge.articles, merge.name))[:_MOST_SUGGESTED]


def _spellings(book: NameBook, names: Collection[str]) -> Iterator[tuple[str, str]]:
    by_sound = defaultdict(list)
    for name in names:
        by_sound[book.language.names.sound(name)].append(name)
    for alike in by_sound.values():
        unclaimed = alike[:_MOST_OF_A_SOUND]
        while len(unclaimed) > 1:
            same = [name for name in unclaimed if book.language.names.are_variants(unclaimed[0], name)]
            unclaimed = [name for name in unclaimed[1:] if name not in same]
            if len(same) > 1:
                commonest = max(same, key=book.size)
                yield from ((name, commonest) for name in same if name != commonest)


def _middle_names(book: NameBook, names: Collection[str]) -> Iterator[tuple[str, str]]:
    """Hillary Rodham Clinton is Hillary Clinton, but George Bush may be George W. or George H. W. Bush."""
    owners = defaultdict(list)
    for name in names:
        first, *middle, last = name.split() if " " in name else ("", name)
        if middle and (form := f"{first} {last}") in names and form in book.language.names.likely_short_forms(name):
            owners[form].append(name)
    for form, (name, *rivals) in owners.items():
        if not rivals and book.language.names.type_of(form, ()) == "person":
            yield (name, form) if book.size(name) < book.size(form) else (form, name)


def _surnames(book: NameBook, names: Collection[str]) -> Iterator[tuple[str, str]]:
    """Where most articles say only "Obama", a list has both that and "Barack Obama"."""
    return ((name, owner) for name in names if (owner := book.main_owner(name)) and owner in names)


def _stored(store: Store, book: NameBook, typed: str) -> str:
    """The name as the archive spells it. For a merge, a short form must not be read as its full name."""
    if name := book.spelling(book.standard(typed)):
        return name
    if store.count(Labelled(Label.SOURCE, typed)):
        raise NotFoundError(f"{quote(typed)} is a source, and no name in a text. Merge it with `timeloom sources`.")
    suggestions = " or ".join(map(quote, book.suggestions(typed)))
    raise NotFoundError(f"The archive has no name {quote(typed)}. Try {suggestions or '`timeloom names` for a list'}.")
