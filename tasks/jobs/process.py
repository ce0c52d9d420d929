"""The parent's handle on a `child` process.

Work is done in a process of its own, since a thread cannot be killed at a time limit and would slow the site's pages.
It is started afresh, never forked: torch and CUDA do not survive a fork, and an ingest may start processes in turn.
"""

import contextlib
import json
import os
import queue
import subprocess
import sys
import threading
import time
from typing import IO, Any, cast

_THREAD_VARIABLES = ("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS", "RAYON_NUM_THREADS")
_GRACE_SECONDS = 3


class WorkProcess:
    def __init__(self, threads: int | None) -> None:
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
        if threads:
            environment |= dict.fromkeys(_THREAD_VARIABLES, str(threads))
        # -P keeps a user's own tasks.py from being imported, and a new session leaves Ctrl-C to the parent.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "tasks.jobs.child"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),  # The same, on Windows.
        )
        self._orders = cast(IO[bytes], self._process.stdin)
        self._answers: queue.SimpleQueue[dict[str, Any] | None] = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def begin(self, location: str, job_id: str, request: dict[str, Any], *, in_parts: bool) -> None:
        self._send({"location": location, "job": job_id, "request": request, "in_parts": in_parts})

    def answer(self, seconds: float) -> dict[str, Any]:
        """The next answer, which is empty if none comes in time. Raises EOFError if the process has died."""
        try:
            answer = self._answers.get(timeout=seconds)
        except queue.Empty:
            return {}
        if answer is None:
            self.kill()
            raise EOFError
        return answer

    def stop_job(self) -> None:
        """Ask the process to stop its job, and kill it only if it does not: a new one must load the models again."""
        self._send(None)
        deadline = time.monotonic() + _GRACE_SECONDS
        with contextlib.suppress(EOFError):
            while (left := deadline - time.monotonic()) > 0:
                if self.answer(left).keys() & {"result", "failure"}:
                    return
        self.kill()

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()
        with contextlib.suppress(OSError):
            self._orders.close()

    def _send(self, order: dict[str, Any] | None) -> None:
        with contextlib.suppress(OSError):  # If it has died, `answer` says so.
            self._orders.write(json.dumps(order).encode() + b"\n")
            self._orders.flush()

    def _listen(self) -> None:
        with cast(IO[bytes], self._process.stdout) as lines:
            for line in lines:
                if line.endswith(b"\n"):  # A killed process may leave half a line.
                    self._answers.put(json.loads(line))
        self._answers.put(None)
