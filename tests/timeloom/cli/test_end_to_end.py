import itertools
import json

import pytest
from click.testing import CliRunner

from tests import flood
from timeloom.cli import main


def run(*arguments, **options):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **options)


@pytest.fixture
def at_flood(flood_archive):
    return ["--archive", flood_archive.store.location]


def test_from_a_folder_to_a_timeline_and_back_to_nothing(tmp_path):
    articles, at = flood.write_topic(tmp_path) / "articles.jsonl", ["--archive", tmp_path / "archive"]
    assert run("ingest", articles, *at).stdout == "23 stored, 0 already present, 0 empty, 0 failed\n"
    assert run("ingest", articles, *at).stdout == "0 stored, 23 already present, 0 empty, 0 failed\n"
    assert "4 March 2019" in run("timeline", "flood", "--dates", 3, *at).stdout
    assert len(json.loads(run("search", "flood", "--all", "--format", "json", *at).stdout)["hits"]) == 23
    assert run("reindex", *at).stdout == "23 reindexed\n"
    assert run("remove", "cricket", *at, input="n\n").exit_code == 1
    assert run("remove", "cricket", "--yes", *at).stdout == "7 removed\n"
    assert json.loads(run("info", "--format", "json", *at).stdout)["articles"] == 16


def test_dates_point_into_the_text_as_given(write_jsonl):
    path = write_jsonl([{"id": 7, "published": "2019-03-05", "text": "\n It  fell &amp; broke yesterday."}])
    found = {"start": 23, "end": 32, "text": "yesterday", "value": "2019-03-04"}
    assert json.loads(run("dates", path).stdout) == {"id": "7", "dates": [found]}


def test_a_broken_record_is_reported_and_the_rest_is_stored(tmp_path):
    (tmp_path / "news.jsonl").write_text('{"text": "One."}\n{"text": \n{"text": "Three."}\n')
    result = run("ingest", tmp_path / "news.jsonl", "--archive", tmp_path / "archive")
    assert (result.exit_code, result.stdout) == (1, "2 stored, 0 already present, 0 empty, 1 failed\n")
    assert "news.jsonl" in result.stderr


def test_a_broken_query_points_at_the_place(at_flood):
    result = run("timeline", "flood (dam", *at_flood)
    assert result.exit_code == 1
    assert result.stderr.endswith("  flood (dam\n        ^\n")


def test_no_hits_is_no_error(at_flood):
    result = run("timeline", "zebra", *at_flood)
    assert (result.exit_code, result.stderr) == (0, "No article matches zebra.\n")


def test_a_missing_archive_is_one_line(tmp_path):
    result = run("search", "flood", "--archive", tmp_path / "nowhere")
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert not (tmp_path / "nowhere").exists()


def test_trained_weights_can_be_used(tmp_path, at_flood):
    result = run("train", flood.write_topic(tmp_path), "--output", tmp_path / "weights", "--seed", 3)
    assert "the loss went from" in result.stderr
    for method, match in itertools.product(("hetertls", "datewise"), ("exact", "story")):
        options = ["--method", method, "--match", match, *at_flood]
        own = run("timeline", "flood", *options, env={"TIMELOOM_WEIGHTS": str(tmp_path / "weights")})
        assert "4 March 2019" in own.stdout
    missing = run("timeline", "flood", "--match", "exact", *at_flood, env={"TIMELOOM_WEIGHTS": str(tmp_path)})
    assert "There are no weights" in missing.stderr


def test_a_broken_topic_is_named(tmp_path):
    topic = flood.write_topic(tmp_path)
    (topic / "timelines.jsonl").write_text('\n[["2019-13-01", ["Nothing."]]]\n')
    assert "timelines.jsonl:2" in run("train", topic, "--output", tmp_path / "weights").stderr
