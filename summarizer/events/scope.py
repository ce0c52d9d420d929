"""What a report loses, in the units of a logit, for lying outside its story's time or below its scale."""

import functools
from collections import Counter
from collections.abc import Sequence

import numpy as np

from indexer.records import IndexedArticle
from summarizer.arrays import Array
from summarizer.events.facts import Facts
from summarizer.events.reports import Reports
from summarizer.languages import language_of

# A story is worldwide by degrees. In its busiest year it has this many articles, which open with this many places.
_ARTICLES, _PLACES = (300, 900), (25, 45)
_LOCAL, _TALLY, _IN_THE_BACKGROUND = 4.0, 2.0, 2.0
_FIRST_SHARE, _EARLY = 0.02, 1.0
_YEAR = 365
_FEWEST_WHOLE, _LULL_DAYS, _IN_A_LULL = 50, 45, 0.6
_MAIN_WEIGHT, _MAIN_SUPPORT = 0.2, 0.5  # Of a term that the story's own reports can be expected to have.


def scope_costs(reports: Reports, facts: Facts) -> Array:
    worldwideness = _worldwideness(reports)
    return _before_its_time(reports) + _in_a_lull(reports) + (worldwideness and worldwideness * _local(reports, facts))


def _before_its_time(reports: Reports) -> Array:
    """Years before the query's words first come together, a report that lacks some is likely of an earlier story."""
    is_whole = reports.has_whole_query
    if not is_whole.any():
        return np.zeros(len(reports))
    years = (np.quantile(reports.day[is_whole], _FIRST_SHARE) - reports.day) / _YEAR
    return _EARLY * np.log(years.clip(1)) * ~is_whole


def _in_a_lull(reports: Reports) -> Array:
    """While few reports name both sides of a conflict, one that names a single side is likely about something else."""
    profile = reports.corpus.profile
    is_main = (np.array([term.weight for term in profile.terms]) > _MAIN_WEIGHT) & (profile.support > _MAIN_SUPPORT)
    is_whole = (reports.terms_held[:, is_main] == 1).all(axis=1)
    if is_main.sum() < 2 or is_whole.sum() < _FEWEST_WHOLE:
        return np.zeros(len(reports))
    around = 1 + reports.between(is_whole, -_LULL_DAYS, _LULL_DAYS + 1)
    return _IN_A_LULL * np.log(np.median(around[is_whole]) / around).clip(0) * ~is_whole


def _local(reports: Reports, facts: Facts) -> Array:
    """When every country has its own first case, the landmarks are what happened to the world."""
    sentences = reports.evidence.sentences
    is_of_world = (
        sentences.among(lambda language: language.cues.worldwide_stems)[sentences.tokens] & reports.in_main_clause
    )
    is_local = np.bincount(sentences.token_text, is_of_world, len(sentences))[reports.sentence] == 0
    is_tally, is_background = facts.feature("tells of tally"), facts.feature("query only as background")
    return _LOCAL * is_local + _TALLY * is_tally + _IN_THE_BACKGROUND * is_background


def _worldwideness(reports: Reports) -> float:
    """Earthquakes too happen everywhere, but not all in one year."""
    own = np.flatnonzero(reports.is_own)
    own = own[np.sort(np.unique(reports.article[own], return_index=True)[1])]
    ends = np.searchsorted(reports.day[own], reports.day[own] + _YEAR)
    busiest = max((own[start:end] for start, end in enumerate(ends.tolist())), key=len, default=own)
    if not (by_size := np.interp(len(busiest), _ARTICLES, (0, 1))):
        return 0.0
    articles = [reports.corpus.articles[row] for row in reports.article[busiest].tolist()]
    return float(by_size * np.interp(_places(articles), _PLACES, (0, 1)))


def _places(articles: Sequence[IndexedArticle]) -> float:
    """The inverse of Simpson's index, over the first place that each names."""
    is_place = functools.cache(lambda name, language: language.names.type_of(name, ()) == "place")
    scenes = Counter(
        next((mention.name for mention in indexed.names if is_place(mention.name, language_of(indexed))), "")
        for indexed in articles
    )
    counts = np.array([count for place, count in scenes.items() if place])
    return float(counts.sum() ** 2 / max(1, counts @ counts))
