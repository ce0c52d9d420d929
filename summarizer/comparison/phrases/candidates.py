"""The runs of stems that lean to a side by more than chance, in the evidence."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from summarizer.arrays import Array, best_first
from summarizer.comparison.phrases.ngrams import Tokens
from summarizer.comparison.phrases.statistics import fewest_to_pass, log_corrections, log_p_values

LEVEL = 0.05  # Where the sides differ, the part of the phrases found that may be chance.
_SIDES_BY_CHANCE = 0.01  # How often two halves of one collection may seem to differ at all.
_WORTH_TRYING = 0.001  # A phrase that is too rare ever to reach this p-value is not tried, and so costs nothing.
_RAREST = 0.02  # Of the smaller side's articles.
_LEAST_RATIO, _STANDARD_ERRORS = 1.5, 2.3
_OFF_TOPIC = 0.25  # The weight of a phrase that never stands beside the query's terms. Always beside them adds 1.
_BY_LENGTH = {1: 1.0, 2: 1.3, 3: 1.25, 4: 1.2}  # A few words say more than one.
_MOST_KEPT = 400  # A side.
_WHOLE_SHARE = 0.6  # Where a longer phrase has this much of a phrase's articles, it is the finding.


class Candidate(NamedTuple):
    stems: tuple[int, ...]
    articles: int  # On its own side.
    correction: float  # The factor by which its p-value is raised, for the many phrases tried.


def candidates(tokens: Tokens) -> list[list[Candidate]]:
    """Each side's, the most telling first."""
    fewest = max(fewest_to_pass(tokens.sizes, _WORTH_TRYING), round(_RAREST * min(tokens.sizes)))
    ngrams = list(tokens.ngrams(fewest))
    stems = [row for found in ngrams for row in found.stems]
    if not stems:
        return [[], []]
    tables = ((found.articles, found.uses, found.uses_on_topic) for found in ngrams)
    articles, uses, on_topic = map(np.vstack, zip(*tables, strict=True))
    log_p = log_p_values(articles[:, 0], articles[:, 1], tokens.sizes)
    corrections = log_corrections(log_p)
    leans = [_leans(side, articles, uses, tokens) for side in (0, 1)]
    if not (log_p[leans[0] | leans[1]] <= math.log(_SIDES_BY_CHANCE / len(stems))).any():
        return [[], []]
    # An outlet's style, such as its way to write a title, is as sure as a finding, but lies all over its articles.
    telling = np.sqrt(np.abs(log_p))[:, None] * (_OFF_TOPIC + on_topic / np.maximum(uses, 1))
    telling *= np.array([_BY_LENGTH[len(row)] for row in stems])[:, None]
    found = []
    for side, lean in enumerate(leans):
        rows = np.flatnonzero(lean & (log_p + corrections <= math.log(LEVEL)))
        rows = rows[best_first(telling[rows, side])[:_MOST_KEPT]]
        passed = [
            Candidate(tuple(stems[row].tolist()), int(articles[row, side]), math.exp(corrections[row])) for row in rows
        ]
        found.append(list(dict.fromkeys(_completed(passed))))
    return found


def _leans(side: int, articles: Array, uses: Array, tokens: Tokens) -> Array:
    """Whether each is commoner on the side, and word for word too, since longer articles hold more of every word."""
    shares, rates = articles / tokens.sizes, uses / tokens.lengths
    is_commoner = [values[:, side] >= _LEAST_RATIO * values[:, 1 - side] for values in (shares, rates)]
    # Uses come in bursts, so a phrase is only as sure as its number of articles makes it.
    expected = tokens.lengths[side] / sum(tokens.lengths)
    error = np.sqrt(expected * (1 - expected) / articles.sum(axis=1))
    return is_commoner[0] & is_commoner[1] & (uses[:, side] / uses.sum(axis=1) >= expected + _STANDARD_ERRORS * error)


def _completed(found: Sequence[Candidate]) -> Iterator[Candidate]:
    """Each, after the longer phrases that it is mostly a part of: "undocumented immigrant", then "undocumented"."""
    longer: dict[tuple[int, ...], list[Candidate]] = {}
    for candidate in sorted(found, key=lambda candidate: (-len(candidate.stems), -candidate.articles)):
        for part in _parts(candidate.stems):
            longer.setdefault(part, []).append(candidate)
    for candidate in found:
        yield from (whole for whole in longer.get(candidate.stems, ()) if is_mostly(candidate, whole))
        yield candidate


def is_mostly(part: Candidate, whole: Candidate) -> bool:
    return whole.articles >= _WHOLE_SHARE * part.articles and part.stems in _parts(whole.stems)


def retells(later: Candidate, shown: Candidate) -> bool:
    """Whether it is much the same phrase, or only goes on from it: "million illegal immigrants"."""
    overlaps = len(later.stems) > 1 and (later.stems[0] == shown.stems[-1] or len({*later.stems} & {*shown.stems}) > 1)
    goes_on = (overlaps and later.articles <= shown.articles) or shown.stems in _parts(later.stems)
    return is_mostly(later, shown) or is_mostly(shown, later) or (len(shown.stems) > 1 and goes_on)


def _parts(stems: tuple[int, ...]) -> set[tuple[int, ...]]:
    return {stems[start:end] for end in range(len(stems) + 1) for start in range(end)} - {stems}
