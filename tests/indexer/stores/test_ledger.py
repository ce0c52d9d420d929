"""The contract of `Ledger`."""

import subprocess
import sys

import pytest

COUNTER = """
import sys
from concurrent.futures import ThreadPoolExecutor
from indexer.stores import open_store

ledger = open_store(sys.argv[1]).ledger
print(flush=True)
input()
with ThreadPoolExecutor(2) as pool:
    counts = pool.map(lambda _: ledger.update("count", "n", lambda old: {"n": old["n"] + 1 if old else 1}), range(20))
    print(*(count["n"] for count in counts))
"""


def test_a_document_is_made_changed_and_deleted_for_all_to_see(store, twin):
    document = {"z": [1, 2.5, None, 10**30], "a.b": {"": "Łódź\n\0" * 9999}, "empty": {}}
    assert twin.ledger.get("saved", "one") is None
    assert store.ledger.update("saved", "one", lambda old: old or document) == document
    assert list(twin.ledger.get("saved", "one").items()) == list(document.items())

    store.ledger.update("saved", "one", lambda old: old.clear() or old)
    assert list(twin.ledger.items("saved")) == [("one", {})]

    for _ in range(2):
        assert store.ledger.update("saved", "one", lambda _: None) is None
    assert twin.ledger.get("saved", "one") is None
    assert list(twin.ledger.items("saved")) == twin.ledger.kinds() == []


def test_kinds_and_keys_are_any_text_and_come_in_order(store, monkeypatch):
    monkeypatch.setattr("indexer.stores.server.ledger._PAGE", 3)
    keys = ["", "10", "9", "B", "a", "a/b", "é" * 600, "ﬀ", "𝒜"]
    for key in reversed(keys):
        store.ledger.update("merge", key, lambda _, key=key: {"key": key})
    store.ledger.update("merge/a", "b", lambda _: {})
    assert list(store.ledger.items("merge")) == [(key, {"key": key}) for key in keys]
    assert store.ledger.kinds() == ["merge", "merge/a"]


def test_a_change_that_raises_changes_nothing(store):
    store.ledger.update("job", "one", lambda _: {"n": 1})
    with pytest.raises(KeyError):
        store.ledger.update("job", "one", lambda old: old["missing"])
    assert store.ledger.get("job", "one") == {"n": 1}


def test_updates_are_atomic_across_threads_and_processes(store, location):
    command = [sys.executable, "-c", COUNTER, location]
    rivals = [subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) for _ in range(2)]
    for rival in rivals:
        rival.stdout.readline()
    for rival in rivals:
        print(file=rival.stdin, flush=True)
    seen = [int(number) for rival in rivals for number in rival.communicate()[0].split()]
    assert sorted(seen) == list(range(1, 41))
    assert store.ledger.get("count", "n") == {"n": 40}
