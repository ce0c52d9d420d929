"""How much each sentence of a matching article is about a query."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from summarizer.arrays import Array
from summarizer.corpus import Focus
from summarizer.evidence.sentences import Sentences

NO_MATCH = -1
_BY_FILTER = 0  # Its article matches by a collection, a section or a date.
_BY_TITLE = 0.5  # Less than one term in the sentence itself.


class Relevance(IntEnum):
    """From the most to the least."""

    WHOLE = 0  # With its title, it holds all that the query asks for.
    PARTIAL = 1  # It holds some of the terms.
    TITLE_ONLY = 2
    NONE = 3


class Matches(NamedTuple):
    """A row for each sentence. One that both queries match goes to the side with the higher `score`."""

    score: Array
    relevance: Array


def match(sentences: Sentences, focus: Focus) -> Matches:
    if not focus:
        return Matches(np.full(len(sentences), _BY_FILTER), np.full(len(sentences), Relevance.WHOLE))
    article, in_sentence, in_title = sentences.article, sentences.terms_held(focus), sentences.terms_in_titles(focus)
    article_hits = (in_title | ((sentences.of_article @ csr_array(in_sentence)).toarray() > 0)).sum(axis=1)
    required = max(1, article_hits.min())  # Two terms for `china economy`, and one for `greece OR ireland`.
    hits, title_hits = in_sentence.sum(axis=1), in_title.sum(axis=1)[article]
    is_complete = (in_sentence | in_title[article]).sum(axis=1) >= required
    # A history of a city says "the city" throughout, but a news report wanders from its headline.
    is_history = np.array([not indexed.article.published for indexed in sentences.articles])[article]
    cases = [article_hits[article] == 0, hits > 0, title_hits > 0]
    relevances = [
        np.array(Relevance.WHOLE),
        np.where(is_complete, Relevance.WHOLE, Relevance.PARTIAL),
        np.where(is_complete & is_history, Relevance.WHOLE, Relevance.TITLE_ONLY),
    ]
    return Matches(
        np.select(cases, [_BY_FILTER, hits, _BY_TITLE], NO_MATCH), np.select(cases, relevances, Relevance.NONE)
    )
