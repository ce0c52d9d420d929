import pytest

from indexer.errors import InputError, NotFoundError
from tasks.documents.saved import SavedWork
from tasks.documents.swaps import Swap
from tasks.requests import ComparisonRequest, TimelineRequest
from timeloom import Archive

REQUEST = TimelineRequest("miners", dates=3, method="datewise", pins=("2010-08-22",))


@pytest.fixture(scope="module")
def timeline(sample_archive):
    return sample_archive.timeline("miners", dates=3, method="datewise", pins="2010-08-22")


@pytest.fixture
def work(archive):
    return SavedWork(archive.store.ledger)


def test_saved_work_outlives_a_reindex_a_remove_and_a_restart(tmp_path, sample_archive, timeline):
    sample_archive.copy(tmp_path / "kept")
    swaps = (Swap("2010-08-22", 0, 12, "an id, with a comma"),)
    with Archive(tmp_path / "kept") as archive:
        saved = SavedWork(archive.store.ledger).save("The rescue", REQUEST, timeline, swaps)
        archive.reindex()
        assert archive.remove("*")
    with Archive(tmp_path / "kept") as archive:
        found = SavedWork(archive.store.ledger).get(saved.id)
    assert (found.title, found.request, found.swaps, found.result) == ("The rescue", REQUEST, swaps, timeline)


def test_a_comparison_comes_back_as_one(work, sample_archive):
    comparison = sample_archive.compare("miners", "canal", sentences=3)
    saved = work.save("Two", ComparisonRequest("miners", "canal", sentences=3), comparison)
    assert work.get(saved.id).result == comparison


def test_replacing_and_renaming_keep_the_id(work, timeline):
    first, second = work.save("First", REQUEST, timeline), work.save("Second", REQUEST, timeline)
    work.save("First again", REQUEST, timeline, replacing=first.id)
    work.rename(second.id, "  Second\n again ")
    assert [(saved.id, saved.title) for saved in work.all()] == [(first.id, "First again"), (second.id, "Second again")]


def test_deleted_work_cannot_be_read_changed_or_brought_back(work, timeline):
    gone = work.save("Gone", REQUEST, timeline).id
    work.delete(gone)
    for attempt in (work.get, work.delete, lambda id_: work.rename(id_, "Back")):
        with pytest.raises(NotFoundError, match=gone):
            attempt(gone)
    with pytest.raises(NotFoundError):
        work.save("Back", REQUEST, timeline, replacing=gone)
    assert work.all() == []


@pytest.mark.parametrize("title", [" ", "x" * 201])
def test_a_title_has_a_sensible_length(work, timeline, title):
    with pytest.raises(InputError, match="from 1 to 200 characters"):
        work.save(title, REQUEST, timeline)
