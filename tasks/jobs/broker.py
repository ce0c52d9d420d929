"""Celery over Redis. A message holds a job's id and nothing else, so one that is lost or repeated does no harm."""

import contextlib
from collections.abc import Callable, Iterator
from queue import Empty
from typing import Any
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from indexer.stores.protocol import Store
from tasks.jobs.errors import BrokerError
from tasks.jobs.job import Record
from tasks.jobs.queues import queue_for, queue_name
from tasks.jobs.roster import Roster

try:
    from celery import Celery
    from kombu.exceptions import KombuError
    from redis import ReadOnlyError, RedisError
except ImportError as missing:
    raise BrokerError(
        f"A broker needs the package {missing.name}: run `pip install '.[cluster]'` in Timeloom's folder"
    ) from None

TASK = "timeloom.run"
_TIMEOUT_SECONDS = 3
_PROBE = "timeloom.check"
_CERTIFICATE_CHECKS = {"ssl_cert_reqs": "required", "ssl_check_hostname": "true"}


class Broker:
    def __init__(self, url: str) -> None:
        self.address, self._password = _parse(url)
        self.app = Celery("timeloom", set_as_current=False)
        self.app.conf.update(
            # Unlike broker_url, these two are not overridden by a CELERY_BROKER_URL in the environment.
            broker_read_url=_with_certificate_checks(url),
            broker_write_url=_with_certificate_checks(url),
            broker_transport_options={"socket_connect_timeout": _TIMEOUT_SECONDS, "socket_timeout": _TIMEOUT_SECONDS},
            task_serializer="json",
            accept_content=["json"],
        )

    def check(self) -> None:
        """By a write, since a replica and a Redis with no memory left both answer a ping."""
        with self._connection() as connection:
            connection.default_channel.client.set(_PROBE, "", px=1)

    def send(self, job_id: str, queue: str) -> None:
        with self._connection() as connection:
            self.app.send_task(TASK, [job_id], queue=queue, connection=connection, retry=False, ignore_result=True)

    def receive(self, queue: str, is_over: Callable[[], bool]) -> Iterator[str]:
        """The job ids on a queue. The next is taken only when it is asked for, so a busy caller holds none back."""
        with self._connection() as connection, connection.SimpleQueue(queue, no_ack=True, accept=["json"]) as messages:
            while not is_over():
                with contextlib.suppress(Empty):
                    (job_id,), *_ = messages.get(timeout=1).payload
                    yield job_id

    @contextlib.contextmanager
    def _connection(self) -> Iterator[Any]:
        """A new one each time, tried once: Celery's own pool retries a dead broker for minutes."""
        try:
            with self.app.connection_for_write() as connection:
                yield connection.ensure_connection(max_retries=0)
        except ReadOnlyError:
            raise BrokerError(
                f"The broker at {self.address} is a read-only replica: give --broker the address of its primary"
            ) from None
        except (KombuError, RedisError, OSError, KeyError, TypeError, ValueError) as error:  # Also of a bad URL.
            reason = str(error).replace(self._password, "***") if self._password else str(error)
            raise BrokerError(
                f"Cannot use the broker at {self.address}: {reason.rstrip('.')}. Check that Redis runs, and --broker"
            ) from None


class Brokered:
    """Tells an archive's workers of its jobs."""

    def __init__(self, store: Store, url: str) -> None:
        self._broker, self._roster, self._queue = Broker(url), Roster(store.ledger), queue_name(store)

    def check(self) -> None:
        self._broker.check()

    def announce(self, record: Record) -> None:
        # The job is in the ledger by now. If the broker has just gone down, a worker finds it there by polling.
        with contextlib.suppress(BrokerError):
            for queue in {heartbeat.queue for heartbeat in self._roster.alive()} or {self._queue}:
                self._broker.send(record.id, queue_for(record, queue))

    def has_worker(self, record: Record) -> bool:
        return any(heartbeat.can_run(record) for heartbeat in self._roster.alive())

    def close(self) -> None:
        self._broker.app.close()


def _parse(url: str) -> tuple[str, str]:
    """The address to show, and the password to hide."""
    with contextlib.suppress(ValueError):
        parts = urlsplit(url)
        # A bare / or ? in a password would cut it in two, and so would a ; for Celery.
        is_whole = url.count("@") == parts.netloc.count("@") and ";" not in parts.netloc
        if parts.scheme in ("redis", "rediss") and parts.hostname and parts.port != 0 and is_whole:
            return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}", unquote(parts.password or "")
    raise BrokerError("The broker must be a Redis URL, such as redis://localhost:6379/0, with any password %-encoded")


def _with_certificate_checks(url: str) -> str:
    """Left to itself, Celery checks no certificate. Only the URL's own option of the same name turns a check off."""
    parts = urlsplit(url)
    if parts.scheme != "rediss":
        return url
    return parts._replace(query=urlencode(_CERTIFICATE_CHECKS | dict(parse_qsl(parts.query)))).geturl()
