"""The store protocol on SQLite with FTS5."""

import contextlib
import json
import sqlite3
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from pyroaring import BitMap

from indexer import disk
from indexer.errors import ArchiveError
from indexer.periods import Period, Precision
from indexer.query.terms import Fuzzy, Wildcard
from indexer.query.tree import Clock, Label, Query
from indexer.records import IndexedArticle
from indexer.stores import formats, packing
from indexer.stores.batches import batches
from indexer.stores.expansion import Expander
from indexer.stores.fields import search_text
from indexer.stores.missing_ledger import warn_of_missing_ledger
from indexer.stores.protocol import Changes, Known, OnProgress, Statistics
from indexer.stores.sqlite import facets, migration, ordering, rebuilding, tables, vocabulary
from indexer.stores.sqlite.database import Database, decoding, format_of
from indexer.stores.sqlite.keys import Keys, narrowed
from indexer.stores.sqlite.ledger import SqliteLedger
from indexer.stores.sqlite.matching import Matcher, Memory

_IDS_AT_ONCE, _FIRST_BEST = 5000, 10_000


class SqliteStore:
    def __init__(self, folder: Path, *, create: bool = False) -> None:
        self.location = str(folder)
        self.ledger, articles = SqliteLedger(folder / "ledger.sqlite"), folder / "archive.sqlite"
        try:
            if create and not articles.exists():
                folder.mkdir(parents=True, exist_ok=True)
                self.ledger.make()  # First, so that articles without a ledger always mean a loss.
            self._database = Database(articles, tables.SCHEMA, formats.ARTICLES_FORMAT, create=create)
        except OSError as error:
            action = "make an" if create else "open the"
            raise ArchiveError(f"Cannot {action} archive in {folder}: {disk.cause(error)}") from error
        if not self.ledger.exists():
            warn_of_missing_ledger(str(self.ledger.path))
        self._memory, self._expander = Memory(""), Expander(self)

    @property
    def format_version(self) -> int:
        with self._database.reading() as connection:
            return format_of(connection)

    def migrate(self, on_progress: OnProgress = lambda _: None) -> None:
        migration.migrate(self._database, on_progress)

    def revision(self) -> str:
        with self._database.reading() as connection:
            return tables.revision(connection)

    def known(self, ids: Collection[str]) -> dict[str, Known]:
        sql = "SELECT id, digest, collections FROM articles WHERE id IN (SELECT value FROM json_each(?))"
        with self._database.reading() as connection, decoding():
            rows = connection.execute(sql, (json.dumps(list(ids)),))
            return {id_: Known(tuple(str.split(digests)), tuple(json.loads(names))) for id_, digests, names in rows}

    def suffixed_ids(self, ids: Collection[str], most: int) -> dict[str, list[str]]:
        with self._database.reading() as connection:
            return tables.suffixed_ids(connection, ids, most)

    def insert(self, articles: Sequence[IndexedArticle]) -> list[bool]:
        prepared, texts = list(map(tables.Prepared, articles)), [search_text(each.article) for each in articles]
        with self._changing() as connection:
            return tables.insert(connection, prepared, texts)

    def update(self, changes: Changes) -> None:
        with self._changing() as connection:
            old = tables.read(connection, "id", changes)
            new = {key: changes[indexed.article.id](indexed) for key, indexed in old.items()}
            changed = [key for key in old if packing.differ(old[key], new[key])]
            tables.rewrite(connection, {key: old[key] for key in changed}, {key: new[key] for key in changed})

    def rebuild_word_index(self, on_progress: OnProgress) -> None:
        self.migrate()
        rebuilding.rebuild_word_index(self._database, on_progress)

    def remove(self, query: Query) -> int:
        query = self._expander.expand(query)
        with self._changing() as connection:
            keys = self._matcher(connection).keys(query)
            for batch in batches(keys):
                tables.erase(connection, tables.read(connection, "key", batch))
        return len(keys)

    def count(self, query: Query) -> int:
        with self._matching(query) as (_, keys):
            return len(keys)

    def count_each(self, query: Query, filters: Sequence[Query]) -> list[int]:
        with self._matching(query) as (matcher, keys):
            return [keys.intersection_cardinality(matcher.keys(one)) for one in filters]

    def ids(self, query: Query, *, newest_first: bool = False, offset: int = 0, limit: int | None = None) -> list[str]:
        with self._matching(query) as (matcher, keys):
            if not (places := range(len(keys))[offset:][:limit]):
                return []
            return ordering.ids(matcher.connection, query, keys, matcher.total, places, newest_first=newest_first)

    def each_id(self, query: Query) -> Iterator[str]:
        with self._matching(query) as (_, keys):
            pending = batches(keys, _IDS_AT_ONCE)
        for batch in pending:
            source, parameters = narrowed("articles", BitMap(batch))
            with self._database.reading() as connection:
                rows = connection.execute(f"SELECT id FROM {source}", parameters).fetchall()
            yield from (article_id for (article_id,) in rows)

    def get(self, ids: Sequence[str]) -> list[IndexedArticle]:
        with self._database.reading() as connection:
            found = {indexed.article.id: indexed for indexed in tables.read(connection, "id", ids).values()}
        return [found[article_id] for article_id in ids if article_id in found]

    def texts(self, ids: Sequence[str]) -> dict[str, tuple[str, str]]:
        with self._database.reading() as connection:
            return tables.read_texts(connection, ids)

    def is_used(self, label: Label) -> bool:
        with self._database.reading() as connection:
            return facets.is_used(connection, label)

    def tally(self, query: Query, label: Label, limit: int, *, prefix: str = "") -> dict[str, int]:
        with self._matching(query, label) as (matcher, keys):
            if not facets.is_used(matcher.connection, label):
                return {}
            return facets.tally(matcher.connection, matcher.columns, keys, label, limit, prefix)

    def spelling(self, label: Label, value: str) -> str | None:
        with self._database.reading() as connection:
            return facets.spelling(connection, label, value)

    def histogram(self, query: Query, clock: Clock, precision: Precision) -> dict[Period, int]:
        with self._matching(query) as (matcher, keys):
            return facets.histogram(matcher.connection, matcher.columns, keys, clock, precision)

    def statistics(self) -> Statistics:
        with self._database.reading() as connection:
            return self._statistics(connection)

    def languages(self) -> list[str]:
        with self._database.reading() as connection:
            return facets.values(connection, Label.LANGUAGE)

    def frequencies(self, stems: Collection[str]) -> dict[str, int]:
        with self._database.reading() as connection:
            matcher = self._matcher(connection)  # It remembers their articles, which `best` is likely to need next.
            return {stem: len(matcher.with_stem(stem)) for stem in stems}

    def vocabulary(self, term: Wildcard | Fuzzy, limit: int) -> list[str]:
        with self._database.reading() as connection:
            return vocabulary.matching(connection, term, limit)

    def best(self, weights: Mapping[str, float], within: Query, limit: int) -> list[str]:
        from indexer.stores.sqlite import scoring

        with self._matching(within) as (matcher, keys):
            return scoring.best(matcher, weights, keys, limit, self._statistics(matcher.connection).mean_length)

    def each_best(self, weights: Mapping[str, float], within: Query, limit: int) -> Iterator[str]:
        yield from (first := self.best(weights, within, min(limit, _FIRST_BEST)))
        if len(first) == _FIRST_BEST < limit:
            given = set(first)  # The archive may have changed since.
            yield from (id_ for id_ in self.best(weights, within, limit) if id_ not in given)

    def close(self) -> None:
        self._database.close()
        self.ledger.close()

    def _statistics(self, connection: sqlite3.Connection) -> Statistics:
        if format_of(connection) == 1:
            return Statistics(tables.count(connection), None)
        with decoding():
            articles, length = connection.execute("SELECT articles, length FROM totals").fetchone()
            return Statistics(articles, length / articles if articles else None)

    def _matcher(self, connection: sqlite3.Connection) -> Matcher:
        revision, memory = tables.revision(connection), self._memory
        if memory.revision != revision:
            memory = self._memory = Memory(revision)
        return Matcher(connection, memory)

    @contextlib.contextmanager
    def _matching(self, query: Query, counted: Label | None = None) -> Iterator[tuple[Matcher, Keys]]:
        query = self._expander.expand(query)
        with self._database.reading() as connection:
            formats.check_question(format_of(connection), self.location, query, counted)
            yield (matcher := self._matcher(connection)), matcher.keys(query)

    @contextlib.contextmanager
    def _changing(self) -> Iterator[sqlite3.Connection]:
        self.migrate()
        with self._database.writing() as connection:
            before = connection.total_changes
            yield connection
            if connection.total_changes != before:
                tables.new_revision(connection)
