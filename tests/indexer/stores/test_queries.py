"""The contract of `Store`: every store gives the same answers as a plain reading of the articles."""

import contextlib
import itertools
import random
import string
import zlib
from collections import Counter

import pytest

from indexer.periods import Period, Precision
from indexer.query.parser import DEEPEST_NESTING, parse
from indexer.query.tree import Among, And, Clock, Dated, Drawn, Everything, Label, Or
from indexer.records import Article, IndexedArticle
from indexer.stores import open_store
from tests.indexer.stores import made_up

LONGEST_QUERY = 2000  # In release 1.0. No store may refuse what that took.
ARTICLES = made_up.articles(120)
LABELS = (Label.SOURCE, Label.SECTION, Label.COLLECTION, Label.NAME)
CHARACTERS = [chr(0x4E00 + number) for number in range(LONGEST_QUERY)]


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch):
    """So that a folder takes these few articles in several blocks, as it does a large archive's."""
    for name in ("keys.BLOCK", "keys._MOST_AT_ONCE", "store._IDS_AT_ONCE"):
        monkeypatch.setattr(f"indexer.stores.sqlite.{name}", 32)


@pytest.fixture(scope="module")
def filled(new_location):
    with contextlib.closing(open_store(new_location(), create=True)) as store:
        store.insert(ARTICLES[:50])
        store.insert(ARTICLES[50:])
        yield store


def expected_ids(query):
    return [indexed.article.id for indexed in made_up.matching(query, ARTICLES)]


def expected_tally(query, label):
    counts = Counter(value for indexed in made_up.matching(query, ARTICLES) for value in made_up.values(indexed, label))
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))


def test_random_queries_match_the_same_articles(filled):
    chance, sizes = random.Random(1), set()
    for _ in range(250):
        text = made_up.query_text(chance)
        expected = expected_ids(parse(text))
        assert filled.ids(parse(text)) == expected, text
        sizes.add(len(expected))
    assert len(sizes) > 50


def test_random_queries_count_alike(filled):
    chance = random.Random(2)
    for _ in range(60):
        query, label, limit = parse(made_up.query_text(chance)), chance.choice(LABELS), chance.choice([0, 1, 3, 10**9])
        clock, unit = chance.choice(list(Clock)), chance.choice([Precision.DAY, Precision.MONTH, Precision.YEAR])
        found = made_up.matching(query, ARTICLES)
        bars = Counter(
            bar
            for indexed in found
            for bar in {Period.around(p.first, unit) for p in made_up.periods(indexed, clock) if p.precision <= unit}
        )
        assert filled.count(query) == len(found)
        assert list(filled.tally(query, label, limit).items()) == expected_tally(query, label)[:limit]
        assert list(filled.histogram(query, clock, unit).items()) == sorted(bars.items())


def test_each_id_comes_once(filled):
    for query in (Everything(), parse("oil"), parse("nowhere")):
        assert sorted(filled.each_id(query)) == sorted(expected_ids(query))


def test_every_store_draws_the_same_lots(filled):
    drawn = [id_ for id_ in expected_ids(Everything()) if zlib.crc32(id_.encode()) <= 1 << 30]
    assert 15 < len(drawn) < 45
    assert filled.ids(Drawn(0.25)) == drawn
    assert filled.ids(And((parse("oil"), Drawn(0.25)))) == [id_ for id_ in expected_ids(parse("oil")) if id_ in drawn]


def test_only_labels_that_an_article_has_are_used(filled):
    assert (filled.is_used(Label.NAME), filled.is_used(Label.FIELD)) == (True, False)


@pytest.mark.parametrize(
    "text", ["*", "oil", "oil OR -harbour", "published:..2009", "-oil published:2010..", "oil OR published:2010"]
)
def test_pages_follow_one_order(filled, text):
    query = parse(text)
    for newest_first, offset, limit in itertools.product([False, True], [0, 7, 10**20], [None, 0, 5, 10**20]):
        whole = expected_ids(query)[:: -1 if newest_first else 1]
        assert filled.ids(query, newest_first=newest_first, offset=offset, limit=limit) == whole[offset:][:limit]


@pytest.mark.parametrize(
    ("label", "prefix"),
    [
        *((Label.NAME, prefix) for prefix in ["Ada", "ada", "U.", "É", "𝒜", "d", "A" * 3000]),
        *((Label.SOURCE, prefix) for prefix in ["a*", "R&D (", 'The "', "back\\s", "~", ".", "<1-9>", "@\t#"]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_tally_keeps_only_values_that_start_exactly_so(filled, label, prefix):
    counts = expected_tally(Everything(), label)
    expected = [item for item in counts if item[0].startswith(prefix)]
    for limit in (1, 50):
        assert list(filled.tally(Everything(), label, limit, prefix=prefix).items()) == expected[:limit]


def test_a_value_is_spelt_as_most_articles_have_it(new_location):
    sources = ["LE MONDE", "Le Monde", "Le Monde", "le monde", "Éclair", "Eclair"]
    articles = [
        IndexedArticle(Article(f"Text {n}.", id=str(n), source=name), (), (), ()) for n, name in enumerate(sources)
    ]
    with contextlib.closing(open_store(new_location(), create=True)) as store:
        store.insert(articles)
        spellings = [store.spelling(Label.SOURCE, typed) for typed in ("le  mondé", "éclair", "Le", "Le Monde 2")]
        assert spellings == ["Le Monde", "Eclair", None, None]
        assert store.spelling(Label.SECTION, "Le Monde") is None


def longest(pieces, joint, ending):
    room = LONGEST_QUERY - len(ending)
    return joint.join(pieces)[:room].rpartition(joint)[0] + ending


@pytest.mark.parametrize(
    "text",
    [
        longest(CHARACTERS, " ", " OR a"),
        longest(CHARACTERS, " OR ", " OR oil"),
        longest((f"-{character}" for character in CHARACTERS), " ", " oil"),
        longest((f"{character}*" for character in CHARACTERS), " ", " OR oil"),
        longest((f"-{character}" for character in CHARACTERS), " OR ", " oil"),
        longest(["a"] * LONGEST_QUERY, " ", ""),
        "".join(CHARACTERS[:-8]) + " OR oil",
        '"' + longest(CHARACTERS, " ", '*" OR oil ')[1:],
        "oil OR the (" * DEEPEST_NESTING + "spill OR a of" + ")" * DEEPEST_NESTING,
        "NOT " * DEEPEST_NESTING + "oil",
        "oil OR the -(" * (DEEPEST_NESTING // 2) + "spill OR a of" + ")" * (DEEPEST_NESTING // 2),
    ],
    ids=["all", "any", "none", "prefixes", "any not", "same", "phrase", "phrase*", "deep", "deep not", "deep mixed"],
)
def test_long_and_deep_queries(filled, text):
    query = And((parse(text), Or(tuple(Dated(clock, last=Period.parse("2010").last) for clock in Clock))))
    assert filled.ids(query) == expected_ids(query) != []


@pytest.mark.parametrize("query", [And(()), Or(()), Or((Or(()),)), Dated(Clock.EVENT, 10, 5)], ids=str)
def test_queries_that_only_code_can_write(filled, query):
    assert filled.ids(query) == expected_ids(query)


def test_a_phrase_does_not_run_from_the_title_into_the_text(store):
    store.insert([made_up.article("one", "spill feared", title="Oil")])
    assert [store.count(parse(text)) for text in ("oil spill", '"oil spill"', '"oil sp*"')] == [1, 0, 0]


def test_a_prefix_stands_for_thousands_of_words(store):
    endings = ["".join(letters) for letters in itertools.product(string.ascii_lowercase, repeat=3)][:3000]
    filler = " ".join(f"new{ending}" for ending in endings)
    store.insert([made_up.article("filler", filler), made_up.article("last", "brand newzzz")])
    assert store.ids(parse("new*")) == ["filler", "last"]
    assert store.ids(parse('"brand new*"')) == ["last"]


def test_more_articles_values_and_days_than_a_server_gives_at_once(store):
    first_day = Period.parse("1990-01-01").first
    days = [Period.around(first_day + number) for number in range(10_050)]
    ids = [f"{number:05}" for number in range(len(days))]
    store.insert([made_up.article(id_, published=day.iso, source=id_) for id_, day in zip(ids, days, strict=True)])
    assert store.count(Everything()) == len(ids)
    assert store.ids(parse("text")) == store.best({"text": 1}, Everything(), 50_000) == ids
    assert store.ids(Everything(), newest_first=True, offset=9_995, limit=10) == ids[::-1][9_995:10_005]
    assert list(store.tally(Everything(), Label.SOURCE, 10_020)) == ids[:10_020]
    assert list(store.histogram(Everything(), Clock.PUBLISHED, Precision.DAY)) == days


def test_a_set_of_ids_may_be_empty_or_as_large_as_any_story(filled):
    everything = expected_ids(Everything())
    some = everything[::3]
    among = Among((*some[:20], *(f"missing-{number}" for number in range(70_000)), *some[20:]))
    assert filled.ids(among) == some
    assert filled.ids(And((parse("oil"), among))) == [id_ for id_ in expected_ids(parse("oil")) if id_ in some]
    assert filled.count(Among(())) == 0
