"""Texts as bags of stems."""

import bisect
import functools
import itertools
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence, Set

import numpy as np
from scipy.sparse import csr_array

from indexer.languages import DEFAULT, Language
from indexer.words import fold, words
from summarizer.arrays import Array, sparse, with_values
from summarizer.languages import commonest

Listing = Callable[[Language], Set[str]]  # Gives one of a language's lists of words or stems.

LETTERS = re.compile(r"[^\W\d_]+")
_LAST = chr(sys.maxunicode)


class Bags:
    """A row of a matrix is a text, and a column is a stem. `tokens` are the columns of all their words, in order.

    Each text is stemmed in its own language, and `language` is that of most. A *form* is a folded word of one language.
    """

    def __init__(self, texts: Sequence[str], languages: Sequence[Language]) -> None:
        self.texts, self.languages, self.language = texts, languages, commonest(languages)
        next_number = itertools.count().__next__
        self._forms = {language: defaultdict[str, int](next_number) for language in dict.fromkeys(languages)}
        numbered = [
            tuple(map(self._forms[language].__getitem__, words(_plain(text))))
            for text, language in zip(texts, languages, strict=True)
        ]
        self.length = np.array(list(map(len, numbered)), int)
        # Texts with the same words have the same number here.
        self.wording = np.unique(np.array(list(map(hash, numbered)), int), return_inverse=True)[1]
        self._form_tokens = np.fromiter(itertools.chain.from_iterable(numbered), int, self.length.sum())

        stem_numbers: defaultdict[str, int] = defaultdict(itertools.count().__next__)
        self.form_stems = self._by_form(lambda language, own: (stem_numbers[language.stem(word)] for word in own), int)
        self.forms = self._by_form(lambda language, own: own, object)
        self.vocabulary = dict(stem_numbers)
        self.tokens = self.form_stems[self._form_tokens]
        self.token_text = np.repeat(np.arange(len(numbered)), self.length)
        # Each stem as it is first written, but folded.
        self.spellings = self.forms[np.unique(self.form_stems, return_index=True)[1]]

    def __len__(self) -> int:
        return len(self.texts)

    def stems_of(self, word: str) -> list[str]:
        """What a folded word is in each of the texts' languages: "Obama" loses its ending in Spanish."""
        return list(dict.fromkeys(language.stem(word) for language in self._forms))

    def runs_of(self, phrase: Sequence[str]) -> list[tuple[str, ...]]:
        """`stems_of`, for several words in a row."""
        return list(dict.fromkeys(tuple(map(language.stem, phrase)) for language in self._forms))

    def columns_from(self, prefixes: tuple[str, ...]) -> Array:
        """The stems of the words that start with a prefix. A stem may be shorter: "immigra" finds "immigr"."""
        forms, numbers = self._sorted_forms if prefixes else ([], [])
        runs = (
            numbers[bisect.bisect_left(forms, start) : bisect.bisect_left(forms, start + _LAST)] for start in prefixes
        )
        return self.form_stems[list(itertools.chain(*runs))]

    def places_of(self, groups: Sequence[Sequence[int]]) -> list[Array]:
        """For each group of columns, where its tokens are. One pass finds them all, however long the query."""
        is_sought = np.zeros(len(self.vocabulary), bool)
        is_sought[list(itertools.chain(*groups))] = True
        places = np.flatnonzero(is_sought[self.tokens])
        found = sparse(self.tokens[places], places, (len(self.vocabulary), len(self.tokens)))
        return [found[list(group)].indices for group in groups]

    def among(self, stems: Listing) -> Array:
        """For each stem, whether the language that uses it most lists it."""
        is_among = np.zeros(len(self.vocabulary), bool)
        for language in self._forms:
            columns = [self.vocabulary[stem] for stem in stems(language) if stem in self.vocabulary]
            is_among[columns] |= self.stem_languages[columns] == language
        return is_among

    def written_as(self, folded_words: Listing) -> Array:
        """For each token, whether its language lists this very word, and not only one of the same stem."""
        is_listed = self._by_form(lambda language, own: map(folded_words(language).__contains__, own), bool)
        return is_listed[self._form_tokens]

    def as_written(self, word: str) -> str:
        """A folded word in its usual spelling: "Rücktritt" for "rucktritt". English reads as well folded."""
        return self._written.get(word, word)

    @functools.cached_property
    def form_counts(self) -> Array:
        return np.bincount(self._form_tokens)

    @functools.cached_property
    def stem_languages(self) -> Array:
        """For each stem, the language that uses it most."""
        uses = np.zeros((len(self._forms) + 1, len(self.vocabulary)))
        for row, own in zip(uses, self._forms.values(), strict=False):
            numbers = np.fromiter(own.values(), int)
            np.add.at(row, self.form_stems[numbers], self.form_counts[numbers])
        return np.array(list(self._forms), object)[uses.argmax(axis=0)]

    @functools.cached_property
    def places(self) -> Array:
        """How many words stand before each token in its text."""
        return np.arange(len(self.tokens)) - (np.cumsum(self.length) - self.length)[self.token_text]

    @functools.cached_property
    def counts(self) -> csr_array:
        """How often each text has each stem, its own language's stop words aside: "war" is one in German."""
        is_stop = self._by_form(_are_stop_words, bool)
        is_content = ~is_stop[self._form_tokens]
        return sparse(self.token_text[is_content], self.tokens[is_content], (len(self), len(self.vocabulary)))

    @functools.cached_property
    def presence(self) -> csr_array:
        return with_values(self.counts, 1)

    @functools.cached_property
    def _sorted_forms(self) -> tuple[list[str], list[int]]:
        """With the number of each."""
        forms = self.forms.tolist()
        numbers = sorted(range(len(forms)), key=forms.__getitem__)
        return [forms[number] for number in numbers], numbers

    @functools.cached_property
    def _written(self) -> dict[str, str]:
        foreign = (text for text, language in zip(self.texts, self.languages, strict=True) if language is not DEFAULT)
        return {fold(word): word for word, _ in reversed(Counter(LETTERS.findall(" ".join(foreign))).most_common())}

    def _by_form(self, values_of: Callable[[Language, Iterable[str]], Iterable[object]], dtype: type) -> Array:
        """`values_of` is given each language and its words."""
        values: Array = np.empty(sum(map(len, self._forms.values())), dtype)
        for language, own in self._forms.items():
            values[np.fromiter(own.values(), int, len(own))] = np.fromiter(values_of(language, own), dtype, len(own))
        return values


def _are_stop_words(language: Language, folded_words: Iterable[str]) -> Iterable[bool]:
    return map(language.stop_stems.__contains__, map(language.stem, folded_words))


def _plain(text: str) -> str:
    """With the same words. Typographers' marks would keep most news from the quick way to split ASCII."""
    return text if text.isascii() else text.replace("’", "'").replace("“", '"').replace("”", '"').replace("—", ";")
