"""The quick tier, `pytest --quick`: no test that is marked slow or needs something that `tests/install/` fetches."""

import pytest


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out slow tests, and those that need a service")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--quick"):
        config.hook.pytest_deselected(items=[item for item in items if not _is_quick(item)])
        items[:] = filter(_is_quick, items)


def _is_quick(item):
    return "installed_service" not in item.fixturenames and not item.get_closest_marker("slow")


@pytest.fixture(scope="session")
def installed_service(request):
    """Each fixture that runs a server, a browser or another fetched program asks for this one."""
    if request.config.getoption("--quick"):  # Only when asked for by `getfixturevalue`, which collection cannot see.
        pytest.skip("needs a service, which `make test` installs")
