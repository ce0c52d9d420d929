import subprocess
import sys

import pytest

from tasks.demo import DEMO_QUERY, load_sample
from tasks.jobs import JobError, State
from tasks.requests import IngestRequest, TimelineRequest

SERVER = """
import sys, time
from tasks.jobs import Jobs, Limits
from tasks.requests import IngestRequest, IngestRequest
from timeloom import Archive

location, path = sys.argv[1:]
jobs = Jobs(Archive(location).store, location, None, Limits(lease_seconds=2))
print(jobs.submit(IngestRequest((path,))).id, flush=True)
time.sleep(100)
"""


def test_one_process_serves_job_after_job_and_ends_on_close(open_jobs, ingest_request, work_processes):
    others, jobs = set(work_processes()), open_jobs()
    jobs.run(ingest_request)
    (process,) = set(work_processes()) - others
    jobs.run(ingest_request)
    assert set(work_processes()) - others == {process}
    jobs.close()
    assert not process.is_running()


def test_an_ingest_holds_up_no_timeline(open_jobs, archive, ingest_request, stalled):
    load_sample(archive)
    jobs = open_jobs()
    with stalled():
        upload = jobs.submit(ingest_request)
        assert jobs.run(TimelineRequest(DEMO_QUERY, method="datewise")).entries
        assert jobs.get(upload.id).state is State.RUNNING


def test_a_job_is_stopped_at_its_time_limit(open_jobs, ingest_request, stalled):
    with stalled(), pytest.raises(JobError, match=r"time limit of 1 s.*TIMELOOM_INGEST_TIME_LIMIT"):
        open_jobs(ingest_seconds=1).run(ingest_request)


def test_a_job_that_kills_its_process_every_time_fails(open_jobs, ingest_request, stalled, work_processes):
    others, killed, jobs = set(work_processes()), set(), open_jobs()

    def kill(stage, done):
        for process in set(work_processes()) - others - killed:
            killed.add(process)
            process.kill()

    with stalled(), pytest.raises(JobError, match="started 3 times"):
        jobs.run(ingest_request, kill)
    assert len(killed) == 3
    assert jobs.run(ingest_request).stored == 5


@pytest.mark.posix
def test_the_orders_are_not_on_the_processes_stdin(open_jobs):
    """On Windows, a read that waits there would keep NumPy from loading."""
    assert open_jobs().run(IngestRequest(("/dev/stdin",))).empty == 1


def test_a_job_outlives_a_clean_restart(open_jobs, archive, ingest_request, stalled, until):
    before = open_jobs()
    with stalled():
        job = before.submit(ingest_request)
        until(lambda: before.get(job.id).state is State.RUNNING)
        before.close()
        assert before.get(job.id).state is State.QUEUED
    after = open_jobs()
    assert until(lambda: after.get(job.id).result).stored == 5


def test_a_job_outlives_a_killed_server(open_jobs, archive, ingest_request, stalled, until, work_processes):
    command = [sys.executable, "-c", SERVER, archive.store.location, *ingest_request.paths]
    with stalled(), subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            job_id = server.stdout.readline().strip()
            (orphan,) = until(lambda: work_processes(server.pid))
        finally:
            server.kill()
        until(lambda: not orphan.is_running() or orphan.status() == "zombie")
    jobs = open_jobs(lease_seconds=2)
    assert until(lambda: jobs.get(job_id).result).stored == 5


def test_a_users_own_tasks_module_is_not_imported(open_jobs, ingest_request, tmp_path, monkeypatch):
    (tmp_path / "tasks.py").write_text("raise SystemExit(1)")
    monkeypatch.chdir(tmp_path)
    assert open_jobs().run(ingest_request).stored == 5
