"""What a search or a job costs a server does not grow with the archive."""

import contextlib
import json

import pytest

from indexer.query.tree import Everything
from indexer.stores import open_store
from indexer.stores.server import logbook
from indexer.stores.server.index import Index
from tests.indexer.stores.made_up import article, articles
from timeloom import Archive

pytestmark = pytest.mark.parametrize("elasticsearch", [None])


def refreshes(relay):
    return sum("refresh" in request.path for request in relay.requests)


def sums(relay):
    searches = (json.loads(request.body) for request in relay.requests if "/_search" in request.path)
    return sum("stats" in body.get("aggs", {}).get("found", {}) for body in searches)


def test_only_the_first_reader_after_a_write_refreshes_and_none_adds_up_the_index(store, relay):
    relay.requests.clear()
    for batch in (articles(20), [article("late", "Oil.")]):
        store.insert(batch)
        before = refreshes(relay)
        for _ in range(2):
            with Archive(store.location) as archive:
                assert archive.search("oil -source:Post -name:Ada", sort="relevance").hits
                assert archive.count("oil", by="name").provenance.revision == store.revision()
        assert refreshes(relay) == before + 1
    assert sums(relay) == 0


def test_what_a_writer_stored_before_it_died_is_found(store, relay, monkeypatch):
    before, write = store.revision(), Index.write

    def dying(index, writes, **options):
        made = write(index, writes, **options)
        if not index.alias.endswith(".ledger"):
            relay.handle = lambda _: None
            raise SystemExit
        return made

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr("indexer.stores.server.connection.WORK_SECONDS", 0)
        patch.setattr(Index, "write", dying)
        store.insert([article("a", "One two.")])
    relay.handle = relay.forward
    with contextlib.closing(open_store(store.location)) as other:
        assert (other.count(Everything()), other.revision() != before) == (1, True)
        monkeypatch.setattr(logbook, "_LONGEST_WRITE_SECONDS", 0)
        assert (other.statistics(), other.revision() != before) == ((1, 2), True)
        relay.requests.clear()
        assert (store.statistics(), store.revision()) == ((1, 2), other.revision())
    assert refreshes(relay) == sums(relay) == 0
