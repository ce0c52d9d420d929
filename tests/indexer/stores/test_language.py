"""Proximity, wildcards, fuzzy words, abbreviations and fields mean the same on every store, within the same limits."""

import contextlib
import itertools
import random
import string

import pytest

from indexer.errors import TooBroadError
from indexer.periods import Precision
from indexer.query.finder import Finder, Words
from indexer.query.parser import FARTHEST, parse
from indexer.query.tree import Clock, DatedTo, Near, Pattern, Phrase
from indexer.stores import expansion, open_store
from tests.indexer.stores import made_up, reference

ARTICLES = reference.articles(100)
ENDINGS = ["".join(letters) for letters in itertools.product(string.ascii_lowercase, repeat=4)]


@pytest.fixture(scope="module")
def filled(new_location):
    with contextlib.closing(open_store(new_location(), create=True)) as store:
        store.insert(ARTICLES)
        yield store


@pytest.fixture(scope="module")
def wordy(new_location):
    """More words start with "s" than any limit allows, and 676 with each of "saa", "sab" and so on."""
    text = " ".join(f"s{ending}" for ending in ENDINGS[: expansion.MOST_WORDS_IN_ALL + 1])
    with contextlib.closing(open_store(new_location(), create=True)) as store:
        store.insert([made_up.article("wordy", text), made_up.article("short", "the saazz", title="far")])
        yield store


def found(store, text):
    return store.ids(parse(text))


def test_random_queries_of_the_whole_language_match_what_they_mean(filled):
    chance, sizes = random.Random(1), set()
    for _ in range(160):
        text, meaning = reference.query(chance)
        expected = {indexed.article.id for indexed in ARTICLES if meaning(indexed.article)}
        assert set(filled.ids(parse(text, reference.FIELDS))) == expected, text
        sizes.add(len(expected))
    assert len(sizes) > 40


def test_what_is_marked_and_ranked_is_what_matches():
    chance, checked = random.Random(2), 0
    for text, meaning in (reference.query(chance, depth=0) for _ in range(150)):
        if isinstance(leaf := parse(text), Phrase | Pattern | Near) and not leaf.title_only:
            for article in (indexed.article for indexed in ARTICLES[:30]):
                is_found = any(Finder([leaf]).find(Words(part)) for part in (article.title, article.text))
                assert is_found == meaning(article), (text, article)
            checked += 1
    assert checked > 80


def test_spellings_find_each_other(store):
    texts = ["The US left.", "The U.S. left.", "They told us.", "Maʿad spoke.", "Kim Jong Un", "E*Trade", "The F.B.I."]
    store.insert([made_up.article(str(number), text) for number, text in enumerate(texts)])
    expected = {
        "U.S.": "01",
        "US": "012",
        "us": "02",
        "Maad": "3",
        "Maʿad": "3",
        "U.N.": "",
        "e*trade": "5",
        "FBI": "6",
        "left -U*,": "0",
    }
    assert {text: "".join(found(store, text)) for text in expected} == expected
    store.insert([made_up.article("7", "US and Maid")])
    assert found(store, "U.S. ma?d") == ["7"]
    assert store.remove(parse("U.S. -left")) == 1


def test_a_date_counts_only_at_its_own_precision_or_a_coarser_one(filled):
    for unit in (Precision.DAY, Precision.MONTH, Precision.YEAR):
        dates = (indexed.article.published for indexed in ARTICLES)
        assert filled.count(DatedTo(Clock.PUBLISHED, unit)) == sum(bool(d and d.precision <= unit) for d in dates)


def test_a_proximity_does_not_run_from_the_title_into_the_text(wordy):
    assert found(wordy, f"far w/{FARTHEST} the") == found(wordy, f"f?r w/{FARTHEST} the") == []


@pytest.mark.parametrize("term", ["s{}", '"the s{}"', "s{}*", "=s{}", "source:s{}"])
def test_a_list_of_a_thousand_terms_fits(wordy, term):
    listed = " OR ".join(term.replace("{}", ending) for ending in ENDINGS[:1000])
    assert len(found(wordy, f"({listed} OR far) the -published:2010")) == 1


def test_an_expansion_within_its_limit_is_whole(wordy):
    assert found(wordy, '"the sa*"') == found(wordy, "the w/1 saa*") == found(wordy, '"the s?azz"') == ["short"]
    assert len(found(wordy, "s*")) == 2


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ('"the s*"', r"s\* stands for more than 25,000"),
        ('"the sa*" OR "the sb*" OR "the saa*"', "25,000 words together"),
        ("s?*", r"s\?\* stands for more than 1,000"),
        ("saaaa~", "saaaa~ stands for more than 1,000"),
        ("saa* w/5 sab*", "1,000 words together"),
        (" OR ".join(f"qqqq{ending}~1" for ending in ENDINGS[:101]), "100 words at most"),
    ],
    ids=lambda value: value[:20],
)
def test_an_expansion_past_its_limit_is_refused(wordy, text, refusal):
    with pytest.raises(TooBroadError, match=refusal):
        found(wordy, text)


def test_past_the_limit_on_reading_an_abbreviation_keeps_its_own_matches(filled, monkeypatch):
    monkeypatch.setattr(expansion, "MOST_READ", 3)
    assert found(filled, "U.S.") == found(filled, '"u s"') != []
    with pytest.raises(TooBroadError, match="would have to be read"):
        found(filled, "aid w/3 aid")
