"""The contract of `Store`: every store ranks as a plain reading of the articles does."""

import contextlib
import random
import statistics

import pytest

from indexer.languages import stems
from indexer.query.parser import parse
from indexer.query.tree import Everything
from indexer.stores import open_store
from tests.indexer.stores import made_up

ARTICLES = made_up.articles(150, seed=3)
STEMS = sorted(set(stems(" ".join(made_up.WORDS))))


@pytest.fixture(scope="module")
def filled(new_location):
    with contextlib.closing(open_store(new_location(), create=True)) as store:
        store.insert([*ARTICLES, made_up.article("removed", "Oil.")])
        store.remove(parse("id:removed"))
        yield store


def stems_of(made):
    return stems(made.title) + stems(made.text)


MEAN_LENGTH = statistics.mean(len(stems_of(indexed.article)) for indexed in ARTICLES)


def ranked(weights, within):
    def score(made):
        present = [*set(stems_of(made)), *set(stems(made.title))]
        length_factor = 2.2 / (1 + 1.2 * (0.25 + 0.75 * len(stems_of(made)) / MEAN_LENGTH))
        return sum(max(0, weights.get(stem, 0)) for stem in present) * length_factor

    found = [indexed.article for indexed in made_up.matching(within, ARTICLES)]
    return [made.id for made in sorted(filter(score, found), key=lambda made: -round(score(made), 9))]


def test_statistics(filled):
    assert filled.statistics() == (len(ARTICLES), MEAN_LENGTH)


def test_frequencies_count_articles_and_take_stems_as_they_are(filled):
    no_stems = ["elections", "OIL", "oil spill", 'oil"', "oil*", "", *(f"absent{number}" for number in range(1200))]
    expected = {stem: sum(stem in stems_of(indexed.article) for indexed in ARTICLES) for stem in STEMS}
    assert filled.frequencies([*no_stems, *STEMS]) == expected | dict.fromkeys(no_stems, 0)
    assert filled.frequencies([]) == {}


def test_random_weights_within_random_queries(filled):
    chance, sizes = random.Random(4), set()
    for _ in range(80):
        weights = {stem: chance.randint(-2, 12) / 4 for stem in chance.sample(STEMS, chance.randint(1, 8))}
        within = parse(chance.choice(["*", "-oil", made_up.query_text(chance), made_up.query_text(chance)]))
        limit = chance.choice([1, 7, 40, 50_000])
        expected = ranked(weights, within)[:limit]
        assert filled.best(weights, within, limit) == expected, (weights, within)
        sizes.add(len(expected))
    assert len(sizes) > 10


@pytest.mark.parametrize("limit", [3, 7, 8, 30, 1000])
def test_the_long_tail_follows_in_the_same_order(filled, monkeypatch, limit):
    monkeypatch.setattr("indexer.stores.sqlite.store._FIRST_BEST", 7)
    weights = {"oil": 2.0, "harbour": 1.0}
    assert len(expected := ranked(weights, Everything())) > 30
    assert list(filled.each_best(weights, Everything(), limit)) == expected[:limit]


def test_only_the_ratios_of_the_weights_matter(filled):
    expected = ranked({"oil": 1, "spill": 1.37}, Everything())
    for scale in (1e-9, 1e9):
        assert filled.best({"oil": scale, "spill": 1.37 * scale}, Everything(), 500) == expected


@pytest.mark.parametrize(("weights", "limit"), [({}, 5), ({"oil": 0}, 5), ({'"': 1, "absent": 1}, 5), ({"oil": 1}, 0)])
def test_nothing_to_rank(filled, weights, limit):
    assert filled.best(weights, Everything(), limit) == []
