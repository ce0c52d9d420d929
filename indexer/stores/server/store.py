"""The store protocol on a search server.

An ingest reads by id, which needs no refresh, and the `Logbook` tells a search whether it needs one.
"""

import functools
import itertools
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from indexer.garbage import collector_paused
from indexer.namesakes import without_suffix
from indexer.periods import Period, Precision
from indexer.query.terms import Fuzzy, Wildcard
from indexer.query.tree import Clock, Everything, Label, Labelled, Query
from indexer.records import Article, IndexedArticle
from indexer.stores import fields, formats, packing
from indexer.stores.batches import batches
from indexer.stores.expansion import Expander
from indexer.stores.missing_ledger import warn_of_missing_ledger
from indexer.stores.protocol import Changes, Known, OnProgress, Statistics
from indexer.stores.server import documents, migration, vocabulary
from indexer.stores.server.address import Address
from indexer.stores.server.connection import Connection
from indexer.stores.server.index import PAGE, Json, Write, document_id
from indexer.stores.server.ledger import ServerLedger
from indexer.stores.server.logbook import Logbook, Totals
from indexer.stores.server.queries import clause, scored, stem_field

_LONGEST_PREFIX = 200  # A server limits the length of a regular expression.
_FILTERS_AT_ONCE = 500  # A server takes 1,024 clauses.
_NAMESAKES_AT_ONCE = 2000  # A server gives 65,535 buckets at most.
_VALUES_BESIDE = 3000  # In the articles that have a value, its usual spelling is among so many of the commonest.
_SHARD_MARGIN = 1000  # Each shard offers this many values more than are wanted, so that the sum misses none.


class ServerStore:
    def __init__(self, url: str, *, create: bool = False) -> None:
        address = Address.parse(url)
        self.location = str(address)
        self._connection = Connection(address)
        self._index = documents.articles_index(self._connection)
        self.ledger = ServerLedger(self._connection, self._index)
        if create and not self._index.exists():
            self.ledger.make()  # First, so that articles without a ledger always mean a loss.
        self._index.open(create=create)
        if not self.ledger.exists():
            warn_of_missing_ledger(f"{address}.ledger")
        self._logbook, self._expander = Logbook(self._index, self.ledger), Expander(self)
        self._languages = functools.lru_cache(1)(self._listed_languages)  # Every query with a word asks for them.
        if create:
            self._logbook.begin()

    @property
    def format_version(self) -> int:
        return self._index.version

    def migrate(self, on_progress: OnProgress = lambda _: None) -> None:
        if self.format_version < formats.ARTICLES_FORMAT:
            self.ledger.refresh()
            migration.migrate(self._connection, on_progress)
            self._logbook.begin()

    def revision(self) -> str:
        return self._logbook.revision()

    def known(self, ids: Collection[str]) -> dict[str, Known]:
        found = self._index.get(list(map(document_id, ids)), documents.KNOWN, for_work=True)
        return {source["id"]: documents.known(source) for source, _ in found.values()}

    def suffixed_ids(self, ids: Collection[str], most: int) -> dict[str, list[str]]:
        """It needs no refresh, since a write of such an id makes one."""
        self.migrate()
        asked = {document_id(article_id): article_id for article_id in ids}
        first = {"terms": {"field": "order_id", "size": most, "order": {"_key": "asc"}, "execution_hint": "map"}}
        found = {}
        for batch in batches(asked, _NAMESAKES_AT_ONCE):
            by_id = {"terms": {"field": "namesake_of", "size": len(batch)}, "aggs": {"first": first}}
            answer = self._index.aggregate({"terms": {"namesake_of": batch}}, by_id, for_work=True)
            for bucket in answer.get("buckets", []):
                found[asked[bucket["key"]]] = [self._whole_id(inner["key"]) for inner in bucket["first"]["buckets"]]
        return found

    def insert(self, articles: Sequence[IndexedArticle]) -> list[bool]:
        self.migrate()
        sources = list(map(documents.to_document, articles))
        writes = [Write("create", document_id(source["id"]), source) for source in sources]
        with self._logbook.writing() as outcome:
            is_stored = self._index.write(writes, refresh=any(source["namesake_of"] for source in sources))
            lengths = [source["length"] for source in itertools.compress(sources, is_stored)]
            outcome.has_changed, outcome.added = bool(lengths), Totals(len(lengths), sum(lengths))
        return is_stored

    def update(self, changes: Changes) -> None:
        self.migrate()
        self._rewrite(changes, only_changed=True)

    def rebuild_word_index(self, on_progress: OnProgress) -> None:
        """A document's words are worked out whenever it is written, so each is written again in place."""
        self.migrate()
        total, done = self.count(Everything()), 0
        for batch in batches(self.each_id(Everything())):
            self._rewrite(dict.fromkeys(batch, lambda stored: stored), only_changed=False)
            done += len(batch)
            on_progress(done / max(done, total))

    def remove(self, query: Query) -> int:
        self.migrate()
        removed = 0
        for ids in batches(self.each_id(query), PAGE):
            has_namesakes = any(without_suffix(article_id) is not None for article_id in ids)
            with self._logbook.writing():
                removed += sum(
                    self._index.write([Write("delete", document_id(id_)) for id_ in ids], refresh=has_namesakes)
                )
        return removed

    def count(self, query: Query) -> int:
        return self._index.count(self._fresh(query))

    def count_each(self, query: Query, filters: Sequence[Query]) -> list[int]:
        return self._count_each(self._fresh(query), map(clause, filters))

    def ids(self, query: Query, *, newest_first: bool = False, offset: int = 0, limit: int | None = None) -> list[str]:
        order = [{field: "desc" if newest_first else "asc"} for field in documents.ORDER]
        listed = self._sorted_ids(self._fresh(query), order, None if limit is None else offset + limit)
        return list(itertools.islice(listed, min(offset, sys.maxsize), None))

    def each_id(self, query: Query) -> Iterator[str]:
        return self._sorted_ids(self._fresh(query), ["order_id"], None)

    def get(self, ids: Sequence[str]) -> list[IndexedArticle]:
        wanted = list(map(document_id, ids))
        found = self._index.get(wanted, documents.KEPT if self._connection.is_serverless else ())
        with collector_paused():
            return [documents.from_document(found[id_].source) for id_ in wanted if id_ in found]

    def texts(self, ids: Sequence[str]) -> dict[str, tuple[str, str]]:
        found = self._index.get(list(map(document_id, ids)), ["id", "packed"])
        return {source["id"]: packing.unpack_text(source["packed"]) for source, _ in found.values()}

    def is_used(self, label: Label) -> bool:
        having = {"query": {"exists": {"field": label.value}}, "terminate_after": 1, "track_total_hits": 1}
        self._logbook.catch_up()
        return bool(self._index.search(having, "hits.total")["hits"]["total"]["value"])

    def tally(self, query: Query, label: Label, limit: int, *, prefix: str = "") -> dict[str, int]:
        matching = self._fresh(query, label)
        if limit > PAGE or len(prefix) > _LONGEST_PREFIX:
            counts = self._index.buckets(matching, label.value)
            return fields.commonest((count for count in counts if count[0].startswith(prefix)), limit)
        return self._commonest(matching, label, limit, prefix) if limit else {}

    def spelling(self, label: Label, value: str) -> str | None:
        beside = self.tally(Labelled(label, value), label, _VALUES_BESIDE)
        return next((stored for stored in beside if fields.label_key(stored) == fields.label_key(value)), None)

    def histogram(self, query: Query, clock: Clock, precision: Precision) -> dict[Period, int]:
        days = self._index.buckets(self._fresh(query), fields.calendar_field(clock, precision))
        return {Period.around(day, precision): count for day, count in days}

    def statistics(self) -> Statistics:
        if self.format_version == 1:
            return Statistics(self.count(Everything()), None)
        articles, length = self._logbook.totals()
        return Statistics(articles, length / articles if articles else None)

    def languages(self) -> list[str]:
        if self.format_version == 1:
            return []
        return self._languages(self.revision())

    def frequencies(self, stems: Collection[str]) -> dict[str, int]:
        counts = self._count_each(self._fresh(Everything()), ({"term": {stem_field(stem): stem}} for stem in stems))
        return dict(zip(stems, counts, strict=True))

    def vocabulary(self, term: Wildcard | Fuzzy, limit: int) -> list[str]:
        self._logbook.catch_up()
        return vocabulary.matching(self._index, term, limit)

    def best(self, weights: Mapping[str, float], within: Query, limit: int) -> list[str]:
        return list(self.each_best(weights, within, limit))

    def each_best(self, weights: Mapping[str, float], within: Query, limit: int) -> Iterator[str]:
        query = scored(weights, self._fresh(within), self.statistics().mean_length)
        return self._sorted_ids(query, ["_score", *documents.ORDER], limit)

    def close(self) -> None:
        self._connection.close()

    def _fresh(self, query: Query, counted: Label | None = None) -> Json:
        formats.check_question(self.format_version, self.location, query, counted)
        self._logbook.catch_up()
        return clause(self._expander.expand(query))

    def _listed_languages(self, _revision: str) -> list[str]:
        self._logbook.catch_up()
        return vocabulary.languages(self._index)

    def _count_each(self, matching: Json, filters: Iterable[Json]) -> list[int]:
        if matching == clause(Everything()):  # OpenSearch would hold every filter against every article.
            return list(self._index.counts(filters))
        asked = ({"filters": {"filters": batch}} for batch in batches(filters, _FILTERS_AT_ONCE))
        return [bucket["doc_count"] for one in asked for bucket in self._index.aggregate(matching, one)["buckets"]]

    def _sorted_ids(self, query: Json, order: Sequence[Json | str], most: int | None) -> Iterator[str]:
        hits = self._index.scan({"query": query, "sort": order, "_source": False, "stored_fields": "_none_"}, most)
        return (self._whole_id(hit["sort"][-1]) for hit in hits)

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

    def _rewrite(self, changes: Changes, *, only_changed: bool) -> None:
        """An article that another process changes meanwhile is read and changed again."""
        pending = list(map(document_id, changes))
        while pending:
            writes, growths = [], []
            for id_, (source, version) in self._index.get(pending, documents.KEPT, for_work=True).items():
                old = documents.from_document(source)
                if packing.differ(old, new := changes[old.article.id](old)) or not only_changed:
                    writes.append(Write("index", id_, documents.to_document(new), version))
                    growths.append(_growth(old.article, new.article))
            if not writes:
                return
            with self._logbook.writing() as outcome:
                is_made = self._index.write(writes)
                outcome.added = Totals(0, sum(itertools.compress(growths, is_made))) if only_changed else None
            pending = [write.id for write, was_made in zip(writes, is_made, strict=True) if not was_made]


def _growth(old: Article, new: Article) -> int:
    """In words."""
    return 0 if old.digest == new.digest else fields.search_text(new).length - fields.search_text(old).length


def _starting_with(prefix: str) -> str:
    """In Lucene's syntax, where a backslash before a letter can name a class of characters."""
    return "".join(character if character.isalnum() else f"\\{character}" for character in prefix) + ".*"
