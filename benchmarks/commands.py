"""The time and memory of a `timeloom` command, from its start to its end."""

import subprocess
import sys
from typing import NamedTuple

# A child's peak memory starts at its parent's, so a small process stands between this one and the command.
_TIMER = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
"""


class Usage(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # The peak of its largest process.


def measure(*arguments: object) -> Usage:
    command = [sys.executable, "-c", _TIMER, sys.executable, "-m", "timeloom", *map(str, arguments)]
    return Usage(*map(float, subprocess.check_output(command).split()))
