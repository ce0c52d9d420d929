import json

import pytest
from click.testing import CliRunner

from tasks.demo import COMPARISON_QUERIES, DEMO_QUERY, TIMELINE_QUERIES, load_sample
from tasks.requests import TimelineRequest
from timeloom import Archive
from timeloom.cli import main


def test_each_story_has_its_collection_and_every_report_is_marked_as_a_sample(archive):
    report = load_sample(archive)
    about = archive.info()
    assert (report.stored, report.notices) == (58, [])
    assert about.collections == {"chile-mine-rescue": 24, "suez-blockage": 24, "thai-cave-rescue": 10}
    assert about.sources == {"Timeloom sample": 58}
    assert load_sample(archive).present == 58


@pytest.mark.parametrize("query", [*TIMELINE_QUERIES, *COMPARISON_QUERIES])
def test_an_example_query_finds_one_whole_story(sample_archive, query):
    match = "story" if TimelineRequest(query).seeks_story else "exact"
    hits = sample_archive.search(query, match=match, sort="date", limit=None).hits
    [(story,)] = {sample_archive.article(hit.article_id).article.collections for hit in hits}
    assert len(hits) == sample_archive.info().collections[story]


def test_the_command_tells_the_story_and_leaves_the_users_archive_alone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TIMELOOM_ARCHIVE", str(tmp_path / "mine"))
    run = CliRunner().invoke(main, ["demo", "--method", "datewise", "--format", "json"])
    timeline = json.loads(run.stdout)
    assert (run.exit_code, timeline["query"]) == (0, DEMO_QUERY)
    assert (timeline["story"]["articles"], len(timeline["entries"])) == (24, 8)
    assert all(quote["article_id"].startswith("sample-suez") for e in timeline["entries"] for quote in e["sentences"])
    assert list(tmp_path.iterdir()) == []


def test_the_command_keeps_the_sample_where_it_is_told_to(tmp_path):
    run = CliRunner().invoke(main, ["demo", "suez", "--method", "datewise", "--archive", str(tmp_path / "kept")])
    assert run.stdout.startswith("Timeline: suez\n")
    with Archive(tmp_path / "kept") as archive:
        assert archive.info().articles == 58
