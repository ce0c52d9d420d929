"""From format 1 to format 2, by way of a second index.

The old index is closed to writes, and stays the archive while its articles are copied. One atomic request then moves
the alias and deletes it. A migration that was killed skips what it had copied.
"""

from indexer.errors import ArchiveError
from indexer.stores import formats
from indexer.stores.batches import batches
from indexer.stores.protocol import OnProgress
from indexer.stores.server import documents
from indexer.stores.server.connection import Connection
from indexer.stores.server.index import Index, Json, Write, document_id

_BATCH = 500
_ROOM_TO_MERGE = 1.5  # An index that is being written takes more disk than it will in the end.
_EVERYTHING: Json = {"match_all": {}}


def migrate(connection: Connection, on_progress: OnProgress) -> None:
    archive = documents.articles_index(connection)
    old_name, version = archive.describe()
    if version > 1:
        return
    try:
        _Migration(connection, old_name).run(on_progress)
    except ArchiveError:
        if archive.version == 1:  # Otherwise another process finished first, which is why a request failed.
            raise


class _Migration:
    """It writes through an alias that the switch removes, so a slower rival cannot write to the finished archive."""

    def __init__(self, connection: Connection, old_name: str) -> None:
        self._ask, self._address = connection.ask, connection.address
        self._old = documents.articles_index(connection, old_name)
        self._new = documents.articles_index(connection, f"{self._address.name}.migrating")

    def run(self, on_progress: OnProgress) -> None:
        has_begun = self._ask("indices.exists_alias", name=self._new.alias)
        old = self._ask("indices.get", index=self._old.alias, flat_settings=True)[self._old.alias]
        if has_begun and old["settings"].get("index.blocks.write") != "true":
            # Someone has opened the old index to writes again, so what was copied may be out of date.
            self._ask("indices.delete", index=self._new.name)
            has_begun = False
        self._check_space(has_begun)
        self._ask("indices.add_block", index=self._old.alias, block="write")
        self._new.open(create=True, shards=old["settings"]["index.number_of_shards"])
        self._copy(on_progress)
        self._switch(old["aliases"])

    def _check_space(self, has_begun: bool) -> None:
        needed = int(_ROOM_TO_MERGE * self._size(self._old)) - (self._size(self._new) if has_begun else 0)
        free = self._ask("cluster.stats", filter_path="nodes.fs,error,status")["nodes"]["fs"]["available_in_bytes"]
        formats.check_space(needed, free, str(self._address))

    def _size(self, index: Index) -> int:
        totals = self._ask("indices.stats", index=index.alias, metric="store")["_all"]["total"]
        return totals.get("store", {}).get("size_in_bytes", 0)  # An index whose shards are starting has none.

    def _copy(self, on_progress: OnProgress) -> None:
        total, done = _count(self._old), 0
        hits = self._old.scan({"query": _EVERYTHING, "sort": documents.ORDER, "_source": documents.KEPT}, page=_BATCH)
        for batch in batches((hit["_source"] for hit in hits), _BATCH):
            sources = {document_id(source["id"]): source for source in batch}
            copied = self._new.get(sources, ["id"], for_work=True)
            self._new.write([Write("create", id_, _upgraded(sources[id_])) for id_ in sources if id_ not in copied])
            done += len(batch)
            on_progress(min(1.0, done / total))
        if _count(self._new) != _count(self._old):
            raise ArchiveError(
                f"{self._address} changed while it was migrated, and stays in format 1:"
                f" delete the index {self._new.name}, and run `timeloom migrate` again"
            )

    def _switch(self, aliases: Json) -> None:
        new = {"index": self._new.name}
        actions = [
            {"remove": new | {"alias": self._new.alias}},
            *({"add": new | {"alias": alias} | options} for alias, options in aliases.items()),
            {"remove_index": {"index": self._old.alias}},
        ]
        self._ask("indices.update_aliases", body={"actions": actions})


def _upgraded(source: Json) -> Json:
    """The article itself stays byte for byte, so a process of release 1.0 that is still running can read it."""
    return documents.to_document(documents.from_document(source)) | {"packed": source["packed"]}


def _count(index: Index) -> int:
    index.refresh()
    return index.count(_EVERYTHING)
