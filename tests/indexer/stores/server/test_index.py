"""Servers that are busy, lose answers, or hold something else than we expect."""

import contextlib
import itertools
import json
import threading

import pytest

from indexer.errors import ArchiveError
from indexer.query.parser import parse
from indexer.query.tree import Everything, Label
from indexer.stores import open_store
from indexer.stores.server import clients, connection
from tests.indexer.stores.made_up import article, articles
from tests.indexer.stores.relay import Request, Response
from timeloom import Archive


def administer(relay, method, path, body=None):
    response = relay.forward(Request(method, path, {}, json.dumps(body).encode() if body else b""))
    assert response.status == 200, response.body
    return json.loads(response.body)


def is_bulk(request):
    """Of articles or documents, and not of the store's own notes."""
    return "/_bulk" in request.path and b'"kind":"store"' not in request.body


def bulks(relay):
    return list(filter(is_bulk, relay.requests))


def on_bulk(relay, *handlers):
    """The next bulk requests go to these, in turn."""
    turns = itertools.chain(handlers, itertools.repeat(relay.forward))
    relay.handle = lambda request: (next(turns) if is_bulk(request) else relay.forward)(request)


def taking_only_the_first(relay, status, kind):
    def handle(request):
        lines = request.body.splitlines(keepends=True)
        response = relay.forward(Request(request.method, request.path, request.headers, b"".join(lines[:2])))
        refusals = [{"create": {"status": status, "error": {"type": kind, "reason": kind}}}] * (len(lines) // 2 - 1)
        response.body = json.dumps({"items": json.loads(response.body)["items"] + refusals}).encode()
        return response

    return handle


def test_a_busy_server_is_sent_only_what_it_turned_away(store, relay):
    busy = taking_only_the_first(relay, 429, "rejected_execution_exception")
    leaving = taking_only_the_first(relay, 500, "node_closed_exception")
    on_bulk(relay, lambda _: Response.error(429, "circuit_breaking_exception", "too much"), busy, leaving)
    assert store.insert(articles(5)) == [True] * 5
    assert [request.body.count(b'{"create"') for request in bulks(relay)] == [5, 5, 4, 3]
    assert store.count(Everything()) == 5


def test_an_item_that_fails_for_good_is_an_error_at_once(store, relay):
    on_bulk(relay, taking_only_the_first(relay, 400, "mapper_parsing_exception"))
    with pytest.raises(ArchiveError, match="mapper_parsing_exception"):
        store.insert(articles(2))
    assert len(bulks(relay)) == 1


def test_a_write_whose_answer_is_lost_counts_once(store, relay):
    def losing(request):
        relay.forward(request)

    store.insert([article("old")])
    on_bulk(relay, losing)
    assert store.insert([article("old"), article("new")]) == [False, True]
    for count in (1, 2):
        on_bulk(relay, losing)
        store.ledger.update("count", "n", lambda old: {"n": old["n"] + 1 if old else 1})
        assert store.ledger.get("count", "n") == {"n": count}


@pytest.mark.parametrize("is_proxied", [False, True])
def test_a_search_that_timed_out_is_not_sent_again(store, relay, monkeypatch, is_proxied):
    is_over = threading.Event()

    def stalling(request):
        if "/_search" not in request.path:
            return relay.forward(request)
        if is_proxied:
            return Response(504, b"{}")
        is_over.wait()
        return None

    monkeypatch.setattr(clients, "_REQUEST_SECONDS", 1)
    relay.requests.clear()
    relay.handle = stalling
    with (
        contextlib.closing(open_store(store.location)) as impatient,
        pytest.raises(ArchiveError, match="not sent again"),
    ):
        impatient.count(Everything())
    is_over.set()
    assert sum("/_search" in request.path for request in relay.requests) == 1


def test_patience_runs_out_once_for_an_outage(store, relay, monkeypatch):
    monkeypatch.setattr(connection, "QUESTION_SECONDS", 0.1)
    monkeypatch.setattr(connection, "WORK_SECONDS", 0.5)
    relay.handle = lambda _: None
    for ask, tries in [(lambda: store.insert(articles(1)), range(2, 10)), (store.revision, [1])]:
        relay.requests.clear()
        with pytest.raises(ArchiveError, match="Cannot reach the search server"):
            ask()
        assert len(relay.requests) in tries
    relay.handle = relay.forward
    assert store.insert(articles(1)) == [True]


def test_an_ingest_does_not_refresh_between_its_batches(store, relay, name, write_jsonl, monkeypatch):
    monkeypatch.setattr("indexer.analysis._BATCH_CHARACTERS", 1000)
    with Archive(store.location) as archive:
        assert archive.ingest(write_jsonl([{"text": f"Report {number}."} for number in range(20)])).stored == 20
    paths = [request.path for request in relay.requests if request.path.startswith(f"/{name}/")]
    writing = list(itertools.dropwhile(lambda path: "/_bulk" not in path, paths))
    assert sum("/_bulk" in path for path in writing) > 2
    assert not any("refresh" in path for path in writing)


def test_a_large_batch_goes_in_several_requests(store, relay, monkeypatch):
    monkeypatch.setattr("indexer.stores.server.index._BULK_BYTES", 5000)
    assert store.insert([*articles(20), *articles(1)]) == [True] * 20 + [False]
    assert len(bulks(relay)) > 2


def test_many_articles_are_fetched_in_several_requests_and_keep_their_order(store, relay, monkeypatch):
    monkeypatch.setattr("indexer.stores.server.index._GET_BATCH", 3)
    store.insert(stored := articles(20))
    ids = [indexed.article.id for indexed in reversed(stored)]
    before = len(relay.requests)
    assert [indexed.article.id for indexed in store.get([*ids, "missing"])] == ids
    assert len(relay.requests) - before == 7


def test_an_archive_is_an_alias_and_a_newer_format_is_refused(store, relay, name):
    assert administer(relay, "GET", f"/{name}*/_alias") == {
        f"{name}.articles-2": {"aliases": {name: {}}},
        f"{name}.ledger-1": {"aliases": {f"{name}.ledger": {}}},
    }
    administer(relay, "PUT", f"/{name}/_mapping", {"_meta": {"timeloom_format": 3}})
    with pytest.raises(ArchiveError, match=r"format version 3.*upgrade Timeloom"):
        open_store(store.location, create=True)


def test_someone_elses_index_is_left_alone(relay, name):
    administer(relay, "PUT", f"/{name}")
    with pytest.raises(ArchiveError, match="is not a Timeloom archive"):
        open_store(f"{relay.url}/{name}", create=True)
    assert administer(relay, "GET", f"/{name}*/_mapping") == {name: {"mappings": {}}}


def test_an_archive_that_is_deleted_while_open_is_not_made_again(store, relay, name):
    administer(relay, "DELETE", f"/{name}.articles-2")
    for ask in (lambda: store.insert(articles(1)), lambda: store.known(["a"]), lambda: store.count(Everything())):
        with pytest.raises(ArchiveError, match="There is no archive"):
            ask()
    assert list(administer(relay, "GET", f"/{name}*")) == [f"{name}.ledger-1"]


def test_an_index_that_has_lost_its_alias_is_named(store, relay, name):
    administer(relay, "DELETE", f"/{name}.articles-2/_alias/{name}")
    with pytest.raises(ArchiveError, match=rf"{name}\.articles-2 .* alias"):
        open_store(store.location, create=True)


def test_a_template_can_spread_an_archive_over_shards(store, relay, name):
    template = {"index_patterns": [f"{name}-wide.articles-*"], "template": {"settings": {"number_of_shards": 3}}}
    administer(relay, "PUT", f"/_index_template/{name}", template)
    with contextlib.closing(open_store(f"{store.location}-wide", create=True)) as wide:
        assert administer(relay, "GET", f"/{name}-wide/_count")["_shards"]["total"] == 3
        for each in (store, wide):
            each.insert(articles(60))
        assert wide.ids(parse("oil"), offset=3, limit=9) == store.ids(parse("oil"), offset=3, limit=9)
        assert [*wide.tally(Everything(), Label.NAME, 3).items()] == [*store.tally(Everything(), Label.NAME, 3).items()]


def test_a_query_beyond_the_servers_limit_is_explained(store):
    store.insert(articles(1))
    with pytest.raises(ArchiveError, match="so many words: shorten it"):
        store.count(parse("東" * 1500 + "*"))
