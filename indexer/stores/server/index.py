"""One index behind its alias, and the few kinds of request that Timeloom makes of it."""

import functools
import hashlib
import json
import secrets
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from typing import Any, Literal, NamedTuple

from indexer.errors import ArchiveError
from indexer.stores.batches import batches
from indexer.stores.formats import refuse_newer
from indexer.stores.server import connection as waiting
from indexer.stores.server import failures
from indexer.stores.server.connection import Connection

Json = dict[str, Any]

PAGE = 10_000  # The most hits that a server gives at once.
ONLY_KEPT = {"type": "object", "enabled": False}  # The mapping of a value of any type and size that is not searched.
_GET_BATCH = _SEARCHES_AT_ONCE = 500
_GETS_AT_ONCE = 4  # A server answers each on one core a shard.
_BULK_BYTES = 5_000_000
_STARTING_SECONDS = 10
# In a multi-get, a document's error has no HTTP status. Any but these means that its shard is not ready yet.
_LASTING_ERRORS = {"index_not_found_exception": HTTPStatus.NOT_FOUND, "security_exception": HTTPStatus.FORBIDDEN}
# Timeloom refreshes when it needs to, so the server's own refreshes can be rare.
_SETTINGS = {"auto_expand_replicas": "0-1", "refresh_interval": "30s"}
_SERVERLESS_SETTINGS = ("refresh_interval",)  # Those of ours that it allows.


class Stored(NamedTuple):
    """`version` makes a write depend on the document being still as it was read."""

    source: Json
    version: Mapping[str, int]


class Write(NamedTuple):
    action: Literal["create", "index", "delete"]
    id: str
    source: Json | None = None
    version: Mapping[str, int] = {}


def document_id(*parts: str) -> str:
    """A server's ids are 512 bytes at most, and ours may be any text."""
    return hashlib.blake2b(json.dumps(parts).encode(), digest_size=16).hexdigest()


class Index:
    """`name`, `mappings` and `version` are those of the index that is made if the alias has none."""

    def __init__(self, connection: Connection, alias: str, name: str, mappings: Json, version: int) -> None:
        self.alias, self.name = alias, name
        self._connection, self._mappings, self._newest = connection, mappings, version
        self._version = 0

    def open(self, *, create: bool, shards: str | None = None) -> None:
        """Check that the index is Timeloom's and can be read."""
        if not create:
            self.describe()
            return
        if not self.exists():
            self._create(_SETTINGS | ({"number_of_shards": shards} if shards else {}))
        # Another process may have made it a moment ago.
        self._connection.retry(lambda: self._get(["any"], ()), _STARTING_SECONDS)

    def exists(self) -> bool:
        try:
            self.describe()
        except failures.ServerError as error:
            if error.status != HTTPStatus.NOT_FOUND:
                raise
            return False
        return True

    def describe(self) -> tuple[str, int]:
        """The name and the format of the index that the alias has now."""
        indices = self._connection.ask("indices.get_mapping", index=self.alias)
        versions = [index["mappings"].get("_meta", {}).get("timeloom_format") for index in indices.values()]
        address = self._connection.address
        if len(versions) != 1 or not isinstance(versions[0], int) or self.alias in indices:
            raise ArchiveError(f"{self.alias} on {address.server} is not a Timeloom archive: choose another name")
        refuse_newer(versions[0], self._newest, str(address))
        self._version = versions[0]
        return next(iter(indices)), versions[0]

    @property
    def version(self) -> int:
        """An older format is asked for anew each time, since another process may have migrated it."""
        return self._version if self._version == self._newest else self.describe()[1]

    def get(self, ids: Collection[str], fields: Sequence[str], *, for_work: bool = False) -> dict[str, Stored]:
        """By id, which sees every write without a refresh. With no `fields` it gives all, and a server is quicker."""
        patience = waiting.WORK_SECONDS if for_work else waiting.QUESTION_SECONDS

        def fetched(batch: list[str]) -> dict[str, Stored]:
            return self._connection.retry(functools.partial(self._get, batch, fields), patience)

        # Work waits out a server's restart, and Ctrl+C could not end that wait in a thread.
        if for_work or len(ids) <= _GET_BATCH:
            parts = list(map(fetched, batches(ids, _GET_BATCH)))
        else:
            with ThreadPoolExecutor(_GETS_AT_ONCE) as threads:
                parts = list(threads.map(fetched, batches(ids, _GET_BATCH)))
        return {id_: stored for part in parts for id_, stored in part.items()}

    def write(self, writes: Sequence[Write], *, refresh: bool = False) -> list[bool]:
        """Whether each was made. One is not if its id is taken, or its document is gone or has another version.

        A write whose answer is lost is sent again, and the server then reports a conflict with the first attempt.
        Each document carries a random stamp, by which a writer tells its own document from a rival's.
        With `refresh`, searches see the writes by the time it returns.
        """
        stamps = [1 + secrets.randbelow(1 << 24) for _ in writes]
        is_made: dict[int, bool] = {}
        for chunk in _chunks(map(_lines, writes, stamps)):
            self._connection.retry(functools.partial(self._bulk, chunk, is_made, refresh), waiting.WORK_SECONDS)
        doubtful = [place for place, write in enumerate(writes) if write.source and not is_made[place]]
        stored = self.get([writes[place].id for place in doubtful], ["stamp"], for_work=True)
        for place in doubtful:
            found = stored.get(writes[place].id)
            is_made[place] = found is not None and found.source["stamp"] == stamps[place]
        return [is_made[place] for place in range(len(writes))]

    def refresh(self) -> None:
        """Let searches see every write so far, whichever process made it. With none, this costs a round trip."""
        self._connection.ask("indices.refresh", index=self.alias)

    def search(self, body: Json, parts: str, *, for_work: bool = False) -> Json:
        """`parts` are the paths to keep of the answer. An empty list or object in it is left out."""
        return self._connection.search(
            "search",
            for_work=for_work,
            index=self.alias,
            body={"track_total_hits": False, "size": 0} | body,
            filter_path=f"{parts},error,status",
            allow_partial_search_results=False,
        )

    def explain(self, query: Json) -> str:
        """The query as each shard would run it, in Lucene's notation."""
        answer = self._connection.search(
            "indices.validate_query", index=self.alias, body={"query": query}, rewrite=True, all_shards=True
        )
        if not answer["valid"] or answer["_shards"]["failed"]:
            reasons = [part["error"] for part in answer.get("explanations", []) if "error" in part]
            status = HTTPStatus.BAD_REQUEST if reasons else HTTPStatus.SERVICE_UNAVAILABLE
            raise failures.refused(self._connection.address, status, {"error": {"reason": " ".join(reasons)}})
        return " ".join(part["explanation"] for part in answer["explanations"])

    def count(self, query: Json) -> int:
        return self.search({"query": query, "track_total_hits": True}, "hits.total")["hits"]["total"]["value"]

    def counts(self, queries: Iterable[Json]) -> Iterator[int]:
        """Of each query by itself. For a single term a server reads the number from its dictionary."""
        for batch in batches(queries, _SEARCHES_AT_ONCE):
            searches = ({"query": query, "size": 0, "track_total_hits": True} for query in batch)
            body = "".join(f"{{}}\n{json.dumps(search)}\n" for search in searches).encode()
            yield from self._connection.retry(functools.partial(self._totals, body), waiting.QUESTION_SECONDS)

    def scan(self, body: Json, most: int | None = None, page: int = PAGE) -> Iterator[Json]:
        """Hits past any server's limit. The sort must end in a unique key."""
        while most is None or most > 0:
            size = page if most is None else min(page, most)
            answer = self.search(body | {"size": size}, "hits.hits.sort,hits.hits._source")
            hits = answer.get("hits", {}).get("hits", [])
            yield from hits
            if len(hits) < size:
                return
            body = body | {"search_after": hits[-1]["sort"]}
            most = most and most - size

    def buckets(self, query: Json, field: str) -> Iterator[tuple[Any, int]]:
        """Every value of a field with its count, in order of value."""
        composite = {"size": PAGE, "sources": [{"value": {"terms": {"field": field}}}]}
        while True:
            page = self.aggregate(query, {"composite": composite})
            buckets = page.get("buckets", [])
            yield from ((bucket["key"]["value"], bucket["doc_count"]) for bucket in buckets)
            if len(buckets) < PAGE:
                return
            composite["after"] = page["after_key"]

    def aggregate(self, query: Json, aggregation: Json, *, for_work: bool = False) -> Json:
        answer = self.search({"query": query, "aggs": {"found": aggregation}}, "aggregations", for_work=for_work)
        return answer.get("aggregations", {}).get("found", {})

    def _create(self, settings: Json) -> None:
        name = self.name
        properties = self._mappings["properties"] | {"stamp": {"type": "integer", "index": False}}
        own = {"dynamic": "strict", "_meta": {"timeloom_format": self._newest}, "properties": properties}
        mappings = self._mappings | own
        if self._connection.is_serverless:  # It decides on shards and replicas itself, and keeps documents whole.
            settings = {key: value for key, value in settings.items() if key in _SERVERLESS_SETTINGS}
            mappings.pop("_source", None)
        body = {"settings": settings, "mappings": mappings, "aliases": {self.alias: {}}}
        try:
            self._connection.ask("indices.create", index=name, body=body)
        except failures.ServerError as error:
            if error.kind != "resource_already_exists_exception":
                raise
            # Most likely another process was quicker.
            if self.alias not in self._connection.ask("indices.get_alias", index=name)[name]["aliases"]:
                server = self._connection.address.server
                raise ArchiveError(f"The index {name} on {server} has lost its alias {self.alias}: add it") from None

    def _get(self, ids: list[str], fields: Sequence[str]) -> dict[str, Stored]:
        found, body = {}, {"docs": [{"_id": id_, "_source": fields} for id_ in ids]} if fields else {"ids": ids}
        for document in self._connection.call("mget", index=self.alias, body=body)["docs"]:
            if error := document.get("error"):
                status = _LASTING_ERRORS.get(error.get("type"), HTTPStatus.SERVICE_UNAVAILABLE)
                raise failures.refused(self._connection.address, status, document)
            if document["found"]:
                version = {"if_seq_no": document["_seq_no"], "if_primary_term": document["_primary_term"]}
                found[document["_id"]] = Stored(document["_source"], version)
        return found

    def _totals(self, searches: bytes) -> list[int]:
        parts = "responses.hits.total,responses._shards.failed,responses.error,responses.status,error,status"
        answers = self._connection.call("msearch", index=self.alias, body=searches, filter_path=parts)["responses"]
        for answer in answers:
            if "error" in answer or answer["_shards"]["failed"]:
                status = answer["status"] if "error" in answer else HTTPStatus.SERVICE_UNAVAILABLE
                raise failures.refused(self._connection.address, status, answer)
        return [answer["hits"]["total"]["value"] for answer in answers]

    def _bulk(self, chunk: Mapping[int, bytes], is_made: dict[int, bool], refresh: bool) -> None:
        """Send what is still unanswered, note each answer, and raise the gravest failure among them."""
        places = [place for place in chunk if place not in is_made]
        answer = self._connection.call(
            "bulk",
            index=self.alias,
            body=b"".join(chunk[place] for place in places),
            require_alias=True,  # Or a write to an archive that was deleted would make an index without mappings.
            filter_path="items.*.status,items.*.error,error,status",
            **({"refresh": "true"} if refresh else {}),
        )
        errors = []
        for place, item in zip(places, answer["items"], strict=True):
            (outcome,) = item.values()
            if "error" in outcome and outcome["status"] != HTTPStatus.CONFLICT:
                errors.append(failures.refused(self._connection.address, outcome["status"], outcome))
            else:
                is_made[place] = outcome["status"] in (HTTPStatus.OK, HTTPStatus.CREATED)
        if errors:
            raise min(errors, key=lambda error: error.may_pass)


def _lines(write: Write, stamp: int) -> bytes:
    lines: list[Json] = [{write.action: {"_id": write.id, **write.version}}]
    if write.source:
        lines.append(write.source | {"stamp": stamp})
    return "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines).encode()


def _chunks(requests: Iterator[bytes]) -> Iterator[dict[int, bytes]]:
    chunk, size = {}, 0
    for place, request in enumerate(requests):
        chunk[place] = request
        size += len(request)
        if size >= _BULK_BYTES:
            yield chunk
            chunk, size = {}, 0
    if chunk:
        yield chunk
