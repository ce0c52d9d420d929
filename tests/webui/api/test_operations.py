import io
import re
import socket
import time
from pathlib import Path

import jsonschema
import openapi_spec_validator
import pytest

from timeloom import Archive


class Caller:
    """Holds every answer against the description, and notes which operations have succeeded."""

    def __init__(self, visitor):
        self.visitor, self.succeeded = visitor, set()
        self.description = visitor.get("/api/openapi.json").json

    def __call__(self, method, path, **options):
        response = self.visitor.open("/api" + path, method=method, **options)
        rule, _ = self.visitor.application.url_map.bind("localhost").match(response.request.path, method, True)
        described = self.description["paths"][in_braces(rule.rule)][method.lower()]
        assert set(response.request.args) <= {parameter["name"] for parameter in described["parameters"]}
        answer = described["responses"][str(response.status_code) if response.status_code < 400 else "default"]
        schema = answer["content"]["application/json"]["schema"]
        jsonschema.validate(response.json, schema | {"components": self.description["components"]})
        if response.status_code < 400:
            self.succeeded.add(described["operationId"])
        self.status = response.status_code
        return response.json

    def result(self, job):
        deadline = time.monotonic() + 120
        while self("GET", f"/jobs/{job['id']}")["state"] in ("queued", "running") and time.monotonic() < deadline:
            time.sleep(0.1)
        return self("GET", f"/jobs/{job['id']}/result")


def in_braces(rule):
    return re.sub(r"<(\w+)>", r"{\1}", rule)


def test_the_description_is_valid_and_it_and_the_manual_list_exactly_the_routes(visit):
    visitor = visit()
    description = visitor.get("/api/openapi.json").json
    openapi_spec_validator.validate(description)
    rules = [rule for rule in visitor.application.url_map.iter_rules() if rule.rule.startswith("/api/")]
    routes = {(in_braces(rule.rule), method) for rule in rules for method in rule.methods - {"HEAD", "OPTIONS"}}
    assert routes == {(path, method.upper()) for path, methods in description["paths"].items() for method in methods}
    manual = (Path(__file__).parents[3] / "docs/api.md").read_text()
    assert routes == {(path, method) for method, path in re.findall(r"`([A-Z]+) (/api/\S+)`", manual)}


def test_every_operation_answers_as_described(visit, archive):
    call = Caller(visit())
    call("GET", "/openapi.json")
    stored = call("POST", "/demo")["stored"]
    upload = call(
        "POST",
        "/uploads",
        data={"files": (io.BytesIO(b'{"text": "Rain fell.", "source": "Wire"}\n{broken\n'), "more.jsonl")},
    )
    assert call.result(upload)["notices"][0]["place"].startswith("more.jsonl")
    assert call("GET", "/info")["articles"] == stored + 1
    form = {"files": (io.BytesIO(b"Heading,Remark\nHail,Hail fell.\n"), "hail.csv"), "roles": '{"Remark": "text"}'}
    preview = call("POST", "/uploads/preview", data=form | {"language": "en"})
    assert [(article["text"], article["language"]) for article in preview["articles"]] == [("Hail fell.", "en")]
    hail = call.result(call("POST", "/uploads", data={"files": (io.BytesIO(b'{"text": "Hail."}'), "hail.jsonl")}))
    assert call("GET", "/ingests")[0]["id"] == hail["id"]
    assert call("POST", f"/ingests/{hail['id']}/undo") == {"removed": 1, "restored": 0, "kept": 0}

    found = call("GET", "/search?q=miners&limit=2&offset=1&order=oldest")
    assert found == archive.search("miners", limit=2, offset=1, oldest_first=True).to_dict()
    assert len(call("GET", "/search?q=miners&limit=2&format=json")["hits"]) == found["total"]
    assert call("GET", "/facets?q=miners")["source"] == {"Timeloom sample": found["total"]}
    assert sum(call("GET", "/histogram?q=miners")["counts"].values()) == found["total"]
    story = call("GET", "/search?q=miners&match=story&sort=date&drop_terms=drill&drop_articles=sample-mine-01")
    drops = {"drop_terms": "drill", "drop_articles": "sample-mine-01"}
    assert story == archive.search("miners", match="story", sort="date", **drops).to_dict()
    assert call("GET", "/similar?id=sample-mine-01&limit=3") == archive.more_like("sample-mine-01", limit=3).to_dict()
    article = call("GET", "/article?id=sample-mine-01")
    date = article["dates"][0]
    assert (article["text"][date["start"] : date["end"]], date["value"]) == ("Thursday", "2010-08-05")

    first, second = (name["name"] for name in call("GET", "/names?limit=2")["names"])
    assert call("POST", "/merges", json={"name": second, "into": first}) == call("GET", "/merges") == {second: first}
    assert second in call("GET", "/name", query_string={"name": first})["forms"]
    assert call("DELETE", "/merges", query_string={"name": second}) == {}

    counted = call("GET", "/count?q=miners&by=source&per=month&share_of=archive")
    assert counted == archive.count("miners", by="source", per="month", share_of="archive").to_dict()
    merge = {"source": "Wire", "into": "Timeloom sample"}
    assert call("POST", "/source-merges", json=merge) == call("GET", "/source-merges") == {"Wire": "Timeloom sample"}
    assert call("DELETE", "/source-merges?source=wire") == {}

    comparison = call.result(call("POST", "/comparisons", json={"query_a": "miners", "query_b": "canal"}))
    assert [side["query"] for side in comparison["sides"]] == ["miners", "canal"]
    job = call("POST", "/timelines", json={"query": "miners", "dates": 3, "method": "datewise"})
    timeline = call.result(job)
    assert timeline == archive.timeline("miners", dates=3, method="datewise").to_dict()
    assert timeline["story"]["words"] == ["miners"]
    assert call("POST", f"/jobs/{job['id']}/cancel")["state"] == "done"

    saved = call("POST", "/saved", json={"job": job["id"], "title": "The rescue"})
    work = f"/saved/{saved['id']}"
    assert call("GET", work) == timeline | {"title": "The rescue", "saved_id": saved["id"], "version": 1}
    renamed = call("PATCH", work, json={"title": "Renamed"})
    assert call("GET", "/saved") == [renamed] and renamed["title"] == "Renamed"
    call("POST", f"{work}/edit", json={"title": "A clash", "version": 1})
    assert call.status == 409
    offered = call("POST", f"{work}/suggest", json={})[0]
    assert offered in call("POST", f"{work}/edit", json={"take": [offered]})["entries"]
    assert [version["is_refused"] for version in call("GET", f"{work}/history")] == [False, False, True, False]
    assert call("GET", f"{work}/arrived")["arrived"] == len(call("POST", f"{work}/update", json={})["proposed"]) == 0
    copy = call("POST", f"{work}/copy", json={"title": "Again"})
    at_once = call.result(call("POST", "/timelines", json={"query": "miners", "method": "datewise", "save": "Kept"}))
    for saved_id in (saved["id"], copy["saved_id"], at_once["saved_id"]):
        call("DELETE", f"/saved/{saved_id}")
    assert call("GET", "/saved") == []

    paths = call.description["paths"].values()
    assert call.succeeded == {operation["operationId"] for methods in paths for operation in methods.values()}


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        (b"", 400, "not valid"),
        (b"[]", 400, "Expected `object`"),
        (b"{}", 400, "`query`"),
        (b'{"query": "\xff"}', 400, "UTF-8"),
        (b'{"query": "a", "dates": "many"}', 400, "in `dates`"),
        (b'{"query": "a", "dates": 0}', 400, "from 1 to 500"),
        (b'{"query": "a", "dates": 501.0}', 400, "from 1 to 500, not 501"),
        (b'{"query": "a", "dates": 2.5}', 400, "got `float`"),
        (b'{"query": "a", "from": "2010"}', 400, "has no field 'from'"),
        (b'{"query": ' + b"[" * 100_000, 400, "nested too deeply"),
        (b" " * 200_001, 413, "0.2 MB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_body_is_explained(visitor, body, status, words):
    call = Caller(visitor)
    assert words in call("POST", "/timelines", data=body, content_type="application/json")["error"]
    assert call.status == status


def test_a_query_error_gives_its_position(visitor):
    assert Caller(visitor)("GET", "/search?q=oil+(spill")["position"] == 4


def test_an_unfinished_job_has_no_result_and_cannot_be_saved(visit, endless_job):
    call = Caller(visit())
    assert "running" in call("GET", f"/jobs/{endless_job.id}/result")["error"]
    assert call.status == 409
    assert "no timeline or comparison" in call("POST", "/saved", json={"job": endless_job.id, "title": "A"})["error"]
    assert call("POST", f"/jobs/{endless_job.id}/cancel")["state"] == "cancelled"


def test_a_broker_that_is_down_stops_long_work_and_nothing_else(visit, shared_archive):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        broker = f"redis://127.0.0.1:{not_listening.getsockname()[1]}/0"
        with Archive(shared_archive.store.location, broker=broker) as archive:
            visitor = visit(archive)
            answer, page = visitor.post("/api/timelines", json={"query": "canal"}), visitor.page("/timeline?q=canal")
            assert (answer.status_code, page.status) == (503, 503)
            assert "broker" in answer.json["error"] and answer.json["error"] in page.text
            assert visitor.page("/search?q=canal").status == 200
