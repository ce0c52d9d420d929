import pytest

from indexer.errors import ArchiveError, InputError
from indexer.query.tree import Everything
from indexer.records import Article
from tasks.demo import load_sample
from tasks.jobs import Limits
from tasks.jobs.board import Board
from tasks.jobs.roster import Heartbeat, Roster
from timeloom import Archive


def contents(archive):
    store = archive.store
    return store.get(store.ids(Everything())), {kind: [*store.ledger.items(kind)] for kind in store.ledger.kinds()}


def put(archive, kind, key, document):
    archive.store.ledger.update(kind, key, lambda _: document)


def test_an_archive_goes_to_a_server_and_back_whole(archive, server_archive_url, tmp_path):
    count = load_sample(archive).stored
    put(archive, "saved", "one", {"title": "Łódź", "result": {"entries": []}})
    put(archive, "a kind that is yet to come", "", {})
    assert archive.copy(server_archive_url) == count
    with Archive(server_archive_url) as server, Archive(tmp_path / "back") as back:
        assert server.copy(tmp_path / "back") == count
        assert contents(archive) == contents(server) == contents(back)
        assert archive.search("rescue").to_dict() == server.search("rescue").to_dict()


def test_an_interrupted_copy_is_finished_by_the_next(archive, tmp_path, monkeypatch):
    monkeypatch.setattr("tasks.upkeep.copying._BATCH", 7)
    count = load_sample(archive).stored

    def interrupt(_, done):
        if done and done > 0.5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        archive.copy(tmp_path / "copy", progress=interrupt)
    with Archive(tmp_path / "copy") as copy:
        assert 0 < copy.info().articles < count
        assert archive.copy(tmp_path / "copy") == count
        assert contents(copy) == contents(archive)


def test_a_destination_that_is_not_empty_loses_nothing(archive, tmp_path, write_jsonl):
    both = {"id": "both", "text": "In both."}
    archive.ingest(write_jsonl([both, {"id": "clash", "text": "Ours."}]), collection="ours")
    put(archive, "saved", "clash", {"title": "Ours"})
    put(archive, "saved", "ours", {"title": "Ours"})
    with Archive(tmp_path / "other") as other:
        other.ingest(write_jsonl([both, {"id": "clash", "text": "Theirs."}]), collection="theirs")
        put(other, "saved", "clash", {"title": "Theirs"})
        for notes in (2, 1):
            stages = []
            assert archive.copy(tmp_path / "other", progress=lambda stage, _, seen=stages: seen.append(stage)) == 2
            stored, documents = contents(other)
            assert [(each.article.id, each.article.text, each.article.collections) for each in stored] == [
                ("both", "In both.", ("ours", "theirs")),
                ("clash", "Theirs.", ("theirs",)),
                (f"clash~{archive.article('clash').article.digest[:8]}", "Ours.", ("ours",)),
            ]
            assert documents["saved"] == [("clash", {"title": "Theirs"}), ("ours", {"title": "Ours"})]
            assert sum(stage.startswith("Note: ") for stage in stages) == notes


def test_archives_that_met_the_same_clash_in_another_order_are_not_doubled(archive, tmp_path, write_jsonl):
    records = [{"id": "clash", "text": "First."}, {"id": "clash", "text": "Second."}]
    archive.ingest(write_jsonl(records))
    with Archive(tmp_path / "other") as other:
        other.ingest(write_jsonl(records[::-1]))
        archive.copy(tmp_path / "other")
        assert sorted(each.article.text for each in contents(other)[0]) == ["First.", "Second."]


def test_an_article_with_no_free_id_is_an_error(archive, tmp_path, write_jsonl):
    archive.ingest(write_jsonl([{"id": "a", "text": "Ours."}]))
    with Archive(tmp_path / "other") as other:
        other.ingest(write_jsonl([{"id": id_, "text": "Theirs."} for id_ in ("a", f"a~{Article('Ours.').digest[:8]}")]))
    with pytest.raises(ArchiveError, match="remove one of them"):
        archive.copy(tmp_path / "other")


def test_an_archive_is_not_copied_onto_itself(archive, tmp_path):
    with pytest.raises(InputError, match="is the archive itself"):
        archive.copy(tmp_path / "archive" / ".." / "archive")


def test_a_missing_archive_makes_no_destination(tmp_path):
    with pytest.raises(ArchiveError, match="There is no archive"):
        Archive(tmp_path / "missing").copy(tmp_path / "copy")
    assert not (tmp_path / "copy").exists()


def finish_jobs(archive, *ids, most_finished=200):
    board = Board(archive.store.ledger, Limits(most_finished=most_finished))
    for job_id in ids:
        board.post(job_id, {"kind": "ingest"})
        board.cancel(job_id)
    return [job_id for job_id, _ in archive.store.ledger.items("finished-job")]


def test_jobs_are_copied_without_a_note_and_pruned_before_the_destinations_own(archive, tmp_path):
    finish_jobs(archive, "copied", "in both")
    Board(archive.store.ledger, Limits()).post("waiting", {"kind": "ingest"})
    with Archive(tmp_path / "other", create=True) as other:
        finish_jobs(other, "in both", "own")
        stages = []
        archive.copy(tmp_path / "other", progress=lambda stage, _: stages.append(stage))
        assert not [stage for stage in stages if stage.startswith("Note: ")]
        assert [record.id for record in Board(other.store.ledger, Limits()).queued()] == ["waiting"]
        assert finish_jobs(other) == ["copied", "in both", "own"]
        assert finish_jobs(other, "new", most_finished=3) == ["in both", "new", "own"]


def test_a_full_history_takes_no_copied_jobs(archive, tmp_path):
    finish_jobs(archive, "copied")
    with Archive(tmp_path / "other", create=True) as other:
        own = finish_jobs(other, *map(str, range(Limits().most_finished)))
        archive.copy(tmp_path / "other")
        assert finish_jobs(other) == own


def test_workers_are_not_copied(archive, tmp_path):
    Roster(archive.store.ledger).renew("one", Heartbeat("host", "queue", ends=1e12))
    archive.copy(tmp_path / "copy")
    with Archive(tmp_path / "copy") as copy:
        assert Roster(copy.store.ledger).alive() == []
