"""From what release 1.0 wrote to format 2, on both stores."""

import contextlib
import itertools
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import urllib.error
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path

import pytest
from click.testing import CliRunner

from indexer.errors import ArchiveError
from indexer.query.tree import ArrivedSince, Everything, Label, Labelled, Not
from indexer.records import Reading
from indexer.words import words
from tests.indexer.stores.made_up import article, ingest, reread
from tests.indexer.stores.relay import Relay, Response
from tests.release import version_1
from tests.release.version_1 import FOLDER, RECORDS, send
from timeloom import Archive
from timeloom.cli import main

LENGTHS = {record["id"]: len(words(record["title"]) + words(record["text"])) for record in RECORDS}
MEAN_LENGTH = sum(LENGTHS.values()) / len(LENGTHS)

# Kills itself at the given step that changes something: a statement of SQLite's, or a request to the server.
DYING_MIGRATION = """
import itertools, os, sqlite3, sys
from indexer.stores import open_store
from indexer.stores.server import connection, migration as on_server
from indexer.stores.sqlite import migration as in_folder

on_server._BATCH = in_folder._BATCH = 4
steps, connect, call = itertools.count(1), sqlite3.connect, connection.Connection.call

def step(what):
    changes = ("CREATE", "INSERT", "ALTER", "UPDATE", "PRAGMA user_version =", "COMMIT")
    changes += ("indices.add_block", "indices.create", "bulk", "indices.update_aliases")
    if what.strip().startswith(changes) and next(steps) == int(sys.argv[2]):
        os.kill(os.getpid(), 9)

def traced(*arguments, **options):
    made = connect(*arguments, **options)
    made.set_trace_callback(step)
    return made

def called(self, api, **arguments):
    answer = call(self, api, **arguments)
    step(api)
    return answer

sqlite3.connect, connection.Connection.call = traced, called
open_store(sys.argv[1]).migrate(lambda done: None)
"""
# Root may write to anything, so it turns into another user, once a first pass has imported all that is needed.
READER = """
import os, sys
from timeloom import Archive, ArchiveError

def use(folder, destination):
    with Archive(folder) as archive:
        found = [archive.search("volcano").total, len(archive.names().names) > 0, archive.copy(destination)]
        try:
            archive.remove("volcano")
        except ArchiveError as error:
            print(*found, archive.info().format_version, error)

use(sys.argv[1], sys.argv[1] + "-copy")
if os.geteuid() == 0:
    os.setuid(65534)
use(sys.argv[2], sys.argv[3])
"""


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    for store in ("sqlite", "server"):
        monkeypatch.setattr(f"indexer.stores.{store}.migration._BATCH", 2)


@pytest.fixture
def old_on_server(opensearch):
    with Archive(version_1.on_server(opensearch.url)) as archive:
        yield archive


def contents(archive):
    store = archive.store
    ledger = {kind: list(store.ledger.items(kind)) for kind in store.ledger.kinds()}
    return store.get(store.ids(Everything())), archive.search("volcano OR name:London").to_dict(), ledger


def interrupt(archive):
    def halfway(_, done):
        if done > 0.5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        archive.migrate(progress=halfway)


def test_reading_and_the_ledger_leave_the_articles_in_format_1(old, tmp_path):
    revision = old.store.revision()
    contents(old)
    old.timeline("collection:ash-cloud", method="datewise")
    old.merge_names("Norway", "Denmark")
    old.store.ledger.update("saved", "new", lambda _: {})
    old.copy(tmp_path / "copy")
    assert old.remove("unheard") == 0
    assert (old.info().format_version, old.store.revision()) == (1, revision)


def test_format_1_is_ranked_without_lengths(old):
    """The first has the stem in its title too, and the last is shorter than the second."""
    assert old.store.statistics() == (6, None)
    assert old.store.frequencies(["iceland", "caesar"]) == {"iceland": 3, "caesar": 1}
    assert old.store.best({"iceland": 1}, Everything(), 9) == ["ash-1", "ash-2", "ash-4"]
    old.migrate()
    assert old.store.best({"iceland": 1}, Everything(), 9) == ["ash-1", "ash-4", "ash-2"]


def test_a_feature_that_needs_format_2_says_so(old):
    store = old.store
    questions = [
        lambda: store.count(Labelled(Label.AUTHOR, "Ada")),
        lambda: store.best({"ash": 1}, Not(Not(Labelled(Label.LANGUAGE, "en"))), 5),
        lambda: store.ids(Not(Not(ArrivedSince(datetime(2000, 1, 1, tzinfo=UTC))))),
        lambda: store.tally(Everything(), Label.INGEST, 5),
    ]
    for ask in questions:
        with pytest.raises(ArchiveError, match=r"needs format 2.*timeloom migrate"):
            ask()
    old.migrate()
    assert not any(ask() for ask in questions)


def test_a_migration_keeps_everything_shows_progress_and_is_seen_by_others(old):
    with Archive(old.store.location) as other:
        before, parts = contents(other), []

        def progress(_, done):
            parts.append(done)
            assert (contents(other), other.info().format_version) == (before, 1)

        assert old.migrate(progress=progress) == 6
        assert parts == pytest.approx([0, 1 / 3, 2 / 3, 1])
        assert (contents(other), other.info().format_version) == (before, 2)
        assert other.store.statistics() == (6, MEAN_LENGTH)
        assert other.migrate() == 0


@pytest.mark.parametrize(
    ("write", "count"),
    [
        (lambda archive: archive.ingest(FOLDER / "articles.jsonl", collection="all"), 6),
        (lambda archive: archive.remove("id:rome-1"), 5),
        (lambda archive: archive.reindex(), 6),
        (lambda archive: archive.store.insert([article("new")]), 7),
    ],
    ids=["ingest", "remove", "reindex", "insert"],
)
def test_the_first_write_migrates(old, write, count):
    write(old)
    assert (old.info().format_version, old.store.statistics().articles) == (2, count)


def test_the_commands(old):
    def run(command):
        return CliRunner().invoke(main, [command, "--archive", old.store.location]).stdout

    assert "(format 1)" in run("info")
    assert [run("migrate") for _ in range(2)] == [f"{n} migrated; {old.store.location} has format 2\n" for n in (6, 0)]
    assert "(format 2)" in run("info")


def test_a_kill_at_any_step_loses_nothing_and_the_next_run_finishes(restore, pytestconfig):
    with Archive(restore()) as untouched:
        before = contents(untouched)
    for step in itertools.count(1):
        location = restore()
        run = subprocess.run([sys.executable, "-c", DYING_MIGRATION, location, str(step)], cwd=pytestconfig.rootpath)
        with Archive(location) as archive:
            assert contents(archive) == before
            archive.migrate()
            assert (contents(archive), archive.store.statistics()) == (before, (6, MEAN_LENGTH))
        if abs(run.returncode) != 9:  # Negative, except on Windows.
            break
    assert (run.returncode, step > 5) == (0, True)


def test_a_migration_that_is_overtaken_brings_nothing_back(old):
    with Archive(old.store.location) as rival:
        old.migrate(progress=lambda _, done: done and rival.remove("collection:ash-cloud"))
    assert old.store.ids(Everything()) == ["rome-1", "rome-2"]
    assert old.store.statistics() == (2, (LENGTHS["rome-1"] + LENGTHS["rome-2"]) / 2)


def test_rival_writers_all_succeed(old):
    def write(name):
        with Archive(old.store.location) as archive:
            return archive.store.insert([article(name)])

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(write, "abcd")) == [[True]] * 4
    assert old.store.statistics() == (10, (sum(LENGTHS.values()) + 4 * len(words("Some text."))) / 10)


def test_with_too_little_disk_it_does_not_begin(old, monkeypatch):
    before = contents(old)
    monkeypatch.setattr("indexer.stores.sqlite.migration._BYTES_AN_ARTICLE", 10**18)
    monkeypatch.setattr("indexer.stores.server.migration._ROOM_TO_MERGE", 10**18)
    with pytest.raises(ArchiveError, match=r"needs about [\d,.]+ MB of disk, and [\d,.]+ MB is free"):
        old.ingest(FOLDER / "articles.jsonl")
    assert (contents(old), old.info().format_version) == (before, 1)


def test_a_better_reading_repairs_what_the_release_stored(old):
    stored = old.article("ash-1").article
    better = reread(stored, title="Fissure opens", author="Ada")
    assert better.former_readings == (Reading("ash-1", stored.digest),)
    assert str(ingest(old.store, better)).startswith("0 stored, 1 already present")
    assert [hit.article_id for hit in old.search("title:fissure collection:ash-cloud").hits] == ["ash-1"]
    assert str(old.ingest(FOLDER / "articles.jsonl")).startswith("0 stored, 6 already present")
    assert old.article("ash-1").article.title == "Fissure opens"


def test_a_copy_is_in_format_2_and_a_destination_in_format_1_is_migrated(old, restore, tmp_path):
    for destination in (tmp_path / "new", restore()):
        assert old.copy(destination) == 6
        with Archive(destination) as copy:
            assert (contents(copy), copy.store.statistics()) == (contents(old), (6, MEAN_LENGTH))


@pytest.mark.posix
def test_a_read_only_folder_is_read_and_copied_and_stays_as_it_is(tmp_path):
    with tempfile.TemporaryDirectory(dir="/tmp") as shared:  # Only their owner can enter pytest's own folders.
        Path(shared).chmod(0o777)
        folder = Path(shutil.copytree(FOLDER / "archive", Path(shared) / "read only?"))
        before = {path: path.read_bytes() for path in folder.iterdir()}
        for path in (*before, folder):
            path.chmod(0o555)
        command = [sys.executable, "-c", READER, version_1.in_folder(tmp_path), folder, f"{shared}/copy"]
        run = subprocess.run(command, capture_output=True, text=True)
        assert run.stdout.startswith("3 True 6 1 Cannot change"), run.stderr
        assert "read-only" in run.stdout
        assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_in_a_folder_the_release_may_remove_articles_meanwhile_but_not_add_any_afterwards(tmp_path):
    """With the statements that it would use."""
    folder = version_1.in_folder(tmp_path)
    with Archive(folder) as old, contextlib.closing(sqlite3.connect(f"{folder}/archive.sqlite")) as release:
        interrupt(old)
        with release:
            release.execute("DELETE FROM articles WHERE id LIKE 'ash-%'")
        old.migrate()
        assert old.store.statistics() == (2, (LENGTHS["rome-1"] + LENGTHS["rome-2"]) / 2)
        with pytest.raises(sqlite3.OperationalError, match="columns"):
            release.execute(f"INSERT INTO facets VALUES (99{', NULL' * 11})")


def test_on_a_server_the_release_cannot_write_once_a_migration_has_begun(old_on_server):
    url = old_on_server.store.location
    for step, status in [(interrupt, "403"), (Archive.migrate, "400")]:
        step(old_on_server)
        with pytest.raises(urllib.error.HTTPError, match=status):
            send("PUT", f"{url}/_doc/late", {"id": "late", "digest": "0"})


def test_on_a_server_one_index_is_left_and_it_has_every_alias(old_on_server):
    url = old_on_server.store.location
    name = url.rpartition("/")[2]
    send("PUT", f"{url}.articles-1/_alias/{name}-dashboard")
    old_on_server.migrate()
    assert send("GET", f"{url}*/_alias") == {
        f"{name}.articles-2": {"aliases": {name: {}, f"{name}-dashboard": {}}},
        f"{name}.ledger-1": {"aliases": {f"{name}.ledger": {}}},
    }


def test_on_a_server_a_migration_starts_over_if_the_old_index_was_opened_to_writes(old_on_server):
    url = old_on_server.store.location
    interrupt(old_on_server)
    send("PUT", f"{url}/_settings", {"index.blocks.write": False})
    (copied, *_) = send("GET", f"{url}/_search?sort=order_day")["hits"]["hits"]
    send("DELETE", f"{url}/_doc/{copied['_id']}")
    assert old_on_server.migrate() == 5


def test_elasticsearchs_client_migrates_too(old_on_server, opensearch):
    before = contents(old_on_server)
    with contextlib.closing(Relay(opensearch.port, elasticsearch="9.1.0")) as relay:
        with Archive(old_on_server.store.location.replace(opensearch.url, relay.url)) as relayed:
            interrupt(relayed)
            assert relayed.migrate() == 6
        assert sum(".migrating/_bulk" in request.path for request in relay.requests) == 3  # None was sent twice.
    assert (contents(old_on_server), old_on_server.info().format_version) == (before, 2)


def test_a_search_that_the_switch_of_indices_cuts_off_is_sent_again(old_on_server, opensearch):
    name = old_on_server.store.location.rpartition("/")[2]
    answers = [Response.error(404, "index_not_found_exception", f"no such index [{name}.articles-1]")]
    with contextlib.closing(Relay(opensearch.port)) as relay, Archive(f"{relay.url}/{name}") as relayed:
        relay.handle = lambda asked: answers.pop() if answers and "/_search" in asked.path else relay.forward(asked)
        assert (relayed.store.count(Everything()), answers) == (6, [])
