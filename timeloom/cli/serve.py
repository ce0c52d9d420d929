import os
import signal
from pathlib import Path

import click

from tasks.archive import Archive
from timeloom.cli import common


@click.command()
@click.option("--host", default="127.0.0.1", help="The address to listen on. Beyond loopback, set TIMELOOM_TOKEN.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="0 takes a free port.")
@click.option("--allow-host", "allowed_hosts", multiple=True, metavar="NAME", help="A name that browsers reach it by.")
@click.option(
    "--uploads",
    type=click.Path(file_okay=False, path_type=Path),
    envvar="TIMELOOM_UPLOADS",
    show_envvar=True,
    metavar="FOLDER",
    help="Where uploads wait to be read. Workers must see it under the same path.",
)
@common.archive_option
@common.broker_option
def serve(
    host: str, port: int, allowed_hosts: tuple[str, ...], uploads: Path | None, location: str, broker: str | None
) -> None:
    """Open the archive's site."""
    from webui.server import Server
    from webui.settings import Settings

    settings = Settings(host, allowed_hosts, os.environ.get("TIMELOOM_TOKEN", "").strip(), uploads)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that running jobs are put away as on Ctrl+C.
    with Archive(location, broker=broker, create=True) as archive:
        server = Server(archive, settings, port)
        common.note(f"Serving {archive.store.location} at {server.url} (Ctrl+C stops it)")
        server.run()
