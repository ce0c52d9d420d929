"""What can go wrong with a job, and how an error travels from the process that met it to the one that waits."""

from dataclasses import dataclass
from typing import Self

from indexer.errors import ArchiveError, InputError, ModelError, NotFoundError, QueryError, TimeloomError


class JobError(TimeloomError):
    """A job was cancelled, ran out of time, or broke what ran it."""


class QueueFullError(TimeloomError):
    """Too many jobs are waiting already."""


class BrokerError(TimeloomError):
    """The broker cannot be used."""


# Subclasses come before their base classes, since the first match is taken.
_KINDS: dict[str, type[TimeloomError]] = {
    kind.__name__: kind
    for kind in (QueryError, InputError, ArchiveError, NotFoundError, ModelError, JobError, TimeloomError)
}


@dataclass(frozen=True)
class Failure:
    """An error as JSON."""

    kind: str
    arguments: tuple[str | int, ...]

    @classmethod
    def of(cls, error: TimeloomError) -> Self:
        kind = next(name for name, kind in _KINDS.items() if isinstance(error, kind))
        return cls(kind, error.args if isinstance(error, QueryError) else (str(error),))

    def error(self) -> TimeloomError:
        return _KINDS[self.kind](*self.arguments)
