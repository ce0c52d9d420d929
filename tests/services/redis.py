"""A real Redis on a free loopback port."""

import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest

INSTALLED = Path(__file__).parents[2] / ".services" / "redis" / "bin"


class Redis:
    """It stores nothing on disk, so a restart loses every message."""

    def __init__(self, folder, *options):
        program = shutil.which("redis-server", path=INSTALLED) or shutil.which("redis-server")
        if not program:
            pytest.fail("redis-server is missing: run `bash tests/install/programs.sh`")
        self.program = Path(program)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self._log = folder / "redis.log"
        self._command = [program, *(options or ("--save", "")), "--bind", "127.0.0.1", "--port", str(self.port)]
        self._command += ["--dir", folder, "--logfile", self._log]

    def start(self):
        self._log.write_text("")
        self.process = subprocess.Popen(self._command)
        deadline = time.monotonic() + 30
        while "Ready to accept connections" not in self._log.read_text():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                pytest.fail(f"Redis did not start:\n{self._log.read_text()}")
            time.sleep(0.01)

    def stop(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture
def start_redis(tmp_path_factory, installed_service):
    """Starts a Redis of the test's own, with any options of `redis-server`."""
    servers = []

    def start(*options):
        servers.append(Redis(tmp_path_factory.mktemp("redis"), *options))
        servers[-1].start()
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def broker_url(start_redis):
    return start_redis().url
