"""The contract of `Store` for an article's details, arrival and versions, and for rebuilding the word index."""

import contextlib
import dataclasses
from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone

import pytest

from indexer.periods import Period
from indexer.query.parser import parse
from indexer.query.tree import ArrivedSince, Everything, Label, Labelled, field_value
from indexer.records import Arrival, Article, Reading, Version
from indexer.stores import open_store
from tests.indexer.stores.made_up import article
from timeloom import Archive

NOON = datetime(2024, 5, 1, 12, 0, 0, 1, tzinfo=UTC)
FULL = replace(
    article(
        "full",
        "Oil spill.",
        title="Oil",
        published="-0043-03-15",
        dates=["189X"],
        names=["Ada"],
        source="Post",
        section="World",
        url="https://example.org/oil",
        collections=("a", "b"),
        author="Émile Zola",
        language="fr",
        fields={"leaning": "Left", "a=b": "c", "page": ""},
        former_readings=(Reading("", "0" * 20),),
        language_detected=True,
    ),
    arrival=Arrival("first", NOON),
    earlier_versions=(
        Version(Article("Oil spil.", "full", published=Period.parse("2010"), author="Zola"), Arrival("second", NOON)),
    ),
)


@pytest.fixture
def new_stemmer(monkeypatch):
    """Call it to change the stemmer, for articles and queries alike."""

    def change(stem=lambda word: word[::-1]):
        for module in ("fields", "sqlite.expressions", "server.queries"):
            monkeypatch.setattr(f"indexer.stores.{module}.stem", stem)

    return change


def test_every_field_comes_back_and_is_copied(store, new_location):
    assert all(getattr(FULL.article, field.name) for field in dataclasses.fields(Article))
    store.insert([FULL])
    with Archive(store.location) as archive:
        archive.copy(destination := new_location())
    with contextlib.closing(open_store(destination)) as copy:
        for holder in (store, copy):
            (found,) = holder.get(["full"])
            assert (found, found.arrival) == (FULL, FULL.arrival)
            assert holder.known(["full"])["full"].digests == (
                *FULL.article.digests,
                FULL.earlier_versions[0].article.digest,
            )


def test_details_can_be_filtered_and_counted(store):
    other = article("other", author="Ada", language="en", fields={"leaning": "Right", "a": "b=c", "lean": "ing"})
    store.insert([FULL, other, article("plain")])
    for label, value in [
        (Label.AUTHOR, "emile zola"),
        (Label.LANGUAGE, "FR"),
        (Label.FIELD, field_value("Leaning", "left")),
        (Label.FIELD, field_value("a=b", "c")),
        (Label.INGEST, "first"),
    ]:
        assert store.ids(Labelled(label, value)) == ["full"]
    leanings = store.tally(Everything(), Label.FIELD, 9, prefix=field_value("leaning"))
    assert leanings == {"leaning=Left": 1, "leaning=Right": 1}
    assert store.tally(Everything(), Label.FIELD_NAME, 9) == {"leaning": 2, "a": 1, "a=b": 1, "lean": 1}


def test_an_article_may_have_more_fields_than_a_mapping_may(store):
    store.insert([article("wide", fields={f"column {number}": "value" for number in range(3000)})])
    assert store.ids(Labelled(Label.FIELD, field_value("column 2999", "value"))) == ["wide"]


def test_what_arrived_since_a_moment(store):
    tick = timedelta(microseconds=1)
    store.insert([FULL, replace(article("later"), arrival=Arrival("next", NOON + tick)), article("from format 1")])
    store.update({"later": lambda stored: replace(stored, names=FULL.names)})
    elsewhere = NOON.astimezone(timezone(timedelta(hours=9)))
    assert [store.count(ArrivedSince(elsewhere + ticks * tick)) for ticks in range(3)] == [2, 1, 0]
    assert store.remove(Labelled(Label.INGEST, "next")) == 1
    assert store.ids(ArrivedSince(NOON)) == ["full"]


def test_an_update_of_the_text_reaches_every_index(store):
    store.insert([FULL, article("other", "Two words.", published="2000")])
    store.update({"full": lambda _: article("full", "The harbour was shut.", published="2020")})
    assert store.count(parse("oil OR oi* OR source:Post OR published:-0043")) == 0
    assert store.ids(parse("harbour OR words")) == ["other", "full"]
    assert store.statistics() == (2, 3)


def test_reindex_follows_a_change_of_stemmer(store, new_stemmer):
    store.insert([article("a", "Elections held."), article("b", "Oil.", title="Elections")])
    new_stemmer()
    assert store.count(parse("elections")) == 0
    with Archive(store.location) as archive:
        archive.reindex()
    assert store.ids(parse("elections")) == ["a", "b"]
    assert store.frequencies(["elect", "snoitcele"]) == {"elect": 0, "snoitcele": 2}


def test_a_rebuild_follows_a_change_of_words_and_folding(store, monkeypatch):
    store.insert([article("a", "One two three.", source="Post")])
    monkeypatch.setattr("indexer.stores.fields.words", lambda text: text.lower().split()[:1])
    monkeypatch.setattr("indexer.stores.fields.fold_every_script", str.upper)
    store.rebuild_word_index(lambda _: None)
    assert (store.statistics(), store.count(parse("one -two source:post"))) == ((1, 1), 1)


def test_a_rebuild_can_be_interrupted_and_keeps_what_others_do_meanwhile(store, twin, new_stemmer):
    store.insert([article(f"{number:03}", "Oil spill.") for number in range(600)])

    def interrupt(_):
        raise KeyboardInterrupt

    def write_meanwhile(_):
        assert twin.count(parse("oi*")) >= 596
        twin.remove(parse("id:000 OR id:599"))
        twin.update({id_: lambda stored: article(stored.article.id, "Harbour.") for id_ in ("001", "598")})
        twin.insert([article("added", "Harbour.")])

    new_stemmer(lambda word: f"{word}x")
    with pytest.raises(KeyboardInterrupt):
        store.rebuild_word_index(interrupt)
    new_stemmer()
    store.rebuild_word_index(write_meanwhile)
    assert twin.ids(parse("harbour")) == ["001", "598", "added"]
    assert twin.frequencies(["lio", "oilx", "oil"]) == {"lio": 596, "oilx": 0, "oil": 0}
    assert twin.statistics() == (599, (596 * 2 + 3) / 599)
