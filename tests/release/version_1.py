"""The archive that release 1.0 wrote, restored to a folder or to a server.

Never make `version-1/` anew. Its archive was made from `articles.jsonl`, and `expected.json` is what that release read
back from it. `server.json` is what its `copy` put on OpenSearch 3.5: each index as the server described it, with the
documents as they were sent, since the server keeps only a part of each. `scripts/` is a second archive, made in
the same way, of texts in other scripts.
"""

import json
import shutil
import urllib.request
import uuid
from pathlib import Path

FOLDER = Path(__file__).parent / "version-1"
RECORDS = [json.loads(line) for line in (FOLDER / "articles.jsonl").read_text(encoding="utf-8").splitlines()]
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


def in_folder(parent, kept=FOLDER):
    return str(shutil.copytree(kept / "archive", parent / uuid.uuid4().hex))


def on_server(url, kept=FOLDER):
    name = f"old-{uuid.uuid4().hex}"
    for index_name, index in json.loads((kept / "server.json").read_text(encoding="utf-8")).items():
        index_url, documents = f"{url}/{index_name.replace('news', name)}", index.pop("documents")
        index["aliases"] = {alias.replace("news", name): options for alias, options in index["aliases"].items()}
        send("PUT", index_url, index)
        lines = [line for id_, document in documents.items() for line in ({"create": {"_id": id_}}, document)]
        assert not send("POST", f"{index_url}/_bulk", *lines)["errors"]
    return f"{url}/{name}"


def send(method, url, *lines):
    body = "".join(json.dumps(line) + "\n" for line in lines).encode() or None
    request = urllib.request.Request(url, body, {"content-type": "application/json"}, method=method)
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
        return json.load(response)
