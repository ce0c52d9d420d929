"""Where an archive is on a search server, and how to sign in there."""

import base64
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self
from urllib.parse import unquote

from indexer.errors import InputError

# The user's part runs to the last @, so that a password with a / or a # in it is never taken for a host and shown.
_URL = re.compile(r"(?P<scheme>https?)://(?:(?P<user>.*)@)?(?P<place>.*)", re.IGNORECASE | re.DOTALL)
_PLACE = re.compile(r"(?P<host>[\w.-]+|\[[\da-fA-F:.]+\])(?::(?P<port>\d{1,5}))?(?P<path>(?:/[\w.~%-]+)*)/?", re.ASCII)
_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,199}")
_EXAMPLE = "write it as http://localhost:9200/news"


@dataclass(frozen=True)
class Address:
    """`server` is a URL without secrets. It has a path where the server is behind a proxy."""

    server: str
    name: str
    ca_certs: str | None
    headers: dict[str, str] = field(repr=False)

    @classmethod
    def parse(cls, url: str) -> Self:
        """A user and a password in the URL come before the environment's API key, and that before its password."""
        parts = _URL.fullmatch(url.strip())
        if not parts:
            raise InputError(f"An archive's URL must start with http:// or https://: {_EXAMPLE}")
        place = _PLACE.fullmatch(parts["place"])
        if not place or int(place["port"] or 0) > 65535:
            raise InputError(f"The archive's URL is not a host, a port and a name: {_EXAMPLE}")
        scheme = parts["scheme"].lower()
        prefix, _, name = place["path"].rpartition("/")
        server = f"{scheme}://{place['host']}:{place['port'] or (443 if scheme == 'https' else 80)}{prefix}"
        if not _NAME.fullmatch(name):
            raise InputError(
                f"The URL must end in the archive's name, of small letters, digits, - and _, as in {server}/news"
            )
        authorization = _authorization(parts["user"])
        return cls(server, name, _ca_certs(scheme), {"authorization": authorization} if authorization else {})

    def __str__(self) -> str:
        return f"{self.server}/{self.name}"


def _authorization(user_in_url: str | None) -> str | None:
    password = os.environ.get("TIMELOOM_PASSWORD", "")
    if user_in_url:
        user, has_password, password_in_url = user_in_url.partition(":")
        return _basic(unquote(user), unquote(password_in_url) if has_password else password)
    if key := os.environ.get("TIMELOOM_API_KEY", "").strip():
        if not re.fullmatch("[!-~]+", key):  # The HTTP library would refuse it too, but quote it.
            raise InputError("TIMELOOM_API_KEY holds a space or a character that no API key has")
        return f"ApiKey {_base64(key) if ':' in key else key}"
    if user := os.environ.get("TIMELOOM_USERNAME", ""):
        return _basic(user, password)
    return None


def _basic(user: str, password: str) -> str:
    return f"Basic {_base64(f'{user}:{password}')}"


def _base64(text: str) -> str:
    return base64.b64encode(text.encode(errors="surrogateescape")).decode()


def _ca_certs(scheme: str) -> str | None:
    if scheme != "https" or not (named := os.environ.get("TIMELOOM_CA_CERTS")):
        return None
    path = Path(named).expanduser()
    if not path.is_file():
        raise InputError(f"TIMELOOM_CA_CERTS names {path}, but there is no such file")
    return str(path)
