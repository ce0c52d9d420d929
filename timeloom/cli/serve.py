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
    from webui.server import Site

    with (
        Archive(location, broker=broker, create=True) as archive,
        Site(archive, host, port, allowed_hosts=allowed_hosts, uploads=uploads) as site,
    ):
        common.note(f"Serving {archive.store.location} at {site.url} (Ctrl+C stops it)")
        site.run()
