"""The two official clients behind one call. Each works only with its own server, so the server is asked which it is."""

import contextlib
import json
import operator
import re
import ssl
from collections.abc import Iterator
from typing import Any, Protocol

from indexer.errors import ArchiveError
from indexer.stores.server import failures
from indexer.stores.server.address import Address

_GREETING_SECONDS = 5
_REQUEST_SECONDS = 60
_CONNECTIONS = 16
_OLDEST_ELASTICSEARCH = 8


class Client(Protocol):
    is_serverless: bool  # Elastic Cloud Serverless, which refuses some settings and mappings.

    def call(self, api: str, **arguments: Any) -> Any:
        """One try of a method that both clients have, such as `indices.refresh`. Raises ServerError."""

    def close(self) -> None: ...


def connect(address: Address) -> Client:
    with _needing_the_extra():
        return _client_for(address)


class ElasticsearchClient:
    def __init__(self, address: Address, *, is_serverless: bool) -> None:
        import elasticsearch

        self._address, self._library, self.is_serverless = address, elasticsearch, is_serverless
        self._client = elasticsearch.Elasticsearch(
            address.server,
            headers=address.headers,
            request_timeout=_REQUEST_SECONDS,
            connections_per_node=_CONNECTIONS,
            max_retries=0,
            **_trust(address),
        )

    def call(self, api: str, **arguments: Any) -> Any:
        try:
            return operator.attrgetter(api)(self._client)(**arguments).body
        except self._library.ApiError as error:
            raise failures.refused(self._address, error.status_code, error.body) from None
        except self._library.TransportError as error:
            raise failures.unreachable(self._address, error) from None

    def close(self) -> None:
        self._client.close()


class OpenSearchClient:
    is_serverless = False

    def __init__(self, address: Address) -> None:
        import opensearchpy

        self._address, self._library = address, opensearchpy
        self._client = opensearchpy.OpenSearch(
            address.server,
            headers=address.headers,
            timeout=_REQUEST_SECONDS,
            pool_maxsize=_CONNECTIONS,
            max_retries=0,
            **_trust(address),
        )

    def call(self, api: str, **arguments: Any) -> Any:
        try:
            return operator.attrgetter(api)(self._client)(**arguments)
        except (self._library.ConnectionError, self._library.SerializationError) as error:
            raise failures.unreachable(self._address, error) from None
        except self._library.TransportError as error:
            raise failures.refused(self._address, int(error.status_code), error.info) from None

    def close(self) -> None:
        self._client.close()


def _client_for(address: Address) -> Client:
    import urllib3

    try:
        with urllib3.PoolManager(retries=False, **_trust(address)) as pool:
            response = pool.request("GET", f"{address.server}/", headers=address.headers, timeout=_GREETING_SECONDS)
    except urllib3.exceptions.HTTPError as error:
        raise failures.unreachable(address, error) from None
    try:
        greeting = json.loads(response.data)
    except ValueError:
        greeting = None
    if response.status >= 400 and response.status != 404:
        raise failures.refused(address, response.status, greeting)
    match greeting:
        case {"version": {"number": str(version)}} if response.headers.get("x-elastic-product") == "Elasticsearch":
            if (major := re.match(r"\d+", version)) and int(major[0]) < _OLDEST_ELASTICSEARCH:
                raise ArchiveError(f"{address.server} is Elasticsearch {version}, and Timeloom needs version 8 or 9")
            return ElasticsearchClient(address, is_serverless=greeting["version"].get("build_flavor") == "serverless")
        case {"tagline": str(tagline)} if "OpenSearch" in tagline:
            return OpenSearchClient(address)
    raise ArchiveError(f"{address.server} answers, but is neither Elasticsearch 8 or 9 nor OpenSearch: check the URL")


def _trust(address: Address) -> dict[str, Any]:
    """The clients' argument for checking the server's certificate and name."""
    import certifi

    if not address.server.startswith("https:"):
        return {}
    try:
        context = ssl.create_default_context(cafile=address.ca_certs or certifi.where())
    except OSError as error:
        raise failures.unreachable(address, error) from None
    if address.ca_certs:  # Since Python 3.13 an authority must state its key usage, and Elasticsearch's own do not.
        context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    return {"ssl_context": context}


@contextlib.contextmanager
def _needing_the_extra() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise ArchiveError(
            f"An archive on a search server needs the package {error.name}: install Timeloom with its `cluster` extra"
        ) from None
