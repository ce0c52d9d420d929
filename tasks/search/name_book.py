"""Which of an archive's stored names mean the same.

Ingest links names within an article. Across articles they are linked here, when they are asked for, so that nothing
stored depends on the order of ingest and every merge can be undone.
"""

import contextlib
import functools
import itertools
from collections.abc import Iterator

from indexer.errors import TooBroadError
from indexer.languages.protocol import Names
from indexer.names.resemblance import resembling
from indexer.query.terms import Fuzzy
from indexer.query.tree import And, Everything, Label, Not, Or, Pattern, Phrase, Query
from indexer.stores.fields import label_key
from indexer.stores.protocol import Store
from indexer.words import words
from tasks.search.languages import languages_in, main_language
from tasks.search.values import Values, both

_NEARBY = 300  # How many of the commonest names, in the articles that hold some words, are looked at.
_MOST_COMPARED = 3000
_MOST_WORDS, _SHORTEST_PREFIX = 3, 4
_LEAST_SHARE_OF_A_FORM = 0.1
_CLEAR_SHARE = 0.85
_MOST_SUGGESTIONS = 4
_EVERYTHING = Everything()


class NameBook:
    """Resolves names against one archive. It caches its answers, so make a new one for each request."""

    def __init__(self, store: Store) -> None:
        self._store, self.language = store, main_language(store)
        self._names = self.language.names
        self.values = Values(store, Label.NAME)
        self.merges = self.values.merges
        self.head, self.members, self.filter = self.merges.head, self.merges.members, self.merges.filter
        self.fuller_names = functools.cache(self._fuller_names)
        self.suggestions = functools.cache(self._suggestions)
        self.size = functools.cache(lambda name: store.count(self.filter(name)))

    def meanings(self, typed: str) -> list[str]:
        """The names that someone who types this is asking for, the fullest first."""
        name = self.head(self.standard(typed))
        owner = self.full_names(name) and self.main_owner(name)
        return [owner, name] if owner else [name]

    def standard(self, typed: str) -> str:
        """As ingest would have stored it: "United States" for "U.S.", and "Tony Blair" for "Mr Tony Blair".

        The archive's main language decides, unless only another gives a name that it has.
        """
        forms = (self._standard_by(language.names, typed) for language in languages_in(self._store))
        main = next(forms)
        return main if self.size(main) else next(filter(self.size, forms), main)

    def _standard_by(self, names: Names, typed: str) -> str:
        name = names.tidy(typed)
        if name in names.known:
            return names.known[name]
        stored = next((spelt for spelt in (typed, name) if self.size(spelt)), None)
        bare = names.without_title(name)
        return stored or names.known_name(name) or names.known_name(bare) or bare

    def spelling(self, name: str) -> str | None:
        """The name in the case and accents that are commonest in the archive, if it is there."""
        return self._store.spelling(Label.NAME, name)

    def _suggestions(self, typed: str) -> list[str]:
        near = self.resembling(typed) or self.resembling(typed, is_thorough=True)
        full_names = (name for name in near if len(self.meanings(name)) == 1)
        return list(itertools.islice(full_names, _MOST_SUGGESTIONS))

    def resembling(self, typed: str, within: Query = _EVERYTHING, *, is_thorough: bool = False) -> list[str]:
        """The names in these articles that hold the typed words or are spelt much like them, the likeliest first.

        A rare name is found through one of its words: by its start, or with `is_thorough` by a slow look at every word.
        """
        counts = self._store.tally(within, Label.NAME, _MOST_COMPARED)
        for word in sorted(words(typed), key=len)[-_MOST_WORDS:]:
            holding = both(within, _spelt_like(word, is_thorough))
            with contextlib.suppress(TooBroadError):
                counts = self._store.tally(holding, Label.NAME, _MOST_COMPARED) | counts
        heads: dict[str, str] = {}
        for head in map(self.head, resembling(typed, counts)):
            heads.setdefault(label_key(head), head)
        return list(heads.values())

    def main_owner(self, form: str) -> str | None:
        """The fuller name that has nearly all the articles of those that the form could be short for."""
        fuller = self.fuller_names(form)
        return fuller[0] if fuller and self.size(fuller[0]) >= _CLEAR_SHARE * sum(map(self.size, fuller)) else None

    def left_out(self, name: str, within: Query, own: Query) -> dict[str, int]:
        """The short forms that may mean this name, each with its articles that `own` does not find."""
        forms = (form for form in self._names.likely_short_forms(name) if self.head(form) == form and self.size(form))
        possible = (form for form in forms if self._may_mean(form, name))
        counts = {form: self._store.count(both(within, And((self.filter(form), Not(own))))) for form in possible}
        return {form: count for form, count in counts.items() if count}

    def full_names(self, name: str) -> list[str]:
        """The fuller forms of a name that is mostly a short form: "Clinton" is, and "Apple" is not."""
        if not (fuller := self.fuller_names(name)):
            return []
        is_short = sum(map(self.size, fuller)) > self.size(name) or (len(fuller) > 1 and self._names.is_generic(name))
        return fuller if is_short else []

    def _fuller_names(self, name: str) -> list[str]:
        """All that the name could be short for, commonest first."""
        if self._names.known_name(name) or not words(name):
            return []
        owners = {self.head(owner) for owner in self._owners(name) if label_key(owner) != label_key(name)}
        if label_key(name) in map(label_key, owners):  # A fuller name was merged into it, so it is the one to use.
            return []
        rivals = {owner: self.size(owner) for owner in owners}
        for owner, size in rivals.items():  # "George Bush" is no rival of the commoner "George W. Bush".
            owners -= {form for form in self._names.likely_short_forms(owner) if rivals.get(form, size) < size}
        return sorted(owners, key=lambda owner: (-rivals[owner], owner))

    def _may_mean(self, form: str, name: str) -> bool:
        """Not if the form is clearly another's, or is far commoner than the name, as Apple is than Fiona Apple."""
        is_candidate = label_key(name) in map(label_key, self.fuller_names(form))
        is_anothers = label_key(self.main_owner(form) or name) != label_key(name)
        return is_candidate and not is_anothers and self.size(name) >= _LEAST_SHARE_OF_A_FORM * self.size(form)

    def _owners(self, form: str) -> Iterator[str]:
        key, holding = label_key(form), Phrase(tuple(words(form)))
        last_word = form.split()[-1][1:].lower()  # A quick test, before the exact one.
        for name in self._store.tally(holding, Label.NAME, _NEARBY):
            if last_word in name.lower() and key in map(label_key, self._names.likely_short_forms(name)):
                yield name
        for value in self._store.tally(holding, Label.NAME_FORM, _NEARBY):
            name, written = read_form(value)
            if last_word in written.lower() and label_key(self._names.tidy(written)) == key:
                yield name


def _spelt_like(word: str, is_thorough: bool) -> Query:
    if len(word) < _SHORTEST_PREFIX:
        return Phrase((word,))
    start = Phrase((word[: max(_SHORTEST_PREFIX, len(word) // 2)],), is_prefix=True)
    return Or((start, Pattern((Fuzzy.of(word),)))) if is_thorough else start


def read_form(value: str) -> tuple[str, str]:
    """The name and how it was written, from a value of `Label.NAME_FORM`. An overlong one has lost its end."""
    name, _, rest = value.partition("\t")
    return name, rest.partition("\t")[2]
