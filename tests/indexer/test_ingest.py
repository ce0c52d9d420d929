import contextlib
import json
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from indexer.analysis import analyse
from indexer.ingest_report import IngestReport
from indexer.query.tree import Everything
from indexer.records import Notice, Trouble
from timeloom import Archive

MINE = {"id": "a", "title": "Mine", "published": "2010-08-06", "text": "The mine fell on Thursday. Men are trapped."}
CANAL = {"id": "b", "title": "Canal", "published": "2021-03-24", "text": "A ship ran aground yesterday."}

# Kills itself in the middle of a run, as soon as some articles are stored.
DYING_INGEST = """
import os, sys
from timeloom import Archive

archive = Archive(sys.argv[1], create=True)
archive.ingest(sys.argv[2], progress=lambda *_: archive.info().articles and os.kill(os.getpid(), 9))
"""


def stored(archive):
    return {indexed.article.id: indexed for indexed in archive.store.get(archive.store.ids(Everything()))}


def command(*arguments):
    return subprocess.run([sys.executable, "-m", "timeloom", *arguments], capture_output=True, text=True, check=False)


def test_an_article_is_stored_with_its_sentences_and_dates(archive, write_jsonl):
    report = archive.ingest(write_jsonl([MINE]))
    indexed = archive.article("a")
    assert str(report) == "1 stored, 0 already present, 0 empty, 0 failed"
    assert (indexed.article.text, indexed.sentences) == (MINE["text"], ((0, 26), (27, 43)))
    assert [mention.period.iso for mention in indexed.dates] == ["2010-08-05"]


def test_ingesting_again_changes_nothing(archive, write_jsonl):
    path = write_jsonl([MINE, CANAL | {"text": "Other."}, CANAL, {"text": "No id."}])
    archive.ingest(path, collection=["news", "news"])
    before = stored(archive), archive.store.revision()
    assert archive.ingest(path, collection=["news", "news"]) == IngestReport(present=4)
    assert (stored(archive), archive.store.revision()) == before


def test_without_an_id_an_article_is_known_by_its_content(archive, write_jsonl):
    report = archive.ingest(write_jsonl([{"text": "One."}, {"text": "Two."}, {"text": "One."}]))
    assert (report.stored, report.present, report.renamed) == (2, 1, 0)
    assert archive.ingest(write_jsonl([{"text": "Two."}], "other.jsonl")).present == 1


@pytest.mark.parametrize("in_one_file", [True, False])
def test_the_same_id_with_other_content_keeps_both(archive, write_jsonl, in_one_file):
    records = [MINE, CANAL | {"id": "a"}]
    if not in_one_file:
        archive.ingest(write_jsonl([records.pop(0)], "first.jsonl"))
    report = archive.ingest(write_jsonl(records))
    (first, mine), (second, canal) = stored(archive).items()
    assert (first, mine.article.title, second[:2], canal.article.title) == ("a", "Mine", "a~", "Canal")
    assert report.renamed == 1
    assert report.notices == [Notice(Trouble.NOTE, "id a", f"another article has it, so this one is {second}")]


def test_a_renamed_article_is_still_known_once_its_id_is_free(archive, write_jsonl):
    archive.ingest(write_jsonl([MINE, CANAL | {"id": "a"}]))
    archive.remove("id:a")
    assert archive.ingest(write_jsonl([CANAL | {"id": "a"}])) == IngestReport(present=1)


def test_an_article_with_no_id_left_fails_and_overwrites_nothing(archive, write_jsonl):
    archive.ingest(write_jsonl([MINE, CANAL | {"id": "a"}]))
    suffixed = list(stored(archive))[1]
    archive.remove(f"id:{suffixed}")
    report = archive.ingest(write_jsonl([MINE | {"id": suffixed}, CANAL | {"id": "a"}]))
    assert (report.stored, report.failed) == (1, 1)
    assert archive.article(suffixed).article.title == "Mine"


def test_the_same_text_under_two_ids_is_two_articles(archive, write_jsonl):
    archive.ingest(write_jsonl([MINE, MINE | {"id": 7}]))
    assert set(stored(archive)) == {"a", "7"}


def test_an_article_joins_each_collection_that_it_is_ingested_into(archive, write_jsonl):
    archive.ingest(write_jsonl([MINE | {"collections": ["chile"]}, MINE | {"collections": ["mines"]}]))
    report = archive.ingest(write_jsonl([MINE, CANAL]), collection="news")
    assert (report.stored, report.present) == (1, 1)
    assert archive.article("a").article.collections == ("chile", "mines", "news")
    assert archive.search("collection:news").total == 2


def test_an_article_with_no_body_stores_its_title(archive, write_jsonl):
    archive.ingest(write_jsonl([MINE | {"text": " "}]))
    assert archive.article("a").article.text == "Mine"


def test_an_undated_article_is_read_as_narrative(archive, write_jsonl):
    archive.ingest(write_jsonl([{"id": "a", "text": "It fell on 5 August 2010. They were found on 22 August."}]))
    indexed = archive.article("a")
    assert indexed.article.published is None
    assert [mention.period.iso for mention in indexed.dates] == ["2010-08-05", "2010-08-22"]


def test_a_publication_time_keeps_its_local_day(archive, write_jsonl):
    archive.ingest(write_jsonl([MINE | {"published": "2010-08-06T23:30:00-04:00"}]))
    assert archive.article("a").article.published.iso == "2010-08-06"


def test_empty_articles_and_unreadable_dates_are_counted_and_are_no_error(tmp_path, write_jsonl):
    path = write_jsonl([MINE | {"published": "soon"}, {"id": "e", "title": "", "text": ""}, CANAL])
    run = command("ingest", path, "--archive", tmp_path / "archive")
    assert (run.returncode, run.stdout) == (0, "2 stored, 0 already present, 1 empty, 0 failed\n")
    assert "1 had a date that could not be read" in run.stderr


def test_a_broken_record_is_named_and_the_rest_is_stored(tmp_path):
    path = tmp_path / "news.jsonl"
    path.write_text(f'{json.dumps(MINE)}\n{{"id": \n{json.dumps(CANAL)}\n')
    run = command("ingest", path, "--archive", tmp_path / "archive")
    assert (run.returncode, run.stdout) == (1, "2 stored, 0 already present, 0 empty, 1 failed\n")
    assert run.stderr.startswith((f"{path}:2:", f"{path}, line 2:"))


def test_notices_are_capped_but_counts_are_whole(archive, write_jsonl):
    report = archive.ingest(write_jsonl([MINE, *[{"text": ""}] * 250, CANAL | {"published": "soon"}]))
    assert (report.empty, report.bad_dates, len(report.notices)) == (250, 1, 101)
    assert IngestReport.from_dict(json.loads(json.dumps(report.to_dict()))) == report


def test_reports_add_up():
    notice = Notice(Trouble.EMPTY, "news.csv")
    assert IngestReport(1, 2) + IngestReport(3, empty=1, notices=[notice]) == IngestReport(4, 2, 1, notices=[notice])


def test_two_runs_at_once_store_each_article_once(archive, write_jsonl):
    path = write_jsonl([MINE | {"id": number % 150, "source": f"Paper {number}"} for number in range(300)])
    with ThreadPoolExecutor(2) as pool:
        total = sum(pool.map(archive.ingest, [path, path]), IngestReport())
    assert (total.stored, total.present, total.renamed, archive.info().articles) == (300, 300, 150, 300)


def test_a_killed_ingest_leaves_a_sound_archive_and_a_rerun_finishes_it(tmp_path, write_jsonl):
    """Each run has enough text to start the worker processes."""
    text = f"Men are trapped{' underground' * 80}. " * 10 + "The mine fell on Thursday."
    path = write_jsonl([MINE | {"id": f"{number:03}", "text": text} for number in range(400)])
    folder = tmp_path / "archive"
    # The workers hold the output's pipes too, so this returns only once they have noticed and ended.
    dying = subprocess.run([sys.executable, "-c", DYING_INGEST, folder, path], capture_output=True, timeout=180)
    assert abs(dying.returncode) == 9  # Negative, except on Windows.

    with Archive(folder) as archive:
        kept = archive.info().articles
        assert 0 < kept < 150
        assert archive.search("trapped event:2010-08-05", limit=0).total == kept
        assert archive.ingest(path) == IngestReport(stored=400 - kept, present=kept)
        articles = stored(archive)
        assert list(articles) == [f"{number:03}" for number in range(400)]
        assert all(articles[id_] == analyse(articles[id_].article, "rules") for id_ in ("000", "200", "399"))
    databases = [file for file in folder.iterdir() if file.read_bytes().startswith(b"SQLite format")]
    assert databases
    for file in databases:
        with contextlib.closing(sqlite3.connect(file)) as database:
            assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
