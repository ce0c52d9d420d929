"""Archives that are read-only, short of room, without their ledger, or copied while in use."""

import contextlib
import json
import shutil
import sqlite3
import subprocess
import sys

import pytest

from indexer.errors import ArchiveError
from indexer.stores.sqlite.database import Database
from tests.faults import BOUND_BY_MODES, files_of_at_most, make_read_only
from tests.release.version_1 import send
from timeloom import Archive

# One process for all the commands, and then a timeline as the site makes it.
READER = """
import json, os, sys
from click.testing import CliRunner
from tasks.requests import TimelineRequest
from timeloom import Archive
from timeloom.cli import main

results = [CliRunner().invoke(main, arguments, catch_exceptions=False) for arguments in json.loads(sys.argv[1])]
with Archive(os.environ["TIMELOOM_ARCHIVE"]) as archive:
    entries = archive.jobs.run(TimelineRequest("flood", dates=2, match="exact", method="datewise")).entries
print(json.dumps([[[result.exit_code, result.output] for result in results], len(entries)]))
"""


def titles(location):
    with Archive(location) as archive:
        return sorted(work.title for work in archive.saved.list())


@pytest.mark.posix
def test_a_read_only_snapshot_of_a_live_archive_is_read_whole_and_copied(desk, tmp_path, monkeypatch):
    with Archive(desk.folder) as live:
        live.saved.copy(desk.saved_id, "Only in the log")
        snapshot = shutil.copytree(desk.folder, tmp_path / "snapshot", ignore=shutil.ignore_patterns("*-shm"))
    make_read_only(snapshot)
    monkeypatch.setenv("TIMELOOM_ARCHIVE", str(snapshot))
    before = {path: path.read_bytes() for path in snapshot.iterdir()}
    reads = [*desk.exports, *desk.reports, ["copy", str(tmp_path / "copy")]]
    writes = [["ingest", desk.articles], ["remove", "flood", "--yes"], ["saved", "delete", desk.saved_id], ["reindex"]]
    command = [*BOUND_BY_MODES, sys.executable, "-c", READER, json.dumps([*reads, *writes])]
    ended = subprocess.run(command, capture_output=True, text=True)
    assert ended.returncode == 0, ended.stderr
    results, entries = json.loads(ended.stdout)
    assert ([status for status, _ in results], entries) == ([0] * len(reads) + [1] * len(writes), 2)
    assert all("is read-only" in said for _, said in results[len(reads) :])
    assert titles(tmp_path / "copy") == ["Only in the log", "The flood"]
    assert {path: path.read_bytes() for path in snapshot.iterdir()} == before


def test_an_archive_with_no_room_is_read_and_takes_articles_once_there_is_room(desk, write_jsonl):
    more = write_jsonl([{"text": "Hail fell."}])
    with Archive(desk.folder) as archive:
        with files_of_at_most(0):
            assert (archive.search("cricket").total, len(archive.saved.list())) == (7, 1)
            with pytest.raises(ArchiveError, match="any quota or limit on a file's size"):
                archive.ingest(more)
        assert archive.ingest(more).stored == 1


def test_a_full_database_is_called_a_full_disk(tmp_path):
    with contextlib.closing(Database(tmp_path / "small.sqlite", "CREATE TABLE texts (text)", 1)) as database:
        with pytest.raises(ArchiveError, match="disk full") as raised, database.writing() as connection:
            connection.execute("PRAGMA max_page_count = 3")  # SQLite's own way to run out of room.
            connection.execute("INSERT INTO texts VALUES (zeroblob(100000))")
        assert raised.value.__cause__.sqlite_errorcode == sqlite3.SQLITE_FULL


@pytest.mark.parametrize("is_emptied", [False, True])
def test_a_missing_ledger_is_named_each_time_and_can_be_put_back(desk, tmp_path, caplog, is_emptied):
    ledger = desk.folder / "ledger.sqlite"
    kept = ledger.rename(tmp_path / "kept")
    if is_emptied:
        ledger.touch()
    for arguments in (desk.exports[0], desk.exports[3], ["saved", "list"], ["copy", tmp_path / "copy"]):
        caplog.clear()
        assert desk.run(*arguments).exit_code == 0
        assert [f"{ledger} is missing" in message for message in caplog.messages] == [True]
    kept.replace(ledger)
    assert titles(desk.folder) == ["The flood"]


def test_a_change_begins_a_new_ledger_on_either_store(desk, server_archive_url, caplog):
    desk.run("copy", server_archive_url)
    assert not caplog.text.count("is missing")
    (desk.folder / "ledger.sqlite").unlink()
    send("DELETE", f"{server_archive_url}.ledger-1")
    for location in (desk.folder, server_archive_url):
        caplog.clear()
        assert titles(location) == []
        assert desk.run(*desk.exports[3], "--save", "Anew", "--archive", location).exit_code == 0
        assert (titles(location), caplog.text.count("is missing")) == (["Anew"], 2)


def test_copy_backs_up_an_archive_that_is_in_use(desk, tmp_path, write_jsonl):
    with Archive(desk.folder) as live, contextlib.closing(sqlite3.connect(desk.folder / "archive.sqlite")) as writer:
        live.ingest(write_jsonl([{"text": "Hail fell."}]))
        live.saved.copy(desk.saved_id, "Just saved")
        writer.execute("DELETE FROM articles")  # Under way, and so no part of the archive yet.
        assert desk.run("copy", tmp_path / "backup").stdout == "24 copied\n"
        shown = live.saved.show(desk.saved_id)
    assert sorted(path.name for path in (tmp_path / "backup").iterdir()) == ["archive.sqlite", "ledger.sqlite"]
    assert titles(tmp_path / "backup") == ["Just saved", "The flood"]
    with Archive(tmp_path / "backup") as backup:
        assert (backup.saved.show(desk.saved_id), backup.search("hail").total) == (shown, 1)
