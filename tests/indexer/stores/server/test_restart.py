"""A real server is killed outright, and comes back with what it has on disk."""

import threading

from indexer.errors import ArchiveError
from indexer.query.tree import Everything
from timeloom import Archive


def test_a_restart_during_an_ingest_loses_and_doubles_nothing(spare_opensearch, write_jsonl, monkeypatch):
    monkeypatch.setattr("indexer.analysis._BATCH_CHARACTERS", 30_000)
    monkeypatch.setattr("indexer.analysis._BATCHES_BEFORE_WORKERS", 10**6)
    monkeypatch.setattr("indexer.stores.server.connection.WORK_SECONDS", 600)  # However busy this machine is.
    ids = [f"{number:04}" for number in range(1500)]
    path = write_jsonl([{"id": id_, "text": f"Report number {id_} from the harbour."} for id_ in ids])
    url, errors = f"{spare_opensearch.url}/news", []

    def restart():
        spare_opensearch.kill()
        for ask in (lambda: reader.search("harbour"), lambda: Archive(url).ingest(path)):
            try:
                ask()
            except ArchiveError as error:
                errors.append(error)
        spare_opensearch.start()

    restarting = threading.Timer(0.02, restart)  # A moment later, so that a request is under way.

    def progress(stage, _):
        if restarting.ident is None and reader.store.known([ids[300]]):
            restarting.start()

    with Archive(url, create=True) as reader, Archive(url) as writer:
        report = writer.ingest(path, progress=progress)
        assert errors, "the ingest ended before the server was killed"
        restarting.join()
        assert "Cannot reach the search server" in str(errors[0])
        assert "connection was refused" in str(errors[1])
        assert (report.stored, report.present, report.renamed) == (len(ids), 0, 0)
        assert reader.store.ids(Everything()) == ids
