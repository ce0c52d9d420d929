"""`timeloom train --stories`."""

import pytest
from click.testing import CliRunner

from summarizer.timeline.hetertls.stories.network import StoryNetwork
from tests import flood, newsroom
from timeloom.cli import main

UNREPORTED = {"query": "Quillon moon landing", "timeline": [["2001-01-01", ["A probe lands."]]]}


@pytest.fixture
def train(tmp_path):
    """On the flood, into the folder `weights`."""
    command = ["train", flood.write_topic(tmp_path), "--output", tmp_path / "weights"]
    return lambda *options: CliRunner().invoke(main, list(map(str, [*command, *options])), catch_exceptions=False)


@pytest.fixture
def stories(write_jsonl):
    return write_jsonl([*newsroom.LABELLED, UNREPORTED], "stories.jsonl")


def test_stories_are_learned_from_every_archive_and_the_weights_are_used(
    train, stories, flood_archive, news_archive, tmp_path, monkeypatch
):
    result = train(
        "--stories", stories, "--archive", news_archive.store.location, "--archive", flood_archive.store.location
    )
    assert "The archives have 2 of the 3 stories" in result.stderr
    written = {path.stem for path in (tmp_path / "weights").iterdir()}
    assert written == {"cnn-lstm", "datewise", "stories"}

    monkeypatch.setenv("TIMELOOM_WEIGHTS", str(tmp_path / "weights"))
    loaded, load = [], StoryNetwork.load
    monkeypatch.setattr(StoryNetwork, "load", lambda path: loaded.append(path) or load(path))
    assert len(news_archive.timeline("Ilya Brenko", dates=4).entries) == 4
    assert loaded == [tmp_path / "weights" / "stories.safetensors"]


def test_each_option_needs_the_other(train, stories, news_archive, monkeypatch):
    monkeypatch.setenv("TIMELOOM_ARCHIVE", news_archive.store.location)
    for options, message in [
        (["--stories", stories], "--stories needs an --archive"),
        (["--archive", news_archive.store.location], "--archive needs --stories"),
    ]:
        result = train(*options)
        assert result.exit_code == 2
        assert message in result.stderr


@pytest.mark.parametrize("lines", [[], [UNREPORTED]], ids=["empty", "unreported"])
def test_stories_that_teach_nothing_stop_it_before_it_writes(train, write_jsonl, news_archive, tmp_path, lines):
    result = train("--stories", write_jsonl(lines, "stories.jsonl"), "--archive", news_archive.store.location)
    assert result.exit_code == 1
    assert "report no story of" in result.stderr and "stories.jsonl" in result.stderr
    assert list((tmp_path / "weights").iterdir()) == []


def test_a_missing_archive_is_named_and_not_made(train, stories, tmp_path):
    result = train("--stories", stories, "--archive", tmp_path / "nowhere")
    assert result.exit_code == 1
    assert "nowhere" in result.stderr
    assert not (tmp_path / "nowhere").exists()


def test_a_missing_model_says_how_to_get_it(train, stories, news_archive, no_model):
    assert "hf download" in train("--stories", stories, "--archive", news_archive.store.location).stderr
