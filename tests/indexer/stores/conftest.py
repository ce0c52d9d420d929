import contextlib
import itertools
import os
import uuid

import pytest

from indexer.stores import open_store
from tests.indexer.stores.relay import SERVERLESS, Relay

KINDS = (
    ("sqlite", "own-server") if os.environ.get("TIMELOOM_TEST_SERVER") else ("sqlite", "opensearch", "elastic-client")
)


@pytest.fixture(scope="module", params=KINDS)
def new_location(request, tmp_path_factory):
    """Gives the place of an archive that does not exist yet, on each kind of store in turn."""
    if request.param == "sqlite":
        folder, numbers = tmp_path_factory.mktemp("stores"), itertools.count()
        yield lambda: str(folder / f"archive-{next(numbers)}")
    elif request.param == "elastic-client":
        # As the strictest kind of Elasticsearch, so that no request of any test may be one that it would refuse.
        with contextlib.closing(Relay(request.getfixturevalue("opensearch").port, elasticsearch=SERVERLESS)) as relay:
            yield lambda: f"{relay.url}/relayed-{uuid.uuid4().hex}"
    else:
        yield request.getfixturevalue("new_server_archive")


@pytest.fixture
def location(new_location):
    return new_location()


@pytest.fixture
def store(location):
    with contextlib.closing(open_store(location, create=True)) as empty:
        yield empty


@pytest.fixture
def twin(store, location):
    """The same archive, as another process would have it open."""
    with contextlib.closing(open_store(location)) as other:
        yield other
