"""Sparing the garbage collector."""

import contextlib
import gc
from collections.abc import Iterator


@contextlib.contextmanager
def collector_paused() -> Iterator[None]:
    """For work on thousands of records. They hold no cycles, and looking for some would take a fifth of the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if not gc.get_freeze_count():  # Makes what was kept old at once, or the next collection would scan it all.
            gc.freeze()
            gc.unfreeze()
        if was_enabled:
            gc.enable()
