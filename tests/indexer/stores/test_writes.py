"""The contract of `Store`: what is written comes back, at once and to everyone."""

import contextlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from indexer.errors import ArchiveError
from indexer.periods import Precision
from indexer.query.parser import parse
from indexer.query.tree import Clock, Everything, HasId, Label, Labelled
from indexer.records import NameMention
from indexer.stores import open_store
from indexer.stores.protocol import Known
from indexer.stores.reanalysis import reanalyse
from tests.indexer.stores.made_up import article, articles, join


def renaming(stored):
    for indexed in stored:
        yield replace(indexed, names=(NameMention(0, 1, "New Name", "person"),), dates=())


def test_an_archive_is_made_only_on_request_and_starts_empty(location):
    with pytest.raises(ArchiveError, match="There is no archive"):
        open_store(location)
    with contextlib.closing(open_store(location, create=True)) as store:
        assert store.insert([]) == store.get([]) == store.ids(Everything()) == store.ledger.kinds() == []
        assert store.count(Everything()) == store.remove(Everything()) == reanalyse(store, renaming) == 0
        assert store.known([]) == store.tally(Everything(), Label.NAME, 5) == {}
        assert store.histogram(Everything(), Clock.EVENT, Precision.DAY) == {}
        assert (store.statistics(), store.best({"oil": 1}, Everything(), 5)) == ((0, None), [])
        assert store.revision() == store.revision()


def test_articles_come_back_whole_and_in_the_order_asked_for(store):
    first, second, *others = made = articles(30)
    assert store.insert(made) == [True] * 30
    assert store.get([indexed.article.id for indexed in others]) == others
    assert store.get([second.article.id, "missing", first.article.id, second.article.id]) == [second, first, second]
    assert store.known([first.article.id, "missing"]) == {
        first.article.id: Known((first.article.digest,), first.article.collections)
    }


def test_a_taken_id_is_refused(store):
    assert store.insert([article("a", "First."), article("a", "Second."), article("A")]) == [True, False, True]
    assert store.insert([article("a", "First."), article("b")]) == [False, True]
    assert [store.count(parse(text)) for text in ("*", "first", "second")] == [3, 1, 0]


def test_suffixed_ids_are_found_by_the_id_that_they_lengthen(store, twin):
    store.insert([article(id_) for id_ in ("a", "a~3333333é", "a~11111111", "a~22222222", "a~1", "b~11111111", "c")])
    assert twin.suffixed_ids(["a", "b", "c"], 2) == {"a": ["a~11111111", "a~22222222"], "b": ["b~11111111"]}
    store.remove(HasId("a~11111111"))
    assert twin.suffixed_ids(["a"], 8) == {"a": ["a~22222222", "a~3333333é"]}


def test_the_statistics_follow_every_write(store, twin):
    store.insert([article("a", "One two."), article("b", "One two three four.")])
    assert twin.statistics() == (2, 3)
    store.insert([article("a", "Refused."), article("c", "One two three four five six.")])
    store.update({"a": lambda _: article("a", "One two three four five.")})
    assert twin.statistics() == (3, 5)
    store.remove(HasId("c"))
    assert twin.statistics() == (2, 4.5)


def test_any_text_can_be_an_id_or_a_label(store):
    ids = sorted(["_all", "a/b?c#d", "*", '"', "line\nbreak", "1", "1.0", "𝒜" * 600, "x" * 40_000])
    long_value = "ﷺ" * 20_000
    made = [article(id_, f"{'w' * 500} \u2028 \x01", source=long_value, collections=(id_,)) for id_ in ids]
    assert all(store.insert(made))
    assert store.ids(Labelled(Label.SOURCE, long_value)) == store.ids(parse("w" * 500)) == ids
    assert store.get(ids) == made
    assert [store.ids(HasId(id_)) for id_ in ids] == [[id_] for id_ in ids]


def test_others_see_each_write_at_once_and_the_revision_follows(store, twin):
    revisions = [twin.revision()]
    for write, text, count in [
        (lambda: store.insert([article("a", "Oil."), article("b", "Oil.")]), "oil", 2),
        (lambda: join(store, ["a"], "kept"), "collection:kept", 1),
        (lambda: reanalyse(store, renaming), 'name:"new name"', 2),
        (lambda: store.remove(HasId("b")), "oil", 1),
    ]:
        assert twin.count(parse(text)) != count
        write()
        assert twin.count(parse(text)) == count
        revisions.append(twin.revision())
    assert len(set(revisions)) == len(revisions)

    store.insert([article("a")])
    join(store, ["a", "missing"], "kept")
    store.remove(HasId("missing"))
    store.ledger.update("setting", "key", lambda _: {})
    assert twin.revision() == revisions[-1]


def test_removal_leaves_no_trace(store):
    gone = article("a", "Oil spill.", published="2010-04-20", dates=["1989"], names=["Ada", "Zola"], source="Post")
    store.insert([article("b", "Oil price.", names=["Ada"]), gone])
    assert store.remove(parse("spill")) == 1
    store.insert([article("a", "Harbour.", names=["Piaf"])])
    for text in ("spill", "name:Zola", "source:Post", "published:2010", "event:1989"):
        assert store.ids(parse(text)) == []
    assert store.tally(Everything(), Label.NAME, 5) == {"Ada": 1, "Piaf": 1}
    assert store.ids(parse("oil name:Ada")) == ["b"]


def test_reindex_replaces_findings_and_can_be_interrupted(store, twin):
    store.insert([article(f"{n}", "Oil.", dates=["1989"], names=["Old"], collections=("c",)) for n in range(450)])

    def interrupted(stored):
        for number, indexed in enumerate(renaming(stored)):
            if number == 300:
                assert twin.count(parse("oil")) == 450
                raise KeyboardInterrupt
            yield indexed

    with pytest.raises(KeyboardInterrupt):
        reanalyse(store, interrupted)
    names = twin.tally(parse("oil"), Label.NAME, 5)
    assert set(names) == {"Old", "New Name"}
    assert sum(names.values()) == 450

    assert reanalyse(store, renaming) == 450
    assert twin.tally(parse("oil collection:c"), Label.NAME_FORM, 5) == {"New Name\tperson\tO": 450}
    assert twin.count(parse("event:1989 OR name:Old")) == 0


def test_reindex_keeps_what_others_do_meanwhile(store, twin):
    store.insert([article("joined"), article("removed"), article("replaced")])

    def overtaken(stored):
        analysed = list(renaming(stored))
        join(twin, ["joined"], "late")
        twin.remove(parse("id:removed OR id:replaced"))
        twin.insert([article("replaced", "Other words."), article("added")])
        yield from analysed

    reanalyse(store, overtaken)
    assert store.ids(Everything()) == ["added", "joined", "replaced"]
    assert store.ids(parse('name:"New Name"')) == store.ids(parse("collection:late")) == ["joined"]
    assert store.get(["replaced"]) == [article("replaced", "Other words.")]


def test_rivals_create_one_archive_store_each_article_once_and_lose_no_collection(location):
    made = [article(f"{number}") for number in range(40)]

    def work(name):
        with contextlib.closing(open_store(location, create=True)) as store:
            stored = store.insert(made)
            join(store, [indexed.article.id for indexed in made], name)
            return stored

    with ThreadPoolExecutor(4) as pool:
        assert list(map(sum, zip(*pool.map(work, "abcd"), strict=True))) == [1] * 40
    with contextlib.closing(open_store(location)) as store:
        assert store.tally(Everything(), Label.COLLECTION, 9) == dict.fromkeys("abcd", 40)
