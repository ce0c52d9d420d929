"""Who may reach a site, and how much they may send."""

import ipaddress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from indexer.errors import InputError

LARGEST_UPLOAD = 500_000_000
MOST_FILES = 1000
LARGEST_BODY = 200_000  # Of any request but an upload.

_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
_EVERY_ADDRESS = ("0.0.0.0", "::", "*")


@dataclass(frozen=True)
class Settings:
    """`host` is the address to listen on, and `allowed_hosts` are further names that browsers may call it by."""

    host: str = "127.0.0.1"
    allowed_hosts: tuple[str, ...] = ()
    token: str = field(default="", repr=False)
    uploads: Path | None = None
    largest_upload: int = LARGEST_UPLOAD

    def __post_init__(self) -> None:
        if not self.token and not _is_loopback(self.host):
            raise InputError(
                f"Other machines could reach the site at {self.host}, so it needs an access token: "
                "set TIMELOOM_TOKEN to a long random text"
            )
        if malformed := [name for name in self.allowed_hosts if not host_name(name)]:
            raise InputError(f"{malformed[0]!r} is not a host name: write it as news.example.org")

    @property
    def browser_host(self) -> str:
        return "127.0.0.1" if self.host in _EVERY_ADDRESS else self.host

    def allows(self, host_header: str) -> bool:
        return host_name(host_header) in map(host_name, (*_LOOPBACK_NAMES, self.browser_host, *self.allowed_hosts))


def host_name(host: str) -> str:
    """Without its port and brackets, and empty if it is malformed."""
    if set(host) & set("@/?#\\"):
        return ""
    is_bare_ipv6 = host.count(":") > 1 and not host.startswith("[")
    try:
        return urlsplit(f"//[{host}]" if is_bare_ipv6 else f"//{host}").hostname or ""
    except ValueError:
        return ""


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
