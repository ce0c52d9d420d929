import json
import os
from pathlib import Path

import pytest

from tests import flood, newsroom, outlets
from timeloom import Archive

SERVICES = sorted((Path(__file__).parent / "services").glob("*.py"))
pytest_plugins = ["tests.tiers", "tests.webui.browsing", *(f"tests.services.{path.stem}" for path in SERVICES)]


@pytest.fixture(autouse=True)
def no_ambient_archive(monkeypatch):
    monkeypatch.delenv("TIMELOOM_ARCHIVE", raising=False)
    monkeypatch.delenv("TIMELOOM_BROKER", raising=False)


@pytest.fixture
def write_jsonl(tmp_path):
    def write(records, name="articles.jsonl"):
        path = tmp_path / name
        path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
        return path

    return write


@pytest.fixture
def named_pipe(tmp_path):
    if not hasattr(os, "mkfifo"):
        pytest.skip("Windows has no named pipes among its files")
    os.mkfifo(tmp_path / "pipe")
    return tmp_path / "pipe"


@pytest.fixture
def archive(tmp_path):
    with Archive(tmp_path / "archive", create=True) as empty:
        yield empty


@pytest.fixture(scope="session")
def flood_archive(tmp_path_factory):
    """The story in tests/flood.py, for tests that only read."""
    folder = tmp_path_factory.mktemp("flood")
    with Archive(folder / "archive") as filled:
        filled.ingest(flood.write_topic(folder) / "articles.jsonl")
        yield filled


@pytest.fixture(scope="session")
def news_archive(tmp_path_factory):
    """The stories in tests/newsroom.py, for tests that only read."""
    folder = tmp_path_factory.mktemp("newsroom")
    with newsroom.fill(folder / "archive", folder) as filled:
        yield filled


@pytest.fixture(scope="session")
def outlets_archive(tmp_path_factory):
    """The two papers in tests/outlets.py."""
    folder = tmp_path_factory.mktemp("outlets")
    with newsroom.fill(folder / "archive", folder, list(outlets.records())) as filled:
        yield filled


@pytest.fixture
def no_model(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("TIMELOOM_MODEL", str(tmp_path_factory.mktemp("no-model")))


@pytest.fixture(scope="session")
def sample_archive(tmp_path_factory):
    """The demo's reports, for tests that only read."""
    from tasks.demo import load_sample

    with Archive(tmp_path_factory.mktemp("sample"), create=True) as filled:
        load_sample(filled)
        yield filled
