"""The one size of the caches of words, names and dates."""

import functools
from collections.abc import Callable
from typing import TypeVar, cast

# A few words make most of any text, so a larger cache saves little time. This one is full early in an ingest, whose
# memory then stays level however long it runs.
REMEMBERED = 1 << 14

_Function = TypeVar("_Function", bound=Callable[..., object])


def remembering(function: _Function) -> _Function:
    """It keeps its latest answers."""
    return cast(_Function, functools.lru_cache(REMEMBERED)(function))
