import pytest

from tests.release import version_1
from timeloom import Archive


@pytest.fixture(scope="module", params=["sqlite", "opensearch"])
def restore(request, tmp_path_factory):
    """Gives the location of a fresh copy of what release 1.0 wrote, on each store in turn."""
    if request.param == "sqlite":
        return lambda: version_1.in_folder(tmp_path_factory.mktemp("old"))
    return lambda: version_1.on_server(request.getfixturevalue("opensearch").url)


@pytest.fixture
def old(restore):
    with Archive(restore()) as archive:
        yield archive
