"""From candidates to the phrases that a reader is shown, with the counts that a search gives."""

import itertools
import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from summarizer.arrays import Array, best_first
from summarizer.comparison.phrases.candidates import LEVEL, Candidate, candidates, is_mostly, retells
from summarizer.comparison.phrases.ngrams import Tokens
from summarizer.comparison.phrases.spelling import singular_first, spellings
from summarizer.comparison.phrases.statistics import log_p_values, ratio_of_shares
from summarizer.comparison.sides import Pair
from summarizer.languages import commonest
from summarizer.results.comparison import Counts, Phrase
from summarizer.results.timeline import Quote

_MOST_PHRASES = 15  # A side.
_MOST_SEARCHED = 40
_MOST_WITH_ONE_WORD = 2
_RARE = 0.1  # Of a side's articles. A commoner formula is the side's own way of putting things.
_SENTENCES_READ = 30
_EXAMPLES, _EXAMPLE_POOL = 2, 12
_IN_THE_EVIDENCE = 0.6  # Of the share that a search gives. Below it, the count is mostly one of boilerplate.
_LOWEST_P = 1e-300

# Counts the articles that hold a phrase among all that match, copies and unsampled ones too.
Search = Callable[[str], Counts]


class _Written(NamedTuple):
    """A candidate, with its spellings and some of its sentences."""

    candidate: Candidate
    forms: list[str]
    rows: Array


def find_phrases(pair: Pair, search: Search) -> list[list[Phrase]]:
    """Each side's, the most telling first."""
    tokens = Tokens(pair)
    found = candidates(tokens)
    sizes = Counts(pair.corpora[0].matched, pair.corpora[1].matched, pair.overlap)

    def confirmed(side: int) -> Iterator[Phrase]:
        for candidate, forms, rows in itertools.islice(_distinct(pair, tokens, side, found[side]), _MOST_SEARCHED):
            counts = search(forms[0])
            own, totals = ([numbers[side], numbers[1 - side]] for numbers in (counts, sizes))
            shares = [round(count / total, 4) for count, total in zip(own, totals, strict=True)]
            p_value = max(_LOWEST_P, candidate.correction * _p_value(pair, counts, sizes))
            ratio, interval = ratio_of_shares(own, totals)
            is_in_evidence = candidate.articles / tokens.sizes[side] >= _IN_THE_EVIDENCE * shares[0]
            if p_value <= LEVEL and ratio > 1 and is_in_evidence:
                examples = _examples(pair, side, rows)
                yield Phrase(forms[0], own, shares, ratio, interval, float(f"{p_value:.2g}"), forms, examples)

    return [list(itertools.islice(confirmed(side), _MOST_PHRASES)) for side in (0, 1)]


def _distinct(pair: Pair, tokens: Tokens, side: int, found: Sequence[Candidate]) -> Iterator[_Written]:
    """Those that tell something new. That a side holds its query, or an outlet its own name, is no finding."""
    asked, asked_of_other = pair.query_stems[side], pair.query_stems[1 - side]
    sentences = pair.sentences[side]
    refused, shown, uses = list[Candidate](), list[Candidate](), Counter[str]()
    for candidate in found:
        run = [tokens.vocabulary[number] for number in candidate.stems]
        content = set(filter(pair.can_bound_phrase, run))
        is_empty = all(map(pair.is_vague, content - asked))
        is_given = is_empty or content & (asked - asked_of_other) or pair.outlets.is_in(run)
        is_worn = any(uses[stem] >= _MOST_WITH_ONE_WORD for stem in content - asked)
        if is_given or is_worn or any(retells(candidate, other) for other in shown):
            refused.append(candidate)
            continue
        if any(is_mostly(candidate, whole) for whole in refused):
            continue
        places = tokens.places_of(candidate.stems, side)
        if candidate.articles < _RARE * tokens.sizes[side] and tokens.is_formula(places, len(run)):
            continue
        rows = np.unique(tokens.sentence[places])
        rows = rows[:: math.ceil(len(rows) / _SENTENCES_READ)]
        language = commonest(sentences.languages[row] for row in rows.tolist())
        if forms := spellings(run, (sentences.texts[row] for row in rows.tolist()), language):
            shown.append(candidate)
            uses.update(content)
            yield _Written(candidate, singular_first(forms), rows)


def _p_value(pair: Pair, counts: Counts, sizes: Counts) -> float:
    """An article on both sides shows no difference, and is left out, unless one side is a part of the other."""
    (first, second), apart = (
        [numbers[side] - numbers.both * (not pair.is_narrower(side)) for side in (0, 1)] for numbers in (counts, sizes)
    )
    return math.exp(log_p_values(np.array([first]), np.array([second]), apart)[0])


def _examples(pair: Pair, side: int, rows: Array) -> list[Quote]:
    """From different articles. Of the sentences nearest to the query, those that can stand alone come first."""
    sentences = pair.sentences[side]
    by_article: dict[int, int] = {}
    rows = rows[best_first(sentences.on_topic[rows])[:_EXAMPLE_POOL]]
    for row in rows[best_first(1.0 * (sentences.faults[rows] == 0))].tolist():
        by_article.setdefault(int(sentences.article[row]), row)
    return [
        Quote.of(sentences.articles[article].article, sentences.spans[row], None)
        for article, row in itertools.islice(by_article.items(), _EXAMPLES)
    ]
