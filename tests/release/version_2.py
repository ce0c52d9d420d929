"""Makes the archive in `version-2/`, from the two files of articles there.

    python -m tests.release.version_2

Once format 2 is released it must not be made anew: copy this for the next format instead. `expected.json` is what the
API answered, by address. `server.json` is what `copy` put on OpenSearch, in the same form as in `version-1/`.
"""

import json
import shutil
import sqlite3
import tempfile
from contextlib import chdir, closing, contextmanager
from pathlib import Path

from tests.indexer.stores.relay import Relay
from tests.release.test_stored_format import site_of
from tests.release.version_1 import send
from tests.services.opensearch import running
from timeloom import Archive

FOLDER = Path(__file__).parent / "version-2"
SERVERS_OWN_SETTINGS = {"creation_date", "provided_name", "uuid", "version", "replication"}


def fill(archive):
    with chdir(FOLDER):  # The journal keeps the files' names as they are given.
        archive.ingest("articles.jsonl", collection="flood")
        saved = archive.timeline("dam", match="exact", dates=3, method="datewise", save="The Eastport dam").saved_id
        archive.ingest("later.jsonl", collection="later")
    archive.merge_sources("Example Post", "Example Wire")
    archive.merge_names("Anna Berger", "Anna Berger-Holm")
    archive.saved.edit(saved, introduction="How the dam failed.")
    archive.saved.edit(saved, entry="2021-07-14", headline="The dam bursts", note="The toll was corrected.")
    archive.saved.edit(saved, add="2021-12-01", wording="The inquiry reports.", link="https://example.org/report")
    archive.saved.edit(saved, article="de", quote="Gestern besuchte")
    archive.saved.edit(saved, remove="2021-12-01")
    return saved


def answers(archive, saved):
    site = site_of(archive)
    articles = [f"/api/article?id={hit.article_id}" for hit in archive.search("*", limit=None).hits]
    work = [f"/api/saved/{saved}{part}" for part in ("", "?version=1", "/history")]
    addresses = [*articles, *work, "/api/saved", "/api/ingests", "/api/merges", "/api/source-merges"]
    responses = {address: site.get(address) for address in addresses}
    assert {response.status_code for response in responses.values()} == {200}
    return {address: response.json for address, response in responses.items()}


def as_on_a_server(archive):
    """The server keeps only a part of each document, so they are taken from the requests."""
    with contextmanager(running)() as server, closing(Relay(server.port)) as relay:
        archive.copy(f"{relay.url}/news")
        indices = send("GET", f"{server.url}/news*")
    for name, index in indices.items():
        settings = index["settings"]["index"]
        index["settings"]["index"] = {key: settings[key] for key in settings if key not in SERVERS_OWN_SETTINGS}
        paths = {f"/{each}/_bulk" for each in (name, *index["aliases"])}
        index["documents"] = written(request.body for request in relay.requests if request.path.split("?")[0] in paths)
    return indices


def written(bulks):
    documents = {}
    lines = (json.loads(line) for bulk in bulks for line in bulk.splitlines())
    for line in lines:
        ((action, target),) = line.items()
        documents[target["_id"]] = None if action == "delete" else next(lines)
    return {id_: document for id_, document in documents.items() if document}


def keep(name, content):
    (FOLDER / name).write_text(json.dumps(content, ensure_ascii=False, indent=0) + "\n", encoding="utf-8")


def main():
    with tempfile.TemporaryDirectory() as folder:
        with Archive(folder, create=True) as archive:
            keep("expected.json", answers(archive, fill(archive)))
            keep("server.json", as_on_a_server(archive))
        shutil.rmtree(FOLDER / "archive", ignore_errors=True)
        (FOLDER / "archive").mkdir()
        for file in Path(folder).glob("*.sqlite"):
            with closing(sqlite3.connect(file)) as database:
                database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            shutil.copy(file, FOLDER / "archive")


if __name__ == "__main__":
    main()
