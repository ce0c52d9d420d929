"""The process that does the work, one job after another, so that its models are loaded once.

It reads a line of JSON for each job, and `null` to stop the job at hand. It answers with lines of JSON: `stage` and
`progress`, `note` or `part`, any number of times, then `result` or `failure`. It ends with its input, so it never
outlives its parent.
"""

import functools
import json
import os
import queue
import sys
import threading
import traceback
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any, TextIO

from indexer.errors import TimeloomError
from indexer.stores import open_store
from summarizer.corpus import Progress
from tasks.execute import execute
from tasks.jobs.errors import Failure, JobError
from tasks.jobs.job import PART
from tasks.notes import OnNote
from tasks.requests import IngestRequest, request_from_dict

_open_store = functools.cache(open_store)  # A store remembers what it has counted, which the next job may ask again.


def main() -> None:
    lines, answers = _take_stdin(), _take_stdout()
    orders: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()
    stop = threading.Event()
    threading.Thread(target=_listen, args=(lines, orders, stop), daemon=True).start()

    def answer(message: dict[str, Any]) -> None:
        answers.write(json.dumps(message) + "\n")
        answers.flush()

    def progress(stage: str, done: float | None) -> None:
        if stop.is_set():
            raise JobError("The job was stopped")
        answer({"stage": stage, "progress": None if done is None else float(done)})

    while True:
        answer(_work(orders.get(), progress, lambda note: answer({"note": note}), lambda part: answer({"part": part})))


def _take_stdin() -> TextIO:
    """From here on, stdin is empty. On Windows, loading NumPy or SciPy looks at it, and waits for any read to end."""
    stdin = os.fdopen(os.dup(sys.stdin.fileno()), encoding="ascii")
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), sys.stdin.fileno())
    return stdin


def _take_stdout() -> TextIO:
    """From here on, whatever a library prints goes to stderr."""
    stdout = os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding="ascii")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    return stdout


def _listen(lines: TextIO, orders: queue.SimpleQueue[dict[str, Any]], stop: threading.Event) -> None:
    for order in map(json.loads, lines):
        if order is None:
            stop.set()
        else:
            stop.clear()
            orders.put(order)
    os._exit(0)


def _work(order: dict[str, Any], progress: Progress, on_note: OnNote, on_part: Callable[[str], None]) -> dict[str, Any]:
    try:
        store, job_id, fields = _open_store(order["location"]), order["job"], order["request"]
        if fields["kind"] == PART:
            from tasks.jobs.parts.part import store_part

            return {"result": store_part(job_id, fields, store, progress)}
        request = request_from_dict(fields)
        if isinstance(request, IngestRequest) and order["in_parts"]:
            from tasks.jobs.parts.reader import ingest_in_parts

            return {"result": ingest_in_parts(job_id, request, store, progress, on_note, on_part).to_dict()}
        return {"result": execute(request, store, progress, on_note).to_dict()}
    except TimeloomError as error:
        failure = Failure.of(error)
    except Exception as error:
        traceback.print_exc()
        problem = f"The job met an unexpected {type(error).__name__}: the log of the worker or the site says where"
        failure = Failure.of(JobError(problem))
    return {"failure": asdict(failure)}


if __name__ == "__main__":
    main()
