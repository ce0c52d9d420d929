"""Real workers over a real Redis, and what can befall them."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import time

import psutil
import pytest

from tasks.demo import DEMO_QUERY, load_sample
from tasks.jobs import State
from tasks.jobs.broker import Broker
from tasks.jobs.queues import beside, queue_name
from tasks.requests import TimelineRequest
from timeloom import Archive


def timeloom(*arguments):
    return [sys.executable, "-m", "timeloom", *arguments]


@pytest.fixture
def jobs(open_jobs, broker_url):
    return open_jobs(broker_url)


def test_a_killed_workers_job_finishes_on_another_once(
    jobs, archive, broker_url, start_worker, ingest_request, stalled, until
):
    first = start_worker(broker_url)
    with stalled():
        job = jobs.submit(ingest_request)
        until(lambda: jobs.get(job.id).stage.startswith("Read"))
        others = [start_worker(broker_url) for _ in range(2)]
        first.kill()
        until(lambda: any(worker.starts(job) for worker in others))
    assert until(lambda: jobs.get(job.id).result).stored == archive.info().articles == 5
    assert sum(worker.starts(job) for worker in others) == 1


def test_a_job_that_kills_its_worker_every_time_fails(jobs, broker_url, start_worker, ingest_request, stalled, until):
    with stalled():
        job = jobs.submit(ingest_request)
        for _ in range(3):
            victim = start_worker(broker_url)
            until(lambda victim=victim: victim.starts(job))
            victim.kill()
        survivor = start_worker(broker_url)
        assert "started 3 times" in until(lambda: jobs.get(job.id).error)
    assert jobs.run(ingest_request).stored == 5
    assert (jobs.get(job.id).state, survivor.starts(job)) == (State.FAILED, 0)


def test_a_long_job_is_not_run_twice(jobs, archive, broker_url, start_worker, ingest_request, stalled, until):
    workers = [start_worker(broker_url) for _ in range(2)]
    with stalled():
        job = jobs.submit(ingest_request)
        until(lambda: jobs.get(job.id).state is State.RUNNING)
        for _ in range(5):  # Well over a lease, with the message delivered again as after Redis's visibility timeout.
            Broker(broker_url).send(job.id, beside(queue_name(archive.store), "ingest"))
            time.sleep(1)
            assert jobs.get(job.id).state is State.RUNNING
    assert until(lambda: jobs.get(job.id).result).stored == 5
    assert sum(worker.starts(job) for worker in workers) == 1


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_stopped_worker_hands_its_job_back(jobs, broker_url, start_worker, ingest_request, stalled, until, stop):
    worker = start_worker(broker_url)
    with stalled():
        job = jobs.submit(ingest_request)
        until(lambda: worker.starts(job))
        worker.process.send_signal(stop)
        worker.process.wait(30)
    assert (jobs.get(job.id).state, jobs.get(job.id).stage) == (State.QUEUED, "Waiting for a worker")
    assert "Traceback" not in worker.log


def test_a_worker_leaves_the_jobs_of_another_archive_even_of_a_copy(
    jobs, archive, open_jobs, broker_url, start_worker, ingest_request, until, tmp_path
):
    worker = start_worker(broker_url)
    with Archive(shutil.copytree(archive.store.location, tmp_path / "copy")) as copy:
        its_jobs = open_jobs(broker_url, of=copy)
        its_job = its_jobs.submit(ingest_request)
        jobs.run(ingest_request)
        assert (its_jobs.get(its_job.id).state, worker.starts(its_job)) == (State.QUEUED, 0)
        start_worker(broker_url, of=copy)
        assert until(lambda: its_jobs.get(its_job.id).result).stored == 5


def test_a_cuda_job_waits_for_a_worker_with_a_gpu(
    jobs, archive, broker_url, start_worker, ingest_request, until, monkeypatch, tmp_path
):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    plain = start_worker(broker_url)
    job = jobs.submit(TimelineRequest("flood", device="cuda"))
    assert jobs.run(ingest_request).stored == 5
    assert jobs.get(job.id).stage == "Waiting for a worker with a GPU"

    # This worker only believes that it has one, so the job's own check then fails.
    (tmp_path / "sitecustomize.py").write_text("import tasks.jobs.gpus; tasks.jobs.gpus.has_gpu = lambda: True")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), *sys.path]))
    with_gpu = start_worker(broker_url)
    assert "--device cuda cannot be used" in until(lambda: jobs.get(job.id).error)
    assert (plain.starts(job), with_gpu.starts(job)) == (0, 1)


def test_jobs_outlive_a_broker_that_loses_its_messages(
    open_jobs, start_redis, start_worker, ingest_request, stalled, until
):
    redis = start_redis()
    jobs, worker = open_jobs(redis.url), start_worker(redis.url)
    with stalled():
        running, queued = jobs.submit(ingest_request), jobs.submit(ingest_request)
        until(lambda: worker.starts(running))
        redis.stop()
        until(lambda: "Cannot use the broker" in worker.log)
        redis.start()
    assert [until(lambda job=job: jobs.get(job.id).result).stored for job in (running, queued)] == [5, 0]
    assert (worker.starts(running), worker.starts(queued)) == (1, 1)


def test_a_job_and_its_submitter_sit_out_a_restart_of_the_search_server(
    spare_opensearch, broker_url, start_worker, ingest_request
):
    stages = []

    def kill(stage, done):
        stages.append(stage)
        if len(stages) == 1:
            spare_opensearch.kill()

    def start_again(note):
        if note.startswith("the archive does not answer"):
            spare_opensearch.start()

    with Archive(f"{spare_opensearch.url}/restarted-under-a-job", broker=broker_url, create=True) as archive:
        worker = start_worker(broker_url, of=archive)
        report = archive.ingest(*ingest_request.paths, progress=kill, on_note=start_again)
        assert report.stored + report.present == archive.info().articles == 5
    assert "Cannot reach the search server" in worker.log
    assert "Traceback" not in worker.log


def test_concurrency_and_threads(jobs, broker_url, start_worker, ingest_request, stalled, until, work_processes):
    worker = start_worker(broker_url, "--concurrency", "2", "--threads", "3")
    with stalled():
        submitted = [jobs.submit(ingest_request) for _ in range(3)]
        until(lambda: sum(jobs.get(job.id).stage.startswith("Read") for job in submitted) == 2)
        assert sum(jobs.get(job.id).state is State.QUEUED for job in submitted) == 1
    assert sum(until(lambda job=job: jobs.get(job.id).result).stored for job in submitted) == 5

    def summarizing(dates):
        jobs.run(TimelineRequest("river", dates=dates, method="datewise", match="exact"))
        return [process for process in work_processes(worker.process.pid) if has_three_threads(process)]

    def has_three_threads(process):
        with contextlib.suppress(psutil.NoSuchProcess):
            return process.environ().get("OMP_NUM_THREADS") == "3"

    (kept,) = summarizing(1)
    assert summarizing(2) == [kept]


def test_a_result_is_not_shared_if_the_archive_changed_while_it_waited(jobs, archive, broker_url, start_worker, until):
    load_sample(archive)
    request = TimelineRequest(DEMO_QUERY, method="datewise")
    archive.merge_names("Chile", "Copiapó")
    job = jobs.submit(request)
    archive.unmerge_name("Chile")
    start_worker(broker_url)
    until(lambda: jobs.get(job.id).result)
    archive.merge_names("Chile", "Copiapó")
    again = jobs.submit(request)
    assert (again.id, again.state) == (job.id, State.QUEUED)


def test_the_command_line_waits_for_a_worker_and_says_so(archive, broker_url, start_worker, ingest_request):
    where = ("--archive", archive.store.location, "--broker", broker_url)
    check = timeloom("worker", "--check", *where)
    assert subprocess.run(check, capture_output=True).returncode == 1
    command = timeloom("ingest", *ingest_request.paths, *where)
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as ingest:
        try:
            assert ingest.stderr.readline().startswith("Note: no worker is listening")
            start_worker(broker_url)
            assert ingest.communicate(timeout=60) == ("5 stored, 0 already present, 0 empty, 0 failed\n", "")
        finally:
            ingest.kill()
    assert subprocess.run(check, capture_output=True).returncode == 0
