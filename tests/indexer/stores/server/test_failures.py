"""The servers' refusals, in their own words."""

import contextlib

import pytest

from indexer.errors import ArchiveError
from indexer.query.tree import Everything
from indexer.stores import open_store
from indexer.stores.server.address import Address
from indexer.stores.server.failures import refused
from tests.indexer.stores.made_up import article
from tests.indexer.stores.relay import SERVERLESS
from tests.release.version_1 import send


@pytest.mark.parametrize(
    "reason",
    [
        "failed to create query: maxClauseCount is set to 1024",
        "Query contains too many nested clauses; maxClauseCount is set to 1024",
        "Query rewrite failed: too many clauses",
        "failed to create query: Too many disjunctions to expand",
    ],
)
def test_each_wording_of_too_many_clauses_is_explained(reason):
    answer = {"error": {"root_cause": [{"type": "illegal_argument_exception", "reason": reason}]}}
    assert "so many words: shorten it" in str(refused(Address.parse("http://127.0.0.1:1/news"), 400, answer))


@pytest.mark.parametrize("elasticsearch", [None])
def test_a_full_disk_is_named_at_once_and_the_archive_can_still_be_read(store, relay, opensearch, name):
    store.insert([article("a")])
    # The block that a server sets when its disk is nearly full.
    send("PUT", f"{opensearch.url}/{name}/_settings", {"index.blocks.read_only_allow_delete": True})
    relay.requests.clear()
    with pytest.raises(ArchiveError, match="takes no writes: disk full"):
        store.insert([article("b")])
    assert sum(f"/{name}/_bulk" in request.path for request in relay.requests) == 1
    assert store.ids(Everything()) == ["a"]


@pytest.mark.parametrize(("elasticsearch", "is_trimmed"), [(SERVERLESS, False), ("9.1.0", True)])
def test_only_serverless_goes_without_the_settings_that_it_refuses(relay, opensearch, name, is_trimmed):
    with contextlib.closing(open_store(f"{relay.url}/{name}", create=True)) as store:
        store.insert([article("a")])
        assert store.get(store.ids(Everything())) == [article("a")]
    (index,) = send("GET", f"{opensearch.url}/{name}").values()
    assert ("_source" in index["mappings"]) == ("auto_expand_replicas" in index["settings"]["index"]) == is_trimmed
