"""An ingest in parts comes out as one that is done in one piece, whatever befalls its workers."""

import os
import random
from dataclasses import replace
from pathlib import Path

import pytest

from indexer.errors import InputError
from indexer.journal import IngestState, UndoReport
from summarizer.corpus import no_progress
from tasks.demo import load_sample
from tasks.jobs import JobError, Limits, State
from tasks.jobs.board import Board
from tasks.jobs.parts.board import KINDS, PartBoard
from tasks.jobs.parts.part import store_part
from tasks.jobs.parts.reader import ingest_in_parts
from tasks.requests import IngestRequest, TimelineRequest, request_to_dict
from tests.indexer.stores.made_up import stored
from timeloom import Archive

STRETCH = 2500  # About ten of these reports.
TOLL = "The dam above the town burst in the night, and the rescue service says that {} people are now known to be dead."


def reports():
    """One file, in which copies, later versions and namesakes lie both near their originals and far from them."""
    chance = random.Random(0)
    rows = [{"id": f"r{n}", "date": "2010-05-01", "text": f"The ferry made crossing {n} on Monday."} for n in range(60)]
    for dead in range(6):
        rows.insert(4 + 11 * dead + chance.randrange(3), {"id": "dam", "date": "2010-05-02", "text": TOLL.format(dead)})
    others = [{"id": "r1", "text": text} for text in ("A new library opens.", "Wheat prices fall again.")]
    faults = [{"text": ""}, {"id": "odd", "date": "the day after", "text": "Nobody knows when this was."}]
    return [*rows[:3], rows[2], *rows[3:30], others[0], *faults, *rows[30:], *others, rows[0], rows[40]]


@pytest.fixture(autouse=True)
def small_parts(tmp_path, monkeypatch):
    """Here and in every worker."""
    monkeypatch.setattr("indexer.ingest._STRETCH_CHARACTERS", STRETCH)
    (tmp_path / "sitecustomize.py").write_text(f"import indexer.ingest; indexer.ingest._STRETCH_CHARACTERS = {STRETCH}")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")]))


@pytest.fixture
def request_(write_jsonl):
    return IngestRequest((str(write_jsonl(reports())),), id="in-parts")


@pytest.fixture
def is_as_in_one_piece(request_, tmp_path):
    with Archive(tmp_path / "one-piece") as single:
        expected, articles = single.ingest(*request_.paths), contents(single)
    assert (expected.corrected, expected.renamed, expected.present, expected.empty, expected.bad_dates) == (
        5,
        2,
        4,
        1,
        1,
    )

    def check(archive, report):
        assert (report, contents(archive)) == (expected, articles)
        (past,) = archive.ingests()
        assert (past.id, past.state, past.stored) == (report.id, IngestState.FINISHED, expected.stored)
        assert archive.undo() == UndoReport(removed=len(articles))

    return check


def contents(archive):
    return [
        (replace(indexed, earlier_versions=()), [version.article for version in indexed.earlier_versions])
        for indexed in stored(archive.store)
    ]


def leftovers(archive):
    return [key for kind in KINDS for key, _ in archive.store.ledger.items(kind)]


@pytest.mark.parametrize("store", ["folder", "server"])
def test_two_workers_share_one_file(
    store, request, archive, request_, is_as_in_one_piece, broker_url, start_worker, open_jobs, until
):
    location = request.getfixturevalue("server_archive_url") if store == "server" else archive.store.location
    with Archive(location, create=True) as shared:
        workers = [start_worker(broker_url, "--threads", "1", of=shared) for _ in range(2)]
        is_as_in_one_piece(shared, open_jobs(broker_url, of=shared).run(request_))
        assert all("(part) started" in worker.log for worker in workers)
        until(lambda: not leftovers(shared))


def test_a_killed_worker_loses_nothing(
    archive, request_, is_as_in_one_piece, broker_url, start_worker, open_jobs, until
):
    jobs, first = open_jobs(broker_url), start_worker(broker_url, "--threads", "1")
    job = jobs.submit(request_)
    until(lambda: first.log.count("(part) started") > 2)
    first.kill()
    assert jobs.get(job.id).state is State.RUNNING
    second = start_worker(broker_url, "--threads", "1", "--only", "ingests")
    is_as_in_one_piece(archive, until(lambda: jobs.get(job.id).result))
    assert second.starts(job) == 1


def test_an_ingest_holds_up_no_timeline_and_can_be_cancelled_and_undone(
    archive, request_, broker_url, start_worker, open_jobs, stalled, until
):
    load_sample(archive)
    before, jobs, worker = contents(archive), open_jobs(broker_url), start_worker(broker_url, "--threads", "1")
    with stalled():
        job = jobs.submit(request_)
        until(lambda: "(part) started" in worker.log)
        assert jobs.run(TimelineRequest("canal", method="datewise", match="exact")).entries
        assert jobs.cancel(job.id).state is State.CANCELLED
    archive.undo(request_.id)
    until(lambda: not leftovers(archive))
    assert contents(archive) == before


def test_a_worker_for_summaries_leaves_ingests(request_, broker_url, start_worker, open_jobs):
    jobs = open_jobs(broker_url)
    start_worker(broker_url, "--only", "summaries")
    assert jobs.get(jobs.submit(request_).id).stage == "Waiting for a worker"


class Died(BaseException):
    pass


class Crew:
    """A reader and its parts in this process, each part run as soon as it is queued."""

    def __init__(self, archive, request):
        self._store, self._request = archive.store, request
        self.jobs, self.parts = Board(archive.store.ledger, Limits()), PartBoard(archive.store.ledger, Limits())
        self.jobs.post("job", request_to_dict(request))

    def read(self, on_part=None):
        return ingest_in_parts("job", self._request, self._store, no_progress, print, on_part or self.store)

    def store(self, part_id):
        if held := self.parts.claim(part_id):
            self.parts.finish(held, self.attempt(held), False)

    def attempt(self, held):
        return store_part(held.id, held.request, self._store, no_progress)

    def die_at(self, number):
        """Once that part is stored, but before it can tell so."""

        def run(part_id):
            if part_id == f"job-{number}":
                self.attempt(held := self.parts.claim(part_id))
                self.parts.crashed(held)
                raise Died
            self.store(part_id)

        with pytest.raises(Died):
            self.read(run)


@pytest.fixture
def crew(archive, request_, monkeypatch):
    monkeypatch.setattr("tasks.jobs.parts.reader._STOPPING_SECONDS", 0)
    monkeypatch.setattr("tasks.jobs.parts.part._NICENESS", os.nice(0) if hasattr(os, "nice") else 0)
    return Crew(archive, request_)


def test_the_report_is_exact_though_every_part_dies_after_storing_and_the_reader_with_it(
    crew, archive, is_as_in_one_piece
):
    for number in range(6):
        crew.die_at(number)
    is_as_in_one_piece(archive, crew.read())


def test_parts_that_contend_for_no_id_need_not_wait_for_each_other(crew, archive, is_as_in_one_piece, monkeypatch):
    waiting, overtaken = [], []

    def run_the_last_first(_seconds):
        overtaken.append(len(waiting) > 1)
        crew.store(waiting.pop())

    monkeypatch.setattr("tasks.jobs.parts.reader.time.sleep", run_the_last_first)
    is_as_in_one_piece(archive, crew.read(waiting.append))
    assert any(overtaken)


def test_a_file_that_changed_between_two_attempts_is_refused(crew, request_):
    crew.die_at(2)
    file = Path(request_.paths[0])
    file.write_text(file.read_text().replace("ferry", "barge"))
    with pytest.raises(InputError, match="The files changed while they were ingested"):
        crew.read()


def test_no_part_is_stored_once_its_ingest_is_cancelled(crew, archive):
    def cancel_first(part_id):
        crew.jobs.cancel("job")
        crew.store(part_id)

    with pytest.raises(JobError, match="The ingest was stopped"):
        crew.read(cancel_first)
    assert (archive.info().articles, archive.ingests()[0].state) == (0, IngestState.STOPPED)
