"""The ledger in an index beside the articles'.

Documents are read by id, which needs no refresh. Only the list of them is searched, so only a new one refreshes.
"""

import json
import time
from collections.abc import Callable, Iterator

from indexer.stores.batches import batches
from indexer.stores.formats import LEDGER_FORMAT
from indexer.stores.protocol import Document
from indexer.stores.server.connection import Connection, pauses
from indexer.stores.server.index import ONLY_KEPT, Index, Write, document_id

_MAPPINGS = {
    "properties": {
        "kind": {"type": "keyword"},
        "key": {"type": "keyword"},
        "body": ONLY_KEPT,  # JSON as text, so it comes back as it was.
    }
}
_PAGE = 200
OWN_KIND = "store"  # What the store notes of itself. It is no part of the archive, and is not listed.


class ServerLedger:
    """While its index is missing it holds nothing, and the first write makes the index."""

    is_read_only = False

    def __init__(self, connection: Connection, articles: Index) -> None:
        self._articles = articles
        alias = f"{connection.address.name}.ledger"
        self._index = Index(connection, alias, f"{alias}-{LEDGER_FORMAT}", _MAPPINGS, LEDGER_FORMAT)
        self._is_there = False

    def make(self) -> None:
        if not self._is_there:
            self._index.open(create=True)
            self._is_there = True

    def exists(self) -> bool:
        self._is_there = self._is_there or self._index.exists()
        return self._is_there

    def refresh(self) -> None:
        if self.exists():
            self._index.refresh()

    def get(self, kind: str, key: str) -> Document | None:
        id_ = document_id(kind, key)
        stored = self._index.get([id_], ["body"]).get(id_) if self.exists() else None
        return json.loads(stored.source["body"]) if stored else None

    def update(self, kind: str, key: str, change: Callable[[Document | None], Document | None]) -> Document | None:
        self.make()
        id_ = document_id(kind, key)
        waits = pauses(0.002, 0.1)
        while True:
            stored = self._index.get([id_], ["body"], for_work=True).get(id_)
            before, version = (stored.source["body"], stored.version) if stored else ("null", {})
            document = change(json.loads(before))
            source = {"kind": kind, "key": key, "body": json.dumps(document)}
            if document is None:
                write = Write("delete", id_, None, version)
            else:
                write = Write("index" if stored else "create", id_, source, version)
            if source["body"] == before or all(self._index.write([write], refresh=not stored and kind != OWN_KIND)):
                return document
            time.sleep(next(waits))  # Another process changed it first.

    def items(self, kind: str) -> Iterator[tuple[str, Document]]:
        if not self.exists():
            return
        if self._articles.version == 1:  # Release 1.0 may have written, and it does not refresh.
            self._index.refresh()
        hits = self._index.scan({"query": {"term": {"kind": kind}}, "sort": ["key"], "_source": False})
        for batch in batches(hits, _PAGE):
            keys = {document_id(kind, hit["sort"][0]): hit["sort"][0] for hit in batch}
            found = self._index.get(keys, ["body"])
            yield from ((key, json.loads(found[id_].source["body"])) for id_, key in keys.items() if id_ in found)

    def kinds(self) -> list[str]:
        if not self.exists():
            return []
        self._index.refresh()
        return [kind for kind, _ in self._index.buckets({"match_all": {}}, "kind") if kind != OWN_KIND]
