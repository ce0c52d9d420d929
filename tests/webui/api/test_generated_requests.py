"""Schemathesis makes requests from the description, valid and not, and holds each answer against it."""

import os
import re

import schemathesis
from schemathesis.engine import events, from_schema

from tasks.demo import load_sample
from tasks.requests import TimelineRequest

# No schema can say which queries and dates are valid, but it must not offer a field or a choice that is refused.
REFUSED_FOR_ITS_SHAPE = re.compile(r"is not valid\.|body has no field|must be one of|must be from|The format ")
SETTINGS = {
    "seed": 0,
    # Every boundary of every parameter is tried, and then this many random requests of each operation.
    "generation": {"max-examples": int(os.environ.get("API_EXAMPLES", 2)), "database": "none", "no-shrink": True},
    "phases": {"examples": {"enabled": False}, "stateful": {"enabled": False}},
    "checks": {"positive_data_acceptance": {"enabled": False}},
    "analysis": {"constants": {"enabled": False}},
    "suppress-health-check": ["all"],
    "continue-on-failure": True,
}


def with_examples(description, examples):
    for operations in description["paths"].values():
        for parameter in (parameter for operation in operations.values() for parameter in operation["parameters"]):
            if parameter["name"] in examples:
                parameter["schema"]["examples"] = [examples[parameter["name"]]]
    return description


def faults_in(recorder):
    for case_id, node in recorder.cases.items():
        case, answer = node.value, recorder.find_response(case_id=case_id)
        failed = [check for check in recorder.checks.get(case_id, ()) if check.failure_info]
        if any(not str(value).strip() for value in (case.query or {}).values()):  # It counts as left out.
            failed = [check for check in failed if check.name != "negative_data_rejection"]
        found = [str(check.failure_info.failure) for check in failed]
        is_refused = answer and answer.status_code == 400 and REFUSED_FOR_ITS_SHAPE.search(answer.text)
        if is_refused and case.meta.generation.mode.is_positive:
            found.append(answer.text)
        yield from (f"{case.method} {case.formatted_path} {case.query} {case.body}: {fault}" for fault in found)


def try_each(schema):
    """Gives the operations that were tried."""
    faults, tried = [], set()
    for event in from_schema(schema).execute():
        if isinstance(event, events.ScenarioFinished) and event.recorder.interactions:
            tried.add(event.recorder.label)
            faults += faults_in(event.recorder)
        elif isinstance(event, events.NonFatalError):
            faults.append(f"{event.label}: {event.value!r}")
    assert not faults, "\n".join(faults)
    return tried


def test_every_operation_keeps_to_its_description(visit, archive, tmp_path, monkeypatch, no_model):
    monkeypatch.chdir(tmp_path)
    load_sample(archive)
    job = archive.jobs.finish(TimelineRequest("canal", dates=2, match="exact", method="datewise", save="The canal"))
    # With ids of its own making, hardly any request would get past a 404.
    ids = {"path.job_id": job.id, "path.saved_id": job.result.saved_id}
    settings = SETTINGS | {"operations": [{"include-path-regex": "_id}", "parameters": ids}]}
    visitor = visit()
    description = with_examples(visitor.get("/api/openapi.json").json, {"q": "canal", "id": "sample-mine-01"})
    schema = schemathesis.openapi.from_dict(description, config=schemathesis.Config.from_dict(settings))
    schema.app = visitor.application

    tried = try_each(schema.exclude(method="DELETE"))
    assert archive.saved.show(job.result.saved_id).version > 1
    tried |= try_each(schema.include(method="DELETE"))  # Last, since they take away what the others work on.
    assert job.result.saved_id not in [work.id for work in archive.saved.list()]
    assert tried == {f"{method.upper()} {path}" for path, methods in description["paths"].items() for method in methods}
