"""Reading the store's candidates, best first, until the story runs out."""

import itertools
from collections.abc import Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import NamedTuple

import numpy as np

from indexer.languages import Language
from indexer.query.tree import Query
from indexer.records import IndexedArticle
from summarizer.arrays import Array, best_first
from summarizer.story.pages import near_story
from summarizer.story.profile import Profile, by_stem
from tasks.search.stories.abridging import abridged
from tasks.search.stories.feedback import Seeds, stem_weights
from tasks.search.stories.heads import Heads
from tasks.search.stories.shelf import Shelf

# An article belongs to the story from the first relevance on, and is related to it from the second.
MEMBER, _RELATED = 0.4, 0.25
MOST_READ = 25_000
_BATCH_SIZES = 600, 1200, 2400
_QUERY_SHARE = 0.3  # Of the weight with which the store looks for candidates.
_RUN_OUT, _LAST = 0.2, 200  # Where a smaller share of a batch's last articles are members, the next is not read.
_KEPT_WHOLE, _SENTENCES_KEPT = 150, 6
_IN_ITS_TIME, _TIME_DAYS = 0.06, 120


class Members(NamedTuple):
    """The most relevant first. `relevance` is about 1 for the seeds. Unless it `ran_out`, there were more to read."""

    articles: list[IndexedArticle]
    relevance: Array
    ran_out: bool


def find_members(seeds: Seeds, profile: Profile, within: Query, shelf: Shelf) -> Members:
    """The story's articles, and the related ones that were read on the way."""
    weights = _search_weights(seeds, profile)
    seeds = _clipped_anew(seeds, profile, weights, shelf)
    usual = max(seeds.weights @ _scores(seeds.heads, seeds.held, seeds, profile), 1e-9)
    articles: list[IndexedArticle] = []
    found: list[Array] = []

    def admit(heads: Heads, held: Array) -> Array:
        relevance = _scores(heads, held, seeds, profile) / usual
        rows = np.flatnonzero(relevance >= _RELATED)
        for row in rows[best_first(relevance[rows])].tolist():
            indexed = heads.articles[row]
            articles.append(
                indexed
                if len(articles) < _KEPT_WHOLE and relevance[row] >= MEMBER
                else abridged(indexed, _SENTENCES_KEPT)
            )
            found.append(relevance[row])
        return relevance >= MEMBER

    admit(seeds.heads, seeds.held)
    read = {indexed.article.id for indexed in seeds.heads.articles}

    def runs_out(language: Language) -> bool:
        candidates = shelf.best_ids(weights, language, within, MOST_READ)
        with closing(_batches((id_ for id_ in candidates if id_ not in read), shelf)) as batches:
            for batch in batches:
                heads = Heads(near_story(batch, profile, weights), seeds.heads.encoder)
                last = admit(heads, heads.terms_held(seeds.terms))[-_LAST:]
                read.update(indexed.article.id for indexed in batch)
                if last.sum() < _RUN_OUT * len(last):
                    return True
        return len(read) < MOST_READ

    ran_out = list(map(runs_out, shelf.languages))
    order = best_first(np.array(found))
    return Members([articles[row] for row in order.tolist()], np.array(found)[order], all(ran_out))


def _clipped_anew(seeds: Seeds, profile: Profile, weights: dict[str, float], shelf: Shelf) -> Seeds:
    """The story's words find a scanned page's passages better than the query's did."""
    pages = shelf.get([indexed.article.id for indexed in seeds.heads.articles])
    if (clipped := near_story(pages, profile, weights)) is pages:
        return seeds
    heads = Heads(clipped, seeds.heads.encoder)
    return seeds._replace(heads=heads, held=heads.terms_held(seeds.terms))


def _search_weights(seeds: Seeds, profile: Profile) -> dict[str, float]:
    total = sum(term.weight for term in profile.keywords)
    weights = {stem: weight / total for stem, weight in by_stem(profile.keywords, seeds.heads).items()}
    for stem, weight in stem_weights(seeds.terms, seeds.heads).items():
        weights[stem] = weights.get(stem, 0) + _QUERY_SHARE * weight
    return weights


def _batches(ids: Iterator[str], shelf: Shelf) -> Generator[list[IndexedArticle], None, None]:
    """Ever larger. Most stories end within the first few. Past those, the next is fetched while one is read."""

    def fetched(size: int) -> list[IndexedArticle]:
        return shelf.get(list(itertools.islice(ids, size)))

    yield from itertools.takewhile(bool, map(fetched, _BATCH_SIZES))
    with ThreadPoolExecutor(1) as beside:
        batch = fetched(_BATCH_SIZES[-1])
        while batch:
            coming = beside.submit(fetched, _BATCH_SIZES[-1])
            yield batch
            batch = coming.result()


def _scores(heads: Heads, held: Array, seeds: Seeds, profile: Profile) -> Array:
    """Closeness, and a little more in the days when the story was running, as the seeds' dates show them."""
    is_seed = (seeds.weights > 1e-4) & ~np.isnan(seeds.heads.days)
    days, weights = seeds.heads.days[is_seed], seeds.weights[is_seed]

    def density(at: Array) -> Array:
        return np.exp(-abs(np.nan_to_num(at)[:, None] - days) / _TIME_DAYS) @ weights

    timeliness = np.sqrt(np.minimum(1, density(heads.days) / max(weights @ density(days), 1e-9)))
    return profile.closeness(heads, held).overall + _IN_ITS_TIME * timeliness
