"""Asking for a query's words in each of an archive's languages."""

from collections.abc import Sequence
from dataclasses import replace

from indexer.languages import stem
from indexer.languages.index_stems import index_stem, tag_of
from indexer.query.tree import Choice, Phrase, Query, Side, Window, any_of, leaves, with_leaves
from indexer.stores.protocol import Store


def every_stem(word: str, codes: Sequence[str]) -> tuple[str, ...]:
    """Its English stem, and that in each of these languages, which have stems of their own."""
    return stem(word), *(index_stem(word, code) for code in codes)


def with_own_stems(query: Query, codes: Sequence[str], store: Store) -> Query:
    """Each phrase may match in these languages too, if their articles have its stems. A few strays thus cost little."""
    phrases = [leaf for leaf in leaves(query) if isinstance(leaf, Phrase) and not leaf.is_prefix]
    if not (codes and phrases):
        return query
    readings = {phrase: [[index_stem(word, code) for word in phrase.words] for code in codes] for phrase in phrases}
    frequencies = store.frequencies({root for each in readings.values() for stems in each for root in stems})

    def in_any(leaf: Query) -> Query:
        if not isinstance(leaf, Phrase) or leaf.is_prefix:
            return leaf
        held = (stems for stems in readings[leaf] if all(map(frequencies.get, stems)))
        rows = (tuple(Choice(stems=(root,)) for root in stems) for stems in held)
        return any_of([leaf, *(Window(((row,),), 0, leaf.title_only) for row in rows)])

    return with_leaves(query, in_any)


def one_language_at_a_time(window: Window) -> Query:
    """FTS5 finds that much sooner. A window with wildcards stays whole, since each copy would repeat their words."""
    choices = [choice for side in window.sides for row in side for choice in row]
    if len(choices) == 1 or any(choice.words for choice in choices):
        return window
    tags = dict.fromkeys(map(tag_of, choices[0].stems))
    return any_of([replace(window, sides=tuple(_only(tag, side) for side in window.sides)) for tag in tags])


def _only(tag: str, side: Side) -> Side:
    def kept(choice: Choice) -> Choice:
        return Choice(stems=tuple(root for root in choice.stems if tag_of(root) == tag))

    return tuple(dict.fromkeys(tuple(map(kept, row)) for row in side))
