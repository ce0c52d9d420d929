"""A disk with no room, and files that may not be written to, as the system itself enforces them."""

import contextlib
import os

import pytest

# Root may write to anything, unless a command is started without that right.
_IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
BOUND_BY_MODES = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] if _IS_ROOT else []


@contextlib.contextmanager
def files_of_at_most(size):
    """In this process and those that it starts, a write is cut off at that size and the next one fails."""
    resource = pytest.importorskip("resource", reason="Windows sets no limit on a file's size")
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
