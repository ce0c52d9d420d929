"""The site on a production server."""

import logging
import os
import socket
from typing import Any

import waitress
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer

from indexer.errors import InputError
from tasks.archive import Archive
from webui.app import create_app
from webui.settings import Settings

_THREADS = 8
_MOST_CONNECTIONS = 128  # On macOS a process may have 256 files open, and the archive needs some.
_SPARE_CONNECTIONS = 16  # For newcomers, while the idle ones that they replace are closing.
_LARGEST_HEADER = 1 << 20  # The longest query, where each character takes nine in an address, and room to pass it.


class Server:
    """The port is bound when the server is made, and requests are answered once `run` is called."""

    def __init__(self, archive: Archive, settings: Settings, port: int) -> None:
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # It warns at every page's burst of files.
        app = create_app(archive, settings)
        sockets: dict[int, Any] = {}
        host = "127.0.0.1" if settings.host == "localhost" else settings.host
        try:
            if os.name == "nt":  # There, waitress would share a port that another program listens on.
                socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
            self._server = waitress.create_server(
                app,
                map=sockets,
                listen=f"{_in_url(host)}:{port}",
                threads=_THREADS,
                connection_limit=_MOST_CONNECTIONS + _SPARE_CONNECTIONS,
                ident="Timeloom",
                max_request_body_size=settings.largest_upload,
                max_request_header_size=_LARGEST_HEADER,
                asyncore_use_poll=True,
            )
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or "there is no such address"
            raise InputError(f"Cannot listen on {settings.host}, port {port}: {reason}. Try --host or --port") from None
        for listener in sockets.values():
            if isinstance(listener, BaseWSGIServer):
                listener.channel_class = _Connection
        self.url = f"http://{_in_url(settings.browser_host)}:{getattr(self._server, 'effective_port', port)}/"

    def run(self) -> None:
        """Until Ctrl+C."""
        try:
            self._server.run()
        finally:
            self._server.close()


class _Connection(HTTPChannel):
    """When there are too many, it takes the place of the one that has been idle longest. Waitress would let it wait."""

    def __init__(self, *arguments: Any, map: dict[int, Any]) -> None:
        others = [other for other in map.values() if isinstance(other, _Connection) and not other.will_close]
        if len(others) >= _MOST_CONNECTIONS and (idle := [other for other in others if other.is_idle]):
            min(idle, key=lambda other: (other.is_uploading, other.last_activity)).will_close = True
        super().__init__(*arguments, map=map)

    @property
    def is_idle(self) -> bool:
        """The site owes it nothing."""
        return not (self.requests or self.total_outbufs_len)

    @property
    def is_uploading(self) -> bool:
        return bool(self.request and self.request.headers_finished)


def _in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host
