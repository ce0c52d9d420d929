"""Files that are damaged, foreign or of a newer format, and writers that die."""

import contextlib
import random
import sqlite3
import subprocess
import sys

import pytest

from indexer.errors import ArchiveError, TooBroadError
from indexer.periods import Precision
from indexer.query.parser import parse
from indexer.query.tree import Clock, Everything, Label
from indexer.records import Article
from indexer.stores import open_store
from indexer.stores.sqlite.library import without_host
from tests.indexer.stores.made_up import article, articles, ingest, join

FILES = ("archive.sqlite", "ledger.sqlite")
DYING_WRITER = """
import os, sys
from indexer.stores import open_store
from indexer.stores.sqlite import tables
from tests.indexer.stores.made_up import articles

tables.new_revision = lambda _: os._exit(9)
open_store(sys.argv[1]).insert(articles(20, seed=1))
"""


@pytest.fixture
def folder(tmp_path):
    with contextlib.closing(open_store(str(tmp_path), create=True)) as store:
        store.insert(articles(40))
        store.ledger.update("saved", "one", lambda _: {"title": "Kept " * 500})
    return tmp_path


def run(path, sql):
    with contextlib.closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql).fetchall()


def use(folder):
    with contextlib.closing(open_store(str(folder))) as store:
        query = parse("oil OR name:Ada OR event:2010")
        store.get(store.ids(Everything()))
        store.known(store.ids(query))
        store.tally(query, Label.NAME, 5)
        store.histogram(query, Clock.EVENT, Precision.DAY)
        store.best({"oil": 1}, query, 5)
        store.ledger.get("saved", "one")
        list(store.ledger.items("saved"))
        store.remove(query)


@pytest.mark.parametrize(("name", "version"), [("archive.sqlite", 3), ("ledger.sqlite", 2)])
def test_a_newer_format_is_refused_untouched(folder, name, version):
    run(folder / name, f"PRAGMA user_version = {version}")
    before = (folder / name).read_bytes()
    with pytest.raises(ArchiveError, match=rf"format version {version}.*upgrade Timeloom"):
        open_store(str(folder), create=True)
    assert (folder / name).read_bytes() == before


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("damage", [lambda data: b"Not a database. " * 99, lambda data: data[: len(data) // 2]])
def test_a_damaged_file_is_named_and_left_as_it_is(folder, name, damage):
    (folder / name).write_bytes(damaged := damage((folder / name).read_bytes()))
    with pytest.raises(ArchiveError, match=f"{name} is damaged"):
        use(folder)
    assert (folder / name).read_bytes() == damaged


def test_an_emptied_file_is_not_taken_for_an_empty_archive(folder):
    (folder / "archive.sqlite").write_bytes(b"")
    with pytest.raises(ArchiveError, match="There is no archive"):
        use(folder)


@pytest.mark.parametrize(
    ("name", "sql"),
    [
        ("archive.sqlite", "UPDATE contents SET packed = x'00'"),
        ("archive.sqlite", "UPDATE articles SET collections = '['"),
        ("archive.sqlite", "UPDATE facets SET name = x'00'"),
        ("archive.sqlite", "UPDATE facets SET event_day = x'ffffff7f'"),
        ("ledger.sqlite", "UPDATE documents SET body = '{'"),
    ],
)
def test_a_damaged_value_is_reported_as_damage(folder, name, sql):
    run(folder / name, sql)
    with pytest.raises(ArchiveError, match=f"{name} is damaged"):
        use(folder)


def test_random_damage_never_gives_another_kind_of_error(folder, tmp_path_factory):
    chance, noticed = random.Random(0), 0
    for _ in range(60):
        copy = tmp_path_factory.mktemp("damaged")
        data = bytearray((folder / "archive.sqlite").read_bytes())
        start = chance.randrange(len(data) - 200)
        data[start : start + 200] = chance.randbytes(200)
        (copy / "archive.sqlite").write_bytes(data)
        try:
            use(copy)
        except ArchiveError:
            noticed += 1
    assert noticed > 5


def test_another_programs_database_is_left_alone(tmp_path):
    run(tmp_path / "archive.sqlite", "CREATE TABLE recipes (name)")
    with pytest.raises(ArchiveError, match="was not made by Timeloom"):
        open_store(str(tmp_path), create=True)
    assert run(tmp_path / "archive.sqlite", "SELECT name FROM sqlite_master") == [("recipes",)]


def test_a_file_in_the_place_of_the_folder(folder):
    with pytest.raises(ArchiveError, match="Cannot make an archive"):
        open_store(str(folder / "archive.sqlite"), create=True)


def test_a_writer_that_dies_leaves_nothing_of_its_batch(folder, pytestconfig):
    assert subprocess.run([sys.executable, "-c", DYING_WRITER, folder], cwd=pytestconfig.rootpath).returncode == 9
    with contextlib.closing(open_store(str(folder))) as store:
        assert store.count(Everything()) == 40
        assert store.insert([article("next")]) == [True]


def test_removing_everything_leaves_every_table_empty(folder):
    with contextlib.closing(open_store(str(folder))) as store:
        join(store, store.ids(parse("oil")), "more")
        ingest(store, Article("Oil.", author="Ada"))
        assert store.remove(Everything()) == 41
    tables = ("articles", "contents", "dates", "facets", "labels", "lengths", "arrivals")
    for table in (*tables, "words('oil')", "labelled('1 OR 2 OR 3')"):
        assert run(folder / "archive.sqlite", f"SELECT count(*) FROM {table}") == [(0,)], table


def test_an_article_removed_after_the_stemmer_has_changed_is_not_found(folder, monkeypatch):
    with contextlib.closing(open_store(str(folder))) as store:
        with monkeypatch.context() as upgraded:
            upgraded.setattr("indexer.stores.fields.stem", str.upper)
            store.remove(parse("elections"))
        assert (store.count(parse("elections")), store.ids(parse("elections"))) == (0, [])
        assert store.best({"elect": 1}, parse("-elected"), 5) == []


def test_an_old_sqlite_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(ArchiveError, match=r"needs SQLite 3\.35 or later, and this Python has 3\.34\.1"):
        open_store(str(tmp_path), create=True)


@pytest.mark.posix
def test_the_first_part_of_a_path_is_never_taken_for_a_host(folder):
    as_of_a_share = (folder / "archive.sqlite").as_uri().replace("file:///", "file://")
    with pytest.raises(sqlite3.OperationalError, match="invalid uri authority"):
        sqlite3.connect(as_of_a_share, uri=True)
    with contextlib.closing(sqlite3.connect(without_host(as_of_a_share), uri=True)) as connection:
        assert connection.execute("SELECT count(*) FROM facets").fetchone() == (40,)


def test_no_count_builds_a_string_that_grows_with_the_archive(tmp_path, monkeypatch):
    """SQLite's limit of a gigabyte, and the size of a block, are both made small."""
    for name in ("keys.BLOCK", "keys._MOST_AT_ONCE"):
        monkeypatch.setattr(f"indexer.stores.sqlite.{name}", 32)
    with contextlib.closing(open_store(str(tmp_path), create=True)) as store:
        store.insert([article(f"{n}", "Oil spill.", published="2010-04-20", names=["Ada"]) for n in range(600)])
        with store._database.reading() as connection:
            connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, 1000)
        for query in (Everything(), parse("oil")):
            assert store.tally(query, Label.NAME, 5) == {"Ada": 600}
            assert list(store.histogram(query, Clock.PUBLISHED, Precision.YEAR).values()) == [600]
            assert store.count_each(query, [parse("name:Ada")]) == [600]
        with pytest.raises(TooBroadError, match="too many uses of 'oil'"):
            store.count(parse('"oil sp?ll"'))
