"""Sitting out a search server's restart. A store does so for its writes, but gives up on a read within seconds."""

import time
from collections.abc import Callable
from typing import TypeVar

from indexer.errors import ArchiveError

OUTAGE_SECONDS = 90
_PAUSE_SECONDS = 0.5

_Answer = TypeVar("_Answer")


def patiently(read: Callable[[], _Answer], on_outage: Callable[[], None] = lambda: None) -> _Answer:
    deadline = time.monotonic() + OUTAGE_SECONDS
    while True:
        try:
            return read()
        except ArchiveError:
            if time.monotonic() > deadline:
                raise
        on_outage()
        time.sleep(_PAUSE_SECONDS)
