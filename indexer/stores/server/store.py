"""The store protocol on a search server.

A search sees a write only after a refresh, which is slow. So writers never refresh, and an ingest reads only by id,
which needs none. Each search refreshes first, which is nearly free unless something has been written.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from indexer.periods import Period, Precision
from indexer.query.tree import Clock, Everything, Label, Query
from indexer.records import IndexedArticle
from indexer.stores import changes, fields
from indexer.stores.batches import batches
from indexer.stores.protocol import FORMAT_VERSION, Known, Statistics
from indexer.stores.server import documents
from indexer.stores.server.address import Address
from indexer.stores.server.connection import Connection
from indexer.stores.server.index import PAGE, Index, Json, Write, document_id
from indexer.stores.server.ledger import ServerLedger
from indexer.stores.server.queries import clause, scored

_LONGEST_PREFIX = 200  # A server limits the length of a regular expression.
_STEMS_AT_ONCE = 500  # A server takes 1,024 clauses.
_SHARD_MARGIN = 1000  # Each shard offers this many values more than are wanted, so that the sum misses none.


class ServerStore:
    def __init__(self, url: str, *, create: bool = False) -> None:
        address = Address.parse(url)
        self.location = str(address)
        self._connection = Connection(address)
        self._index = Index(self._connection, address.name)
        self._index.open(f"{address.name}.articles-{FORMAT_VERSION}", documents.MAPPINGS, create=create)
        self.ledger = ServerLedger(self._connection)

    def revision(self) -> str:
        """Each write leaves a random stamp, so unlike a counter, their sum cannot miss a write whose writer died."""
        stamps = self._index.aggregate(self._fresh(Everything()), {"stats": {"field": "stamp"}})
        return f"{stamps['count']}-{int(stamps['sum']):x}"

    def known(self, ids: Collection[str]) -> dict[str, Known]:
        found = self._index.get(list(map(document_id, ids)), ["id", "digest", "collections"], for_work=True)
        return {source["id"]: Known(source["digest"], documents.collections(source)) for source, _ in found.values()}

    def insert(self, articles: Sequence[IndexedArticle]) -> list[bool]:
        return self._index.write(
            [Write("create", document_id(indexed.article.id), documents.to_document(indexed)) for indexed in articles]
        )

    def add_to_collections(self, collections_by_id: Mapping[str, Collection[str]]) -> None:
        self._apply(changes.joining(collections_by_id))

    def reindex(self, analyse: Callable[[Iterator[IndexedArticle]], Iterator[IndexedArticle]]) -> int:
        return changes.reindex(self, analyse, self._apply)

    def remove(self, query: Query) -> int:
        deletions = (Write("delete", document_id(article_id)) for article_id in self.ids(query))
        return sum(sum(self._index.write(batch)) for batch in batches(deletions, PAGE))

    def count(self, query: Query) -> int:
        answer = self._index.search({"query": self._fresh(query), "track_total_hits": True}, "hits.total")
        return answer["hits"]["total"]["value"]

    def ids(self, query: Query, *, newest_first: bool = False, offset: int = 0, limit: int | None = None) -> list[str]:
        order = [{field: "desc" if newest_first else "asc"} for field in documents.ORDER]
        return self._sorted_ids(self._fresh(query), order, None if limit is None else offset + limit)[offset:]

    def get(self, ids: Sequence[str]) -> list[IndexedArticle]:
        wanted = list(map(document_id, ids))
        found = self._index.get(wanted, documents.KEPT)
        return [documents.from_document(found[id_].source) for id_ in wanted if id_ in found]

    def tally(self, query: Query, label: Label, limit: int, *, prefix: str = "") -> dict[str, int]:
        matching = self._fresh(query)
        if limit > PAGE or len(prefix) > _LONGEST_PREFIX:
            counts = self._index.buckets(matching, label.value)
            return fields.commonest((count for count in counts if count[0].startswith(prefix)), limit)
        return self._commonest(matching, label, limit, prefix) if limit else {}

    def histogram(self, query: Query, clock: Clock, precision: Precision) -> dict[Period, int]:
        days = self._index.buckets(self._fresh(query), fields.calendar_field(clock, precision))
        return {Period.around(day, precision): count for day, count in days}

    def statistics(self) -> Statistics:
        return Statistics(self.count(Everything()), None)

    def frequencies(self, stems: Collection[str]) -> dict[str, int]:
        everything = self._fresh(Everything())
        counts: dict[str, int] = {}
        for batch in batches(stems, _STEMS_AT_ONCE):
            filters = {"filters": [{"term": {"stems": stem}} for stem in batch]}
            buckets = self._index.aggregate(everything, {"filters": filters})["buckets"]
            counts |= {stem: bucket["doc_count"] for stem, bucket in zip(batch, buckets, strict=True)}
        return counts

    def best(self, weights: Mapping[str, float], within: Query, limit: int) -> list[str]:
        return self._sorted_ids(scored(weights, self._fresh(within)), ["_score", *documents.ORDER], limit)

    def close(self) -> None:
        self._connection.close()

    def _fresh(self, query: Query) -> Json:
        self._index.refresh()
        return clause(query)

    def _sorted_ids(self, query: Json, order: Sequence[Json | str], most: int | None) -> list[str]:
        hits = self._index.scan({"query": query, "sort": order, "_source": False, "stored_fields": "_none_"}, most)
        return [self._whole_id(hit["sort"][-1]) for hit in hits]

    def _whole_id(self, sort_key: str) -> str:
        if (id_ := documents.document_of_long_id(sort_key)) and (found := self._index.get([id_], ["id"])):
            return found[id_].source["id"]
        return sort_key

    def _commonest(self, matching: Json, label: Label, limit: int, prefix: str) -> dict[str, int]:
        terms = {"field": label.value, "size": limit, "shard_size": limit + _SHARD_MARGIN}
        if prefix:
            terms["include"] = _starting_with(prefix)
        found = self._index.aggregate(matching, {"terms": terms})
        return {bucket["key"]: bucket["doc_count"] for bucket in found.get("buckets", [])}

    def _apply(self, changes_by_id: changes.Changes) -> None:
        """An article that another process changes meanwhile is read and changed again."""
        pending = list(map(document_id, changes_by_id))
        while pending:
            writes = []
            for id_, (source, version) in self._index.get(pending, documents.KEPT, for_work=True).items():
                old = documents.from_document(source)
                if (new := changes_by_id[old.article.id](old)) != old:
                    writes.append(Write("index", id_, documents.to_document(new), version))
            pending = [
                write.id for write, is_made in zip(writes, self._index.write(writes), strict=True) if not is_made
            ]


def _starting_with(prefix: str) -> str:
    """In Lucene's syntax, where a backslash before a letter can name a class of characters."""
    return "".join(character if character.isalnum() else f"\\{character}" for character in prefix) + ".*"
