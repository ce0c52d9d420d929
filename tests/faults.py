"""A disk with no room, and files that may not be written to, as the system itself enforces them."""

import contextlib
import os
import resource

# Root may write to anything, unless a command is started without that right.
BOUND_BY_MODES = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] if os.geteuid() == 0 else []


@contextlib.contextmanager
def files_of_at_most(size):
    """In this process and those that it starts, a write is cut off at that size and the next one fails."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def make_read_only(folder):
    for path in folder.iterdir():
        path.chmod(0o444)
    folder.chmod(0o555)
