"""The broker's queues. Archives can share a broker, so each has its own, and one for each kind of work."""

from indexer.stores import full_location
from indexer.stores.protocol import Store
from tasks.jobs.identity import digest
from tasks.jobs.job import INGEST, PART, Record

GPU = "gpu"


def queue_name(store: Store) -> str:
    """That of timelines and comparisons. Only the location tells an archive from its copy."""
    return "timeloom." + digest(full_location(store))


def beside(queue: str, work: str) -> str:
    """The archive's queue for `GPU`, `INGEST` or `PART`."""
    return f"{queue}.{work}"


def queue_for(record: Record, queue: str) -> str:
    if record.kind in (INGEST, PART):
        return beside(queue, record.kind)
    return beside(queue, GPU) if record.needs_gpu else queue
