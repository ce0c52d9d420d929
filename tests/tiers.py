"""The quick tier, `pytest --quick`: every test that needs nothing that `tests/install/` fetches.

It runs on Windows too, less the tests that are marked `posix`.
"""

import os
import sys

import pytest

needs_dgl = pytest.mark.skipif(sys.platform != "linux" or sys.version_info >= (3, 12), reason="DGL is too old for it")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the tests that need a server or a browser")


def pytest_configure(config):
    config.addinivalue_line(
        "markers", "posix: needs signals, named pipes, links, or file modes and names, which Windows lacks"
    )


def pytest_runtest_setup(item):
    if os.name == "nt" and item.get_closest_marker("posix"):
        pytest.skip("needs what Windows lacks")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--quick"):
        config.hook.pytest_deselected(items=list(filter(_needs_a_service, items)))
        items[:] = [item for item in items if not _needs_a_service(item)]


def _needs_a_service(item):
    return "installed_service" in item.fixturenames


@pytest.fixture(scope="session")
def installed_service(request):
    """Each fixture that runs a server, a browser or another fetched program asks for this one."""
    if request.config.getoption("--quick"):  # Only when asked for by `getfixturevalue`, which collection cannot see.
        pytest.skip("needs a service, which `make test` installs")
