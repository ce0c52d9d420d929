"""A real OpenSearch on a free loopback port, or the server that TIMELOOM_TEST_SERVER names."""

import contextlib
import http.client
import os
import shutil
import socket
import stat
import subprocess
import tempfile
import time
import uuid
from pathlib import Path

import pytest

INSTALLED = Path(__file__).parents[2] / ".services" / "opensearch"
NOBODY = 65534
# It lives for a minute or two, so it is set to start quickly and stay small.
JAVA_OPTIONS = "-Xms384m -Xmx384m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Dlog4j2.disable.jmx=true"
SETTINGS = """
discovery.type: single-node
network.host: 127.0.0.1
http.port: {port}
transport.port: 0
cluster.routing.allocation.disk.threshold_enabled: false
indices.breaker.total.use_real_memory: false
"""
LOGGING = """
appender.console.type = Console
appender.console.name = console
rootLogger.level = warn
rootLogger.appenderRef.console.ref = console
"""


class OpenSearch:
    """It has a home of its own with only HTTP and scripts as modules. Started again, it keeps its port and data."""

    def __init__(self, home):
        program = Path(os.environ.get("OPENSEARCH_HOME") or INSTALLED / "libexec" / "opensearch")
        javas = [INSTALLED / "lib" / "jvm" / "bin" / "java", program / "jdk" / "bin" / "java", shutil.which("java")]
        java = next((Path(path) for path in javas if path and Path(path).exists()), None)
        if not java or not (program / "lib").is_dir():
            pytest.fail("OpenSearch is missing: run `bash tests/install/opensearch.sh`")
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._home, self._log = home, home / "server.log"
        for part in ("agent", "lib", "modules/transport-netty4", "modules/lang-painless"):
            shutil.copytree(program / part, home / part, copy_function=_link_or_copy)
        own_folders = [home / name for name in ("config", "data", "logs", "plugins", "tmp")]
        for folder in own_folders:
            folder.mkdir()
        (home / "config" / "opensearch.yml").write_text(SETTINGS.format(port=self.port))
        (home / "config" / "log4j2.properties").write_text(LOGGING)
        self._user = NOBODY if os.geteuid() == 0 else None  # OpenSearch refuses to run as root.
        if self._user:
            for folder in (home, *own_folders):
                os.chown(folder, NOBODY, NOBODY)
            java = _open_to_all(java, home)
        paths = {"java.io.tmpdir": home / "tmp", "opensearch.path.home": home, "opensearch.path.conf": home / "config"}
        self._command = [java, *JAVA_OPTIONS.split(), *(f"-D{name}={path}" for name, path in paths.items())]
        self._command += [
            "-javaagent:agent/opensearch-agent.jar",
            "-cp",
            "lib/*",
            "org.opensearch.bootstrap.OpenSearch",
        ]

    def start(self):
        with self._log.open("w") as log:
            self._process = subprocess.Popen(
                self._command, cwd=self._home, user=self._user, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        deadline = time.monotonic() + 180
        while not self._is_ready():
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                pytest.fail(f"OpenSearch did not start:\n{self._log.read_text()[-5000:]}")
            time.sleep(0.1)

    def kill(self):
        self._process.kill()
        self._process.wait()

    def _is_ready(self):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=5)
        with contextlib.closing(connection), contextlib.suppress(OSError):
            connection.request("GET", "/_cluster/health?wait_for_status=yellow&timeout=2s")
            return connection.getresponse().status == 200
        return False


def _open_to_all(java, home):
    """The same Java where any user can run it, for a checkout in a private folder such as /root."""
    if all(folder.stat().st_mode & stat.S_IXOTH for folder in java.parents) or not java.is_relative_to(INSTALLED):
        return java
    shutil.copytree(INSTALLED / "lib", home / "java", symlinks=True, copy_function=_link_or_copy)
    return home / "java" / java.relative_to(INSTALLED / "lib")


def _link_or_copy(source, destination):
    try:
        os.link(source, destination)
    except OSError:
        shutil.copy(source, destination)


def running():
    # Only their owner can enter pytest's own folders.
    with tempfile.TemporaryDirectory(prefix="timeloom-opensearch-", dir="/tmp") as home:
        server = OpenSearch(Path(home))
        server.start()
        yield server
        server.kill()


@pytest.fixture(scope="session")
def opensearch(installed_service):
    yield from running()


@pytest.fixture(scope="session")
def spare_opensearch(installed_service):
    """One to kill and start again, which takes the other longer, since it holds hundreds of indices."""
    yield from running()


@pytest.fixture(scope="session")
def new_server_archive(request, installed_service):
    """Gives the URL of an archive that does not exist yet. All of them are deleted at the end."""
    from indexer.stores.server.address import Address
    from indexer.stores.server.connection import Connection

    server = os.environ.get("TIMELOOM_TEST_SERVER", "").rstrip("/") or request.getfixturevalue("opensearch").url
    prefix = f"timeloom-test-{uuid.uuid4().hex[:8]}"
    yield lambda: f"{server}/{prefix}-{uuid.uuid4().hex[:8]}"
    if os.environ.get("TIMELOOM_TEST_SERVER"):
        with contextlib.closing(Connection(Address.parse(f"{server}/{prefix}"))) as connection:
            for index in connection.ask("indices.get_mapping", index=f"{prefix}-*"):
                connection.ask("indices.delete", index=index)


@pytest.fixture
def server_archive_url(new_server_archive):
    return new_server_archive()
