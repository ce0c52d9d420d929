import contextlib
import uuid

import pytest

from indexer.stores import open_store
from tests.indexer.stores.relay import Relay


@pytest.fixture(autouse=True)
def no_ambient_credentials(monkeypatch):
    for name in ("API_KEY", "USERNAME", "PASSWORD", "CA_CERTS"):
        monkeypatch.delenv(f"TIMELOOM_{name}", raising=False)


@pytest.fixture(params=[None, "8.19.0"], ids=["opensearch", "elastic-client"])
def elasticsearch(request):
    """The version that the relay poses as, if any."""
    return request.param


@pytest.fixture
def relay(opensearch, elasticsearch):
    with contextlib.closing(Relay(opensearch.port, elasticsearch=elasticsearch)) as running:
        yield running


@pytest.fixture
def name():
    return f"news-{uuid.uuid4().hex}"


@pytest.fixture
def store(relay, name):
    with contextlib.closing(open_store(f"{relay.url}/{name}", create=True)) as empty:
        yield empty
