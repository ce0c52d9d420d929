"""The Docker files, as far as they can be checked with no Docker engine."""

import contextlib
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
import tomllib
from pathlib import Path

import pytest
import urllib3

from tasks.demo import SAMPLE_FOLDER

ROOT = Path(__file__).parents[2]
TOKEN = "a-token-for-this-test"
DOCKERFILE = (ROOT / "Dockerfile").read_text()


def compose_config(file=ROOT / "docker-compose.yml", token=TOKEN):
    """Compose itself checks the file against its schema, and fills in the variables."""
    program = shutil.which("docker-compose", path=ROOT / ".services/compose/bin") or shutil.which("docker-compose")
    if not (program or shutil.which("docker")):
        pytest.fail("Docker Compose is missing: run `bash tests/install/programs.sh`")
    environment = {name: value for name, value in os.environ.items() if not name.startswith("TIMELOOM_")}
    options = ["--file", file, "--env-file", os.devnull, "--profile", "gpu", "config", "--format", "json"]
    return subprocess.run(
        [*([program] if program else ["docker", "compose"]), *options],
        env=environment | {"TIMELOOM_TOKEN": token},
        capture_output=True,
        text=True,
    )


@pytest.fixture(scope="module")
def services(installed_service):
    checked = compose_config()
    assert checked.returncode == 0, checked.stderr
    return json.loads(checked.stdout)["services"]


def test_the_schema_check_notices_a_misspelt_key(tmp_path, installed_service):
    misspelt = tmp_path / "docker-compose.yml"
    misspelt.write_text((ROOT / "docker-compose.yml").read_text().replace("healthcheck:", "health_check:"))
    checked = compose_config(misspelt)
    assert checked.returncode
    assert "health_check" in checked.stderr


def test_nothing_starts_without_a_token(installed_service):
    checked = compose_config(token="")
    assert checked.returncode
    assert "set TIMELOOM_TOKEN" in checked.stderr


def test_only_the_site_is_published_and_on_loopback(services):
    published = [(name, port["host_ip"]) for name, service in services.items() for port in service.get("ports", ())]
    assert published == [("site", "127.0.0.1")]
    assert list(services["elasticsearch"]["networks"]) == list(services["redis"]["networks"]) == ["backend"]


def test_images_are_pinned(services):
    images = [service["image"] for service in services.values() if "build" not in service]
    images += re.findall(r"^FROM (?!installed )(\S+)", DOCKERFILE, re.MULTILINE)
    assert len(images) == 3
    assert all(re.search(r":\d+\.\d+\.\d+", image) for image in images)


def test_every_service_has_a_health_check_and_none_runs_as_root(services):
    stages = {stage.split()[2]: stage for stage in DOCKERFILE.split("FROM ")[1:]}
    for service in services.values():
        assert service["healthcheck"]["test"][0] == "CMD"
        user = service.get("user") or re.findall(r"^USER (\S+)", stages[service["build"]["target"]], re.MULTILINE)[-1]
        assert user.partition(":")[0] not in ("0", "root")


def test_the_site_and_the_workers_share_the_uploads(services):
    folder = re.search(r"TIMELOOM_UPLOADS=(\S+)", DOCKERFILE)[1]
    for name in ("site", "worker", "worker-gpu"):
        assert {volume["target"]: volume["source"] for volume in services[name]["volumes"]}[folder] == "uploads"


def test_the_gpu_worker_differs_only_in_its_image_and_device(services):
    plain, gpu = services["worker"], services["worker-gpu"]
    assert {key for key in gpu if gpu[key] != plain.get(key)} == {"build", "deploy", "profiles"}
    assert gpu["deploy"]["resources"]["reservations"]["devices"][0]["capabilities"] == ["gpu"]


def test_the_build_context_holds_all_that_the_package_needs():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())
    packages = settings["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    included = re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    assert {*packages, settings["project"]["readme"], "pyproject.toml", "constraints.txt"} <= set(included)
    extras = re.search(r"'\.\[(.+)\]'", DOCKERFILE)[1].split(",")
    assert set(extras) <= set(settings["project"]["optional-dependencies"])


class Host:
    """Runs the services' commands here, with loopback addresses in place of the containers'."""

    def __init__(self, services, addresses, uploads):
        self._services, self._addresses = services, addresses
        self._environment = os.environ | {
            "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
            "TIMELOOM_UPLOADS": str(uploads),
        }

    @contextlib.contextmanager
    def running(self, name):
        with self._start(name, self._services[name]["command"]) as process:
            try:
                until(lambda: process.poll() is not None or self.is_healthy(name))
                assert process.poll() is None
                yield
            finally:
                process.terminate()
        assert process.returncode == 0

    def is_healthy(self, name):
        _, *command = self._services[name]["healthcheck"]["test"]
        return self._start(name, command, stderr=subprocess.DEVNULL).wait() == 0

    def _start(self, name, command, **streams):
        own = {key: self._local(value) for key, value in self._services[name]["environment"].items() if value}
        return subprocess.Popen([self._local(word) for word in command], env=self._environment | own, **streams)

    def _local(self, text):
        return re.sub("|".join(map(re.escape, self._addresses)), lambda found: self._addresses[found[0]], text)


def until(condition):
    deadline = time.monotonic() + 120
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.2)
    return value


def test_each_services_own_command_runs_and_an_upload_becomes_a_timeline(
    services, start_redis, server_archive_url, tmp_path
):
    """OpenSearch stands in for Elasticsearch."""
    redis = start_redis(*services["redis"]["command"][1:])
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    addresses = {
        "http://elasticsearch:9200/news": server_archive_url,
        "redis://redis:6379/0": redis.url,
        "0.0.0.0": "127.0.0.1",
        "8000": str(port),
    }
    host = Host(services, addresses, tmp_path / "uploads")

    def ask(method, path, **body):
        url = f"http://127.0.0.1:{port}/api{path}"
        response = urllib3.request(method, url, headers={"Authorization": f"Bearer {TOKEN}"}, timeout=60, **body)
        assert response.status < 300, response.data
        return response.json()

    def result(job):
        until(lambda: ask("GET", f"/jobs/{job['id']}")["state"] not in ("queued", "running"))
        return ask("GET", f"/jobs/{job['id']}/result")

    with host.running("site"), host.running("worker"):
        reports = (SAMPLE_FOLDER / "suez-blockage.jsonl").read_bytes()
        upload = result(ask("POST", "/uploads", fields={"files": ("suez.jsonl", reports)}))
        assert upload["stored"] == len(reports.splitlines())
        timeline = result(ask("POST", "/timelines", json={"query": "canal", "dates": 5, "method": "datewise"}))
        assert len(timeline["entries"]) == 5

        first = json.loads(reports.splitlines()[0])
        corrected = json.dumps(first | {"text": f"{first['text']} The toll was corrected."}).encode()
        correction = result(ask("POST", "/uploads", fields={"files": ("correction.jsonl", corrected)}))
        assert correction["corrected"] == ask("GET", f"/search?q=ingest:{correction['id']}")["total"] == 1
        assert ask("POST", f"/ingests/{correction['id']}/undo")["restored"] == 1
        assert ask("GET", f"/article?id={first['id']}")["text"] == first["text"]
    assert not host.is_healthy("site")
    assert not host.is_healthy("worker")


def test_the_servers_health_checks_pass(services, start_redis, opensearch):
    redis = start_redis()
    _, program, *arguments = services["redis"]["healthcheck"]["test"]
    subprocess.run([redis.program.with_name(program), "-p", str(redis.port), *arguments], check=True)
    _, *command = services["elasticsearch"]["healthcheck"]["test"]
    subprocess.run([word.replace("http://127.0.0.1:9200", opensearch.url) for word in command], check=True)
