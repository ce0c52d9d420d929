import click

from timeloom.cli import common


@click.command()
@click.option("--concurrency", type=click.IntRange(1), default=1, help="How many jobs to run at a time.")
@click.option("--threads", type=click.IntRange(1), help="How many cores a job uses.  [default: share the cores]")
@click.option("--only", type=click.Choice(["summaries", "ingests"]), help="Leave the rest to other workers.")
@click.option("--check", is_flag=True, help="Start nothing, and fail unless a worker on this host is listening.")
@common.archive_option
@common.broker_option
def worker(
    location: str, broker: str | None, concurrency: int, threads: int | None, only: str | None, check: bool
) -> None:
    """Run an archive's timeline, comparison and ingest jobs."""
    if not (broker or check):
        raise click.UsageError("A worker needs --broker or TIMELOOM_BROKER, such as redis://localhost:6379/0")
    from tasks.jobs.worker import is_listening_here, serve

    if broker and not check:
        raise SystemExit(serve(location, broker, concurrency, threads, only))
    if not is_listening_here(location):
        raise click.ClickException("No worker on this host is listening for this archive's jobs")
    common.say("A worker is listening")
