import io
import json

import pytest

ARTICLES = json.dumps({"title": "Flood", "text": "The river rose.", "published": "2020-01-01"}) + "\n{broken\n"


def file(name="news.jsonl", content=ARTICLES):
    return io.BytesIO(content.encode()), name


def kept(folder):
    return sorted(path.name for path in folder.rglob("*") if path.is_file() and path.stat().st_size)


def test_an_upload_is_read_reported_and_then_deleted(visit, archive, tmp_path):
    visitor = visit(uploads=tmp_path / "uploads")
    report = visitor.page(visitor.send("/upload", files=[file(), file()], collection=" Floods ").location)
    assert report.texts("dd") == ["1", "1", "0", "2"]
    assert "failed news.jsonl" in report.text
    assert str(tmp_path) not in report.text
    assert visitor.page(report.link("Search the articles")).texts("h1") == ["1 article"]
    assert archive.info().collections == {"Floods": 1}
    assert kept(tmp_path / "uploads") == []


def test_a_waiting_upload_can_be_cancelled(visit, endless_job, tmp_path):
    visitor = visit(uploads=tmp_path / "uploads")
    names = ["../../up.jsonl", "exports/Zürich, 1.csv", "..", "é" * 300 + ".txt"]
    address = visitor.send("/upload", files=list(map(file, names))).location
    assert visitor.get(address).status_code == 202
    assert kept(tmp_path / "uploads") == ["Zürich, 1.csv", "up.jsonl", "upload", "é" * 98 + ".txt"]
    cancelled = visitor.send(address.replace("/upload", "/jobs") + "/cancel", next=address)
    assert visitor.page(cancelled.location).texts("h1") == ["Cancelled"]
    assert kept(tmp_path / "uploads") == []


@pytest.fixture
def short_queue(monkeypatch):
    monkeypatch.setenv("TIMELOOM_MOST_QUEUED", "1")


def test_a_full_queue_refuses_at_once_and_keeps_no_files(short_queue, visit, endless_job, tmp_path):
    visitor = visit(uploads=tmp_path / "uploads")
    assert visitor.send("/upload", files=file("first.jsonl")).status_code == 303
    refused = visitor.send("/upload", files=file("second.jsonl"))
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "10")
    assert "The queue is full" in refused.text
    assert kept(tmp_path / "uploads") == ["first.jsonl"]


@pytest.mark.parametrize(
    ("fields", "status", "words"),
    [
        ({}, 400, "Choose at least one file"),
        ({"files": "x" * 10, "date_order": "sideways"}, 400, "not valid"),
        ({"files": "x" * 300_000, "date_order": "sideways"}, 400, "not valid"),
        ({"files": "x" * 500_001}, 413, "0.5 MB and 1000 files at most"),
    ],
)
def test_a_refused_upload_leaves_nothing(visit, tmp_path, fields, status, words):
    files = {"files": file(content=fields["files"])} if fields else {}
    response = visit(uploads=tmp_path / "uploads", largest_upload=500_000).send("/upload", **fields | files)
    assert response.status_code == status
    assert words in response.text
    assert kept(tmp_path / "uploads") == []
