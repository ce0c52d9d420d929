"""A story as the query's terms, and as what its surest articles have in common."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from indexer.languages import Language
from indexer.periods import is_year
from summarizer.arrays import Array
from summarizer.story.passages import Passages

_KEYWORDS, _MEANING = 0.7, 1.5  # Against 1 for holding all of the query.
_DAYS_A_YEAR = 365.2425
_NAMELESS = 0.2


class Term(NamedTuple):
    """A word of the query or of the story. The weights of a query's terms add up to 1.

    `stem` is that of the story's main language, or of the one that a keyword was learned from.
    """

    word: str
    stem: str
    weight: float
    is_name: bool = False
    is_framing: bool = False  # It is what people call the story, though its reports may not: "saga".

    def years_off(self, days: Array) -> Array | None:
        """Where the word is a year: how many calendar years lie between it and each day."""
        return abs(np.floor(days / _DAYS_A_YEAR) + 1 - int(self.word)) if is_year(self.word) else None


class Closeness(NamedTuple):
    """How close each text is to a story. Each way is about 1 for the story's surest articles, but `meaning`, which is
    a cosine. `names` and `words` are the two parts of `keywords`.
    """

    coverage: Array
    query_names: Array
    keywords: Array
    names: Array
    words: Array
    meaning: Array

    @property
    def overall(self) -> Array:
        """Another country's election has all the words of this one's, but none of its names."""
        total = (self.coverage + _KEYWORDS * self.keywords + _MEANING * self.meaning) / (1 + _KEYWORDS + _MEANING / 2)
        return total * (1 - _NAMELESS * (1 - np.maximum(self.query_names, self.names * 2).clip(0, 1)))


@dataclass(frozen=True)
class Profile:
    """`support` is the share of the surest articles that hold each term. `keywords` and `direction` are their words
    and their meaning, as far as those set them apart. `length` is their number of words, and `language` that of most.
    """

    terms: list[Term]
    support: Array
    keywords: list[Term]
    direction: Array
    length: float
    name_share: float
    language: Language

    def closeness(self, passages: Passages, held: Array) -> Closeness:
        """`held` is texts by terms, as `terms_held` gives it."""
        weights = np.array([term.weight for term in self.terms])
        # A word that the story's own articles seldom use, such as "crisis", says less about a text than it seemed to.
        borne_out = weights * (self.support + 0.02) ** 2
        coverage = held @ (weights + borne_out / max(borne_out.sum(), 1e-9)) / 2
        is_name = np.array([term.is_name for term in self.terms], bool)
        query_names = held[:, is_name].max(axis=1) if is_name.any() else np.ones(len(held))
        factor = length_factor(passages.bags.length, self.length)
        names, words = (
            passages.weigh(by_stem([term for term in self.keywords if term.is_name == kind], passages)) * factor
            for kind in (True, False)
        )
        keywords = names + words
        meaning = passages.cosines(self.direction) if len(self.direction) else keywords / 2
        return Closeness(
            coverage, query_names, keywords, names / self.name_share, words / (1.01 - self.name_share), meaning
        )


def terms_held(terms: list[Term], passages: Passages) -> Array:
    """Texts by terms: 1 where a text has the term, and less where it has only a word like it."""
    held = [passages.best_of(passages.likeness(term.word, term.is_name)) for term in terms]
    return np.array(held).reshape(len(terms), len(passages)).T


def by_stem(terms: list[Term], passages: Passages) -> dict[str, float]:
    """A name counts in each of the texts' languages, whichever it was learned from."""
    names = {stem: term.weight for term in terms if term.is_name for stem in passages.bags.stems_of(term.word)}
    return names | {term.stem: term.weight for term in terms}


def length_factor(lengths: Array, usual: float) -> Array:
    """BM25's, for a word that occurs once."""
    return 2.2 / (1 + 1.2 * (0.25 + 0.75 * lengths / usual))
