import click

from timeloom.cli import common


@click.command()
@click.option("--concurrency", type=click.IntRange(1), default=1, help="How many jobs to run at a time.")
@click.option("--threads", type=click.IntRange(1), help="How many threads a model uses.  [default: share the cores]")
@common.archive_option
@common.broker_option
def worker(location: str, broker: str | None, concurrency: int, threads: int | None) -> None:
    """Run an archive's timeline, comparison and ingest jobs."""
    if not broker:
        raise click.UsageError("A worker needs --broker or TIMELOOM_BROKER, such as redis://localhost:6379/0")
    from tasks.jobs.worker import serve

    serve(location, broker, concurrency, threads)
