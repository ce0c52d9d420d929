"""An article is stored once, however much better a later release reads its record."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from indexer.periods import Period
from indexer.query.parser import parse
from indexer.query.tree import ArrivedSince, Everything, Label
from indexer.records import Article
from tests.indexer.stores.made_up import ingest, reread, stored
from timeloom import Archive

CUT = Article("The dam burst when x", title="Dam - Newstex Blogs", published=Period.parse("2010-03-30"))
WHOLE = {"text": "The dam burst when x < y. Ada Lovelace came on 4 March.", "title": "Dam"}


@pytest.mark.parametrize(
    ("article", "digest"),
    [
        (Article("One."), "ea1627af64b38f7d46b2"),
        (
            Article('Łódź "東京"\n𝒜', "id", "Title", Period.parse("-0043-03"), "Post", "World", "u", ("c",)),
            "f8ed30c59905957e1be6",
        ),
        (Article("One.", author="Ada", language="en", fields={"page": "1"}), "ea1627af64b38f7d46b2"),
    ],
)
def test_the_digest_is_that_of_release_1(article, digest):
    assert article.digest == digest


def test_details_enrich_an_article_and_overwrite_nothing(store):
    ingest(store, CUT)
    (before,) = stored(store)
    report = ingest(store, replace(CUT, author="Ada", fields={"page": "1"}), replace(CUT, language="en"))
    ingest(store, replace(CUT, author="Another", fields={"page": "2", "desk": "City"}), CUT)
    (after,) = stored(store)
    details = {"author": "Ada", "language": "en", "language_detected": False, "fields": {"page": "1", "desk": "City"}}
    assert (report.stored, report.present) == (0, 2)
    assert (after, after.arrival) == (replace(before, article=replace(before.article, **details)), before.arrival)


@pytest.mark.parametrize("own_id", ["", "dam"])
def test_a_better_reading_repairs_the_article_under_its_old_id(store, own_id):
    cut = replace(CUT, id=own_id)
    ingest(store, replace(cut, collections=("kept",), author="Ada"))
    (before,) = stored(store)
    report = ingest(store, reread(cut, **WHOLE))
    (after,) = stored(store)
    assert (report.stored, report.present, len(report.notices)) == (0, 1, 1)
    assert (after.article.id, after.article.author, after.arrival) == (own_id or CUT.digest, "Ada", before.arrival)
    assert [version.article for version in after.earlier_versions] == [before.article]
    assert store.count(parse('event:2010-03-04 name:"Ada Lovelace" collection:kept came -newstex')) == 1

    revision = store.revision()
    report = ingest(store, reread(cut, **WHOLE), cut)
    assert (report.stored, report.present, report.notices, store.revision()) == (0, 2, [], revision)


def test_a_reader_may_improve_twice_and_may_correct_a_detail_or_find_an_id(store):
    first = replace(CUT, author="By Ada")
    second = reread(first, author="Ada")
    third = reread(second, id="found", **WHOLE)
    for reading in (first, second, third, second, first):
        ingest(store, reading)
    (indexed,) = stored(store)
    assert (indexed.article.id, indexed.article.author, indexed.article.title) == (CUT.digest, "Ada", "Dam")
    assert [version.article.author for version in indexed.earlier_versions] == ["By Ada", "Ada"]


def test_an_article_that_has_a_suffix_is_repaired_and_its_namesake_is_not(store):
    namesake, cut = Article("Another story.", "a"), replace(CUT, id="a")
    ingest(store, namesake, cut)
    ingest(store, reread(cut, **WHOLE))
    texts = {indexed.article.id: indexed.article.text for indexed in stored(store)}
    assert texts == {"a": "Another story.", f"a~{CUT.digest[:8]}": WHOLE["text"]}


def test_two_records_that_were_misread_as_one_are_both_kept(store):
    ingest(store, CUT)
    readings = [reread(CUT, text=f"The dam burst when x < {ending}.") for ending in "yz"]
    reports = [ingest(store, *readings) for _ in range(2)]
    assert [(report.stored, report.present) for report in reports] == [(1, 1), (0, 2)]
    assert [indexed.article.text for indexed in stored(store)] == [reading.text for reading in readings]


def test_a_copy_carries_a_repair_and_never_undoes_one(store, archive):
    ingest(store, CUT)
    ingest(archive.store, CUT)
    ingest(archive.store, reread(CUT, **WHOLE))
    repaired = stored(archive.store)
    with Archive(store.location) as outdated:
        outdated.copy(archive.store.location)
    archive.copy(store.location)
    assert stored(store) == stored(archive.store) == repaired


def test_each_article_records_the_ingest_that_brought_it(store):
    ingest(store, Article("One."), Article("Two."))
    between = datetime.now(UTC)
    ingest(store, Article("Two."), Article("Three."))
    assert store.ids(ArrivedSince(between)) == [Article("Three.").digest]
    assert list(store.tally(Everything(), Label.INGEST, 9).values()) == [2, 1]
