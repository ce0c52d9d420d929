"""Undoing an ingest leaves what the other ingests alone would have made."""

import random
from dataclasses import replace

import pytest

from indexer.analysis import analyse
from indexer.ingest import Ingest, Terms
from indexer.journal import IngestState, Journal, UndoReport
from indexer.query.parser import parse
from indexer.records import Article
from indexer.undo import undo
from tests.indexer.stores.made_up import ingest, stored
from tests.indexer.test_versions import OTHER, texts, toll
from timeloom import Archive

LIBRARY = replace(OTHER, id="library")


def take_back(store, report):
    return undo(store, report.id, "rules", lambda _: None)


def test_it_removes_what_was_new_and_restores_what_was_corrected(store):
    ingest(store, toll(400), Article("Here before."))
    before = stored(store)
    details = {"collections": ("wrong",), "author": "Nobody", "fields": {"page": "1"}}
    second = ingest(store, toll(40, published=None, **details), LIBRARY, Article("Here before.", **details))
    assert store.count(Journal(store.ledger).brought_by(second.id)) == 3
    assert take_back(store, second) == UndoReport(removed=1, restored=1, kept=1)
    assert stored(store) == before
    assert [store.count(parse(query)) for query in ("400 event:2010-03-29", "40", "collection:wrong")] == [1, 0, 0]
    assert [past.state for past in Journal(store.ledger).all()] == [IngestState.UNDONE, IngestState.FINISHED]
    assert ingest(store, toll(40)).corrected == 1


def test_what_two_ingests_brought_goes_only_with_both(store):
    first = ingest(store, toll(400, collections=("first", "both")), LIBRARY)
    second = ingest(store, toll(400, collections=("both",)))
    assert take_back(store, first) == UndoReport(removed=1, kept=1)
    left = toll(400, collections=("both",), language="en", language_detected=True)
    assert [indexed.article for indexed in stored(store)] == [left]
    assert take_back(store, second) == UndoReport(removed=1)
    assert store.ledger.kinds() == ["ingest"]


def test_it_brings_back_a_version_that_was_dropped(store):
    ingest(store, toll(400))
    assert take_back(store, ingest(store, toll(40), drops_earlier=True)) == UndoReport(restored=1)
    assert [texts(indexed) for indexed in stored(store)] == [[toll(400).text]]


def test_an_article_with_no_record_of_its_ingest_stays(archive):
    archive.store.insert([unrecorded := analyse(toll(400, collections=("old",)), "rules")])
    take_back(archive.store, ingest(archive.store, toll(400, collections=("old", "new")), toll(40)))
    assert stored(archive.store) == [unrecorded]


def test_a_claim_to_an_article_lapses_when_it_is_removed(archive):
    for _ in range(2):
        ingest(archive.store, LIBRARY)
    archive.remove("library")
    assert take_back(archive.store, ingest(archive.store, LIBRARY)) == UndoReport(removed=1)


def test_a_repeated_ingest_files_its_claims_once(archive):
    for _ in range(4):
        ingest(archive.store, LIBRARY, toll(400))
    assert len(list(archive.store.ledger.items("ingest-claims"))) == 1


def test_an_interrupted_ingest_is_on_record_and_goes_on_under_its_id(archive):
    def interrupt(count):
        if count:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Ingest(archive.store, Terms("first", "rules", files="news.csv"), interrupt).run([LIBRARY])
    (past,) = archive.ingests()
    assert (past.state, past.stored, past.files) == (IngestState.STOPPED, 1, "news.csv")
    report = ingest(archive.store, LIBRARY, toll(400), ingest_id=past.id)
    assert (report.stored, report.present) == (2, 0)
    assert archive.undo() == UndoReport(removed=2)


@pytest.mark.parametrize("seed", range(12))
def test_any_ingests_undone_in_any_order_leave_what_the_others_brought(archive, seed):
    chance = random.Random(seed)

    def any_article():
        details = {
            "collections": tuple(chance.sample("abc", chance.randint(0, 2))),
            "author": chance.choice(["", "Ada"]),
        }
        return toll(chance.randint(1, 3), id=chance.choice("xy"), **details)

    files = [[any_article() for _ in range(chance.randint(1, 3))] for _ in range(5)]
    standing = {ingest(archive.store, *file).id: file for file in files}
    for ingest_id in chance.sample(list(standing), len(standing)):
        archive.undo(ingest_id)
        del standing[ingest_id]
        brought = [article for file in standing.values() for article in file]
        assert {indexed.article.id for indexed in stored(archive.store)} == {article.id for article in brought}
        for indexed in stored(archive.store):
            same = [article for article in brought if article.id == indexed.article.id]
            assert set(texts(indexed)) == {article.text for article in same}
            assert set(indexed.article.collections) == {name for article in same for name in article.collections}
            assert indexed.article.author == max(article.author for article in same)
            assert indexed.sentences == analyse(indexed.article, "rules").sentences


def test_a_copy_can_undo_the_ingests_of_its_original(archive, tmp_path):
    ingest(archive.store, toll(400))
    ingest(archive.store, toll(40), LIBRARY, drops_earlier=True)
    archive.copy(tmp_path / "copy")
    with Archive(tmp_path / "copy") as copy:
        assert copy.undo() == UndoReport(removed=1, restored=1)
