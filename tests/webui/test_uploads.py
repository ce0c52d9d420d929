import io
import json
import os
import re
import time

import pytest

from tasks.requests import IngestRequest

ARTICLES = json.dumps({"title": "Flood", "text": "The river rose.", "published": "2020-01-01"}) + "\n{broken\n"
ODD_COLUMNS = "A,B,C,D\n" + "".join(f"{n},Regen {n}.,03/04/2021,x\n" for n in range(200))
FLAG = re.compile(r"--[a-z]")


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


def test_a_files_name_keeps_its_vowel_signs_and_accents(visit, tmp_path):
    names = ["दिन.jsonl", "Zu\u0308rich.jsonl"]
    visit(uploads=tmp_path / "uploads").send("/upload", files=[*map(file, names), file("a<b.jsonl")], preview="1")
    assert kept(tmp_path / "uploads") == sorted([*names, "a_b.jsonl"])


def test_a_preview_stores_nothing_until_it_is_told_how(visit, archive, tmp_path):
    visitor = visit(uploads=tmp_path / "uploads")
    address = visitor.send("/upload", files=file("odd.csv", ODD_COLUMNS), collection="Odd", preview="1").location
    page = visitor.page(address)
    assert page.texts("h1") == ["0 articles to store"]
    assert not FLAG.search(page.text)
    assert str(tmp_path) not in page.text

    choices = {"roles": ['{"B": "text"}', "", '{"C": "published", "D": "ignored"}'], "collection": "Odd"}
    choices |= {"date_order": "day-first", "language": "de"}
    page = visitor.page(visitor.send(address, **choices).location)
    assert page.texts("h1") == ["200 articles to store"]
    assert "3 April 2021 · German" in page.text
    assert archive.info().articles == 0

    reports = {visitor.send(address, store="1", **choices).location for _ in range(2)}
    assert [visitor.page(report).texts("h1") for report in reports] == [["200 articles stored"]]
    article = archive.article(archive.search("regen", limit=1).hits[0].article_id).article
    assert (article.published.iso, article.language, article.collections) == ("2021-04-03", "de", ("Odd",))
    assert "D" not in article.fields
    assert (visitor.page(address).status, kept(tmp_path / "uploads")) == (404, [])


def test_a_preview_is_discarded_when_asked_or_after_a_day(visit, tmp_path):
    visitor = visit(uploads=tmp_path / "uploads")
    visitor.send("/upload", files=file("forgotten.jsonl"), preview="1")
    (folder,) = (tmp_path / "uploads").iterdir()
    os.utime(folder, (0, 0))
    address = visitor.send("/upload", files=file("unwanted.jsonl"), preview="1").location
    assert kept(tmp_path / "uploads") == ["unwanted.jsonl"]
    assert visitor.page(f"{address}?roles=text").status == visitor.page(f"{address}?language=Elvish").status == 400
    visitor.send(address, discard="1")
    assert kept(tmp_path / "uploads") == []


def test_the_report_is_true_and_the_upload_can_be_undone(visit, archive, write_jsonl):
    visitor = visit()
    archive.ingest(write_jsonl([{"text": "Snow fell."}, json.loads(ARTICLES.partition("\n")[0])]))

    def send(form_id):
        unsettled = ODD_COLUMNS.replace("A,B,C", "id,text,date")
        files = [
            file(),
            file("new.jsonl", '{"text": "Hail fell."}'),
            file("dates.csv", unsettled),
            file("x.zip", "PK\3\4"),
        ]
        return visitor.send("/upload", files=files, form_id=form_id).location

    report = visitor.page(address := send("clicked twice"))
    assert send("clicked twice") == address
    figures = {"Stored": "1", "Already here": "1", "Empty": "0", "Failed records": "201", "Failed files": "1"}
    assert dict(zip(report.texts("dt"), report.texts("dd"), strict=True)) == figures
    assert not FLAG.search(report.text)
    assert visitor.page(report.link("Search the articles")).texts("h1") == ["2 articles"]

    undo = visitor.page("/upload").link("news.jsonl, new.jsonl, dates.csv and 1 more") + "/undo"
    assert [visitor.page(visitor.send(undo).location).texts("dd") for _ in range(2)] == [["1", "0", "1"]] * 2
    assert archive.info().articles == 2
    assert "has since been undone" in visitor.page(address).text
    assert visitor.page("/ingests/none").status == 404


def test_a_cancelled_upload_says_what_it_kept(visit, archive, tmp_path, named_pipe):
    """The second file is a pipe that nobody writes to. Before it is enough text for some to be stored."""
    first = tmp_path / "first.jsonl"
    first.write_text("".join(json.dumps({"id": n, "text": "Rain " * 2000}) + "\n" for n in range(600)))
    job = archive.jobs.submit(IngestRequest((str(first), str(named_pipe)), id="cancelled-midway"))
    while not archive.info().articles:
        assert not archive.jobs.get(job.id).state.is_final
        time.sleep(0.1)
    visitor = visit()
    page = visitor.page(visitor.send(f"/jobs/{job.id}/cancel", next=f"/upload/{job.id}").location)
    assert f"Cancelled {archive.info().articles} articles had been stored by then" in page.text


def test_a_waiting_upload_can_be_cancelled(visit, endless_job, tmp_path):
    visitor = visit(uploads=tmp_path / "uploads")
    names = ["../../up.jsonl", "exports/Zürich, 1.csv", "..", "NUL.csv", "control.csv", "é" * 300 + ".txt"]
    address = visitor.send("/upload", files=list(map(file, names))).location
    assert visitor.get(address).status_code == 202
    assert kept(tmp_path / "uploads") == [
        "NUL_.csv",
        "Zürich, 1.csv",
        "control.csv",
        "up.jsonl",
        "upload",
        "é" * 98 + ".txt",
    ]
    cancelled = visitor.send(address.replace("/upload", "/jobs") + "/cancel", next=address)
    assert "Cancelled No article was stored" in visitor.page(cancelled.location).text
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
