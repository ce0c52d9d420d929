"""Requests that are tried again while a server is busy or restarting."""

import logging
import os
import random
import time
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from indexer.stores.server import clients, failures
from indexer.stores.server.address import Address
from indexer.stores.server.failures import ServerError

# How long to keep trying. A user waits for a read, so it fails soon. An ingest should outlast a restart of the server.
QUESTION_SECONDS = 2.0
WORK_SECONDS = 90.0
_FIRST_PAUSE, _LONGEST_PAUSE = 0.05, 2.0

_log = logging.getLogger(__name__)
_Result = TypeVar("_Result")


class Connection:
    """A server that is down when the connection is made is an error at once."""

    def __init__(self, address: Address) -> None:
        self.address = address
        self._client, self._process = clients.connect(address), os.getpid()
        self._failing_since: float | None = None

    @property
    def is_serverless(self) -> bool:
        return self._client.is_serverless

    def call(self, api: str, **arguments: Any) -> Any:
        if self._process != os.getpid():  # A socket must not cross a fork.
            self._client, self._process = clients.connect(self.address), os.getpid()
        return self._client.call(api, **arguments)

    def ask(self, api: str, **arguments: Any) -> Any:
        return self.retry(lambda: self.call(api, **arguments), QUESTION_SECONDS)

    def search(self, api: str, *, for_work: bool = False, **arguments: Any) -> Any:
        """As `ask`, but not again after a timeout: the server may still be at work on the first try."""

        def attempt() -> Any:
            try:
                return self.call(api, **arguments)
            except ServerError as error:
                raise (failures.too_slow(self.address) if error.is_timeout else error) from None

        return self.retry(attempt, WORK_SECONDS if for_work else QUESTION_SECONDS)

    def retry(self, attempt: Callable[[], _Result], patience: float) -> _Result:
        """Try for `patience` seconds from the start of an outage, so that a job's requests do not each wait anew."""
        since, has_warned = self._failing_since, False
        waits = pauses()
        while True:
            try:
                result = attempt()
            except ServerError as error:
                if not error.may_pass:
                    raise
                self._failing_since = since = since or time.monotonic()
                waited = time.monotonic() - since
                if waited >= patience:
                    raise
                if waited > QUESTION_SECONDS and not has_warned:
                    _log.warning("%s. Trying again for %.0f seconds", error, patience - waited)
                    has_warned = True
                time.sleep(next(waits))
            else:
                self._failing_since = None
                return result

    def close(self) -> None:
        self._client.close()


def pauses(first: float = _FIRST_PAUSE, longest: float = _LONGEST_PAUSE) -> Iterator[float]:
    """Exponential backoff with jitter, so that writers who were turned away together do not return together."""
    while True:
        yield first * random.uniform(0.5, 1.0)
        first = min(2 * first, longest)
