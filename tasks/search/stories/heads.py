"""Articles by their headlines and leads, which say what they are about."""

import bisect
import functools
import re
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from indexer.languages.scans import is_scan
from indexer.records import IndexedArticle
from summarizer.arrays import Array
from summarizer.encoder import Encoder
from summarizer.evidence.bags import Bags
from summarizer.evidence.capitals import uses_as_name
from summarizer.evidence.scans.legibility import gist
from summarizer.languages import language_of
from summarizer.story.passages import Passages
from summarizer.story.profile import Term, terms_held

_LEAD_LETTERS = 500
_IN_THE_BODY = 0.75  # What a term is worth below the lead.
_A_YEAR_OFF = 0.5


class Heads(Passages):
    def __init__(self, articles: Sequence[IndexedArticle], encoder: Encoder | None) -> None:
        self.articles = articles
        super().__init__(Bags(list(map(head_of, articles)), list(map(language_of, articles))), encoder)

    @functools.cached_property
    def days(self) -> Array:
        """Of publication, and NaN where there is none."""
        published = (indexed.article.published for indexed in self.articles)
        return np.array([period.first if period else np.nan for period in published], float)

    @functools.cached_property
    def capitals(self) -> Array:
        """For each stem, the share of its uses in leads that are as a name. It is a half where there are none."""
        uses = 0.5 + uses_as_name(self.bags, [text.partition("\n")[2] for text in self.bags.texts], self.articles)
        return uses[:, 1] / uses.sum(axis=1)

    def terms_held(self, terms: list[Term]) -> Array:
        """Articles by terms. An article holds the year that it came out in, and its best sentence's terms in part."""
        held = terms_held(terms, self)
        weights = np.array([term.weight for term in terms])
        for column, term in enumerate(terms):
            if (years_off := term.years_off(self.days)) is not None:
                held[:, column] = np.maximum(held[:, column], (years_off == 0) + _A_YEAR_OFF * (years_off == 1))
        patterns = [re.compile(rf"{re.escape(_written_stem(term))}\w{{0,4}}\b") for term in terms]
        for row in np.flatnonzero(held @ weights < _IN_THE_BODY).tolist():
            if len(text := self.articles[row].article.text) > _LEAD_LETTERS and not is_scan(text):
                in_body = np.maximum(
                    _IN_THE_BODY * _best_sentence(self.articles[row], patterns, weights), held[row] / 2
                )
                held[row] = max(held[row], in_body, key=lambda found: found @ weights)
        return held


def head_of(indexed: IndexedArticle) -> str:
    """With the full form of each name that it shortens, so that "U.S." is found as "United States"."""
    title, text = indexed.article.title, indexed.article.text
    if is_scan(text):
        return "\n" + gist(indexed)
    end = len(text) if len(text) <= _LEAD_LETTERS else text.rfind(" ", 0, _LEAD_LETTERS) + 1 or _LEAD_LETTERS
    full_names = [name for start, stop, name, _ in indexed.names if start < end and len(name) > stop - start]
    return "\n".join(["" if title == text else title, text[:end], *full_names])


def _written_stem(term: Term) -> str:
    """The stem "studi" is not how "study" starts."""
    return term.stem if term.word.startswith(term.stem) else term.stem[:-1]


def _best_sentence(indexed: IndexedArticle, patterns: list[re.Pattern[str]], weights: Array) -> Array:
    """Which terms it has. Words that are scattered over an article do not make it one about them."""
    text, held = indexed.article.text.lower(), defaultdict[int, Array](lambda: np.zeros(len(patterns)))
    for column, pattern in enumerate(patterns):
        for found in pattern.finditer(text):
            if not text[found.start() - 1 : found.start()].isalnum():
                held[bisect.bisect(indexed.sentences, (found.start(), len(text)))][column] = 1
    return max(held.values(), key=lambda found: found @ weights, default=held[-1])
