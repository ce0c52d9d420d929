import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from tests import flood
from timeloom import Archive
from timeloom.cli import main


@pytest.fixture(scope="session")
def _worked_on(tmp_path_factory):
    folder = tmp_path_factory.mktemp("worked-on")
    articles = flood.write_topic(folder) / "articles.jsonl"
    with Archive(folder / "archive") as archive:
        archive.ingest(articles)
        saved_id = archive.timeline("flood", match="exact", method="datewise", save="The flood").saved_id
        article_id = archive.search("flood").hits[0].article_id
    return SimpleNamespace(folder=folder / "archive", articles=str(articles), saved_id=saved_id, article_id=article_id)


@pytest.fixture
def desk(_worked_on, tmp_path, monkeypatch):
    """The test's own copy of the flood's archive, with a saved timeline. Commands find it in the environment."""
    folder = Path(shutil.copytree(_worked_on.folder, tmp_path / "archive"))
    monkeypatch.setenv("TIMELOOM_ARCHIVE", str(folder))

    def run(*arguments):
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, color=True)

    exports = [
        ["search", "flood", "--all"],
        ["similar", _worked_on.article_id],
        ["count", "flood", "--per", "day"],
        ["timeline", "flood", "--match", "exact", "--method", "datewise"],
        ["compare", "flood", "cricket"],
        ["names"],
        ["sources"],
        ["saved", "show", _worked_on.saved_id],
        ["dates", _worked_on.articles],
    ]
    reports = [["info"], ["ingests"], ["saved", "list"], ["saved", "history", _worked_on.saved_id]]
    return SimpleNamespace(**vars(_worked_on) | {"folder": folder}, run=run, exports=exports, reports=reports)
