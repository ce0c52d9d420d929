"""Long work in the background. The archive's ledger holds every job's state, and runners take jobs from it."""

from tasks.jobs.client import Jobs
from tasks.jobs.errors import BrokerError, JobError, QueueFullError
from tasks.jobs.job import Job, State
from tasks.jobs.limits import Limits

__all__ = ["BrokerError", "Job", "JobError", "Jobs", "Limits", "QueueFullError", "State"]
