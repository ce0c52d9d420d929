"""A real Ctrl+C, at a chosen moment."""

import pkgutil
import signal

import pytest

from timeloom import Archive

STORE = "indexer.stores.sqlite.store.SqliteStore"


@pytest.fixture
def interrupt_after(monkeypatch):
    def arrange(name):
        function = pkgutil.resolve_name(name)

        def interrupted(*arguments, **options):
            result = function(*arguments, **options)
            signal.raise_signal(signal.SIGINT)
            return result

        monkeypatch.setattr(name, interrupted)

    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # A run in the background starts without it.
    yield arrange
    assert signal.signal(signal.SIGINT, before) is signal.default_int_handler


@pytest.mark.parametrize(
    ("moment", "status", "said", "left"),
    [
        ("indexer.stores.sqlite.tables.erase", 1, "\nInterrupted. Nothing was removed.\n", 7),
        (f"{STORE}.remove", 0, "7 removed\n", 0),
        (f"{STORE}.close", 0, "7 removed\n", 0),
    ],
)
def test_remove_says_what_it_had_done(desk, interrupt_after, moment, status, said, left):
    interrupt_after(moment)
    result = desk.run("remove", "cricket", "--yes")
    assert (result.exit_code, result.output) == (status, said)
    assert Archive(desk.folder).search("cricket").total == left


def test_remove_on_a_server_counts_what_it_had_done(desk, interrupt_after, server_archive_url, monkeypatch):
    desk.run("copy", server_archive_url)
    monkeypatch.setattr("indexer.stores.server.store.PAGE", 1)
    interrupt_after("indexer.stores.server.logbook._signed_out")
    said = desk.run("remove", "cricket", "--yes", "--archive", server_archive_url).stderr
    assert "Interrupted. 1 of the 7 articles were removed." in said


def test_long_work_says_what_it_leaves(desk, interrupt_after, write_jsonl, tmp_path):
    interrupt_after("indexer.stores.sqlite.ledger.SqliteLedger.update")
    for arguments, aftermath in [
        (["ingest", write_jsonl([{"text": "Rain."}])], "What was stored is kept"),
        (["reindex"], "run the command again"),
        (["copy", tmp_path / "copy"], "The copy may be incomplete"),
        ([*desk.exports[3], "--save", "Again"], "whether it had been saved"),
        (["undo", "--yes"], "may be partly undone"),
    ]:
        result = desk.run(*arguments)
        assert (result.exit_code, aftermath in result.stderr, "Aborted" in result.stderr) == (1, True, False), arguments


def test_a_quick_change_is_finished_and_reported(desk, interrupt_after, write_jsonl):
    desk.run("ingest", write_jsonl([{"text": "Rain.", "source": "Wire"}, {"text": "Hail.", "source": "The Wire"}]))
    interrupt_after("indexer.stores.sqlite.ledger.SqliteLedger.update")
    assert desk.run("sources", "--merge", "Wire", "The Wire").output == "Wire now counts as The Wire\n"
    assert "Renamed" in desk.run("saved", "edit", desk.saved_id, "--title", "Renamed").output
    assert desk.run("saved", "copy", desk.saved_id, "Again").exit_code == 0
    assert desk.run("saved", "delete", desk.saved_id).output == "Deleted Renamed\n"
