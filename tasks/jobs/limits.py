"""How long jobs may take, and how many are kept."""

import os
from dataclasses import dataclass
from typing import Self

from indexer.errors import InputError
from tasks.jobs.job import INGEST, PART

_VARIABLES = {
    "summary_seconds": "TIMELOOM_TIME_LIMIT",
    "ingest_seconds": "TIMELOOM_INGEST_TIME_LIMIT",
    "lease_seconds": "TIMELOOM_LEASE",
    "most_queued": "TIMELOOM_MOST_QUEUED",
}


@dataclass(frozen=True)
class Limits:
    """A runner that is silent for `lease_seconds` counts as dead, and its job is given to another."""

    summary_seconds: int = 15 * 60
    ingest_seconds: int = 24 * 60 * 60
    lease_seconds: int = 30
    most_queued: int = 100
    most_finished: int = 200
    most_attempts: int = 3

    @classmethod
    def from_environment(cls) -> Self:
        return cls(**{field: _count(name) for field, name in _VARIABLES.items() if os.environ.get(name)})

    @property
    def poll_seconds(self) -> float:
        """How often to renew leases and heartbeats, and to look for unclaimed jobs."""
        return min(5, self.lease_seconds / 4)

    def time_limit(self, kind: str) -> tuple[int, str]:
        """The seconds that a kind of request may take, and the variable that sets them."""
        field = "ingest_seconds" if kind in (INGEST, PART) else "summary_seconds"
        return getattr(self, field), _VARIABLES[field]


def _count(variable: str) -> int:
    text = os.environ[variable]
    if not (text.isdecimal() and len(text) < 10 and int(text)):
        raise InputError(f"{variable} must be a whole number from 1 to 999999999, not {text!r}")
    return int(text)
