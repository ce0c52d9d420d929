import bz2
import gzip
import io
import lzma
import random
import subprocess
import sys
import threading
import zipfile
import zlib

import pytest

from indexer.errors import InputError
from indexer.readers import ReadOptions, limits, read
from indexer.records import Trouble
from tests.indexer.readers import made


def zipped(content, names=("folder/export",)):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name in names:
            archive.writestr(name, content)
    return stream.getvalue()


@pytest.mark.posix
def test_folders_are_read_in_order_without_hidden_files_archives_or_loops(tmp_path, read_all):
    for name in "b.json", "a/z.json", ".hidden.json", "store/archive.sqlite", "store/x.json", "c.json":
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(f'{{"text": "{name}"}}')
    (tmp_path / "a" / "loop").symlink_to(tmp_path)
    outcome = read_all(tmp_path)
    assert (outcome.texts, outcome.notices) == (["a/z.json", "b.json", "c.json"], [])


def test_a_missing_path_is_an_error_before_anything_is_read(tmp_path):
    with pytest.raises(InputError, match="gone: no such file"):
        read([tmp_path, tmp_path / "gone"], ReadOptions())


def test_a_pipe(named_pipe, samples, read_all):
    threading.Thread(target=named_pipe.write_bytes, args=[samples["articles.csv"]], daemon=True).start()
    assert len(read_all(named_pipe).articles) == 2


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"%PDF-1.7", "a PDF that is damaged"),
        (random.Random(1).randbytes(2000), "not text"),
        (b"<?xml version='1.0'?><svg/>", "it is XML"),
        (b"x = f(1) + 2\n", "name it .txt"),
        (b"PK\x03\x04 and no more", "damaged"),
    ],
)
def test_an_unknown_file_is_named_with_the_reason(content, reason, read_file):
    [failure] = read_file(content).failures
    assert failure.startswith("export: ") and reason in failure


def test_any_format_may_be_packed(samples, read_file):
    for name, content in samples.items():
        unpacked = read_file(content).articles
        for pack in gzip.compress, zipped, lambda data: gzip.compress(made.tar({"folder/export": data})):
            assert read_file(pack(content)).articles == unpacked != [], name


@pytest.mark.parametrize("pack", [bz2.compress, lzma.compress, lambda data: gzip.compress(zipped(data))])
def test_other_packings(pack, samples, read_file):
    assert len(read_file(pack(samples["articles.xlsx"])).articles) == 2


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda tar: tar[:1024], "cut short"),
        (lambda tar: tar[:1540], "cut short"),
        (lambda tar: gzip.compress(tar, 0)[:1600], "cut short"),
        (lambda tar: tar[:1024] + b"?" * 512 + tar[1536:], "damaged"),
    ],
)
def test_a_spoiled_tar_gives_what_it_holds(spoil, reason, read_file):
    outcome = read_file(spoil(made.tar({"a.json": b'{"text": "One"}', "b.json": b'{"text": "Two"}' + b" " * 300})))
    assert outcome.texts == ["One"] and reason in outcome.failures[-1]


def test_a_cut_gzip_gives_what_it_holds(read_file):
    packed = gzip.compress("".join(f'{{"text": "Story {number}"}}\n' for number in range(3000)).encode())
    outcome = read_file(packed[: len(packed) // 2])
    assert len(outcome.articles) > 1000 and "cut short" in outcome.failures[0]


def test_a_guessed_encoding_is_noted(read_file):
    text = "Буксиры сняли судно с мели в понедельник и движение по каналу возобновилось"
    outcome = read_file(f"id,text\n1,{text}\n".encode("cp1251"))
    assert outcome.texts == [text] and "cp1251" in outcome.notices[0].message


@pytest.mark.parametrize(
    "content",
    [
        gzip.compress(b"text,id\n" + b"A,1\n" * 100_000),
        zipped(b"A" * 40_000, "abcd"),
        zipped(zipped(b"A" * 40_000), "abcd"),
        gzip.compress(made.tar({"a.txt": b"A" * 200_000})),
        b"%PDF-1.4\nstream\n" + zlib.compress(b" " * 200_000),
    ],
    ids=["gzip", "zip", "zips in a zip", "tar", "pdf"],
)
def test_the_limit_on_unpacked_size(content, read_file, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 100_000)
    monkeypatch.setattr(limits, "UNPACKED_RATIO", 10)
    assert "unpacks to more than the limit" in read_file(content).failures[-1]


def test_the_limit_on_layers_of_packing(samples, read_file):
    content = samples["articles.csv"]
    for _ in range(limits.PACKING_DEPTH + 1):
        content = gzip.compress(content)
    assert "packed deeper" in read_file(content).failures[0]


@pytest.mark.parametrize(
    "name",
    [
        "articles.jsonl",
        "newsapi.json",
        "articles.csv",
        "proquest.txt",
        "wiki.xml",
        "page.html",
        "factiva.txt",
        "articles.ris",
        "nitf.xml",
    ],
)
def test_the_limit_on_a_record(name, samples, read_file):
    outcome = read_file(samples[name].replace(b"sandstorm", b"sand " * (limits.RECORD_CHARACTERS // 4)), name)
    assert "limit of 10,000,000 characters" in outcome.failures[0]


@pytest.mark.parametrize(
    ("name", "start", "level", "end"),
    [
        ("a.json", "", "[", ""),
        pytest.param("a.json", "", '{"a":' * 50, "", id="objects"),  # Python 3.14 goes as deep as its stack lets it.
        ("a.xml", "<mediawiki>", "<a>", ""),
        ("a.xml", "<mediawiki><page><revision><text>", "{{a|", "</text></revision></page></mediawiki>"),
        ("a.rss", "<rss>", "<a>", ""),
        ("a.html", "<html>", "<div>", "Text"),
        ("a.md", "Text", "[", ""),
        ("a.rtf", "{\\rtf1 ", "{", "Text"),
        ("a.xml", "<nitf>", "<block>", ""),
        ("a.xml", "<mets>", "<div>", ""),
    ],
)
def test_the_limit_on_nesting(name, start, level, end, read_file):
    [failure] = read_file(start + level * 20_000 + end, name).failures
    assert "nested deeper" in failure


@pytest.mark.parametrize(
    ("start", "unit", "reason"),
    [("title,text", ",", "columns"), ("WARC/1.0\r\n", "a", "headers"), ('{"text": "A"}\n' * 2, "oops\n", "in a row")],
)
def test_other_limits(start, unit, reason, read_file):
    assert reason in read_file(start + unit * 1_500_000, "a.csv").failures[-1]


@pytest.mark.parametrize("name", ["feed.rss", "factiva.xml", "wiki.xml", "nitf.xml", "newsml.xml", "gale.xml"])
def test_xml_entities_are_not_expanded(name, samples, tmp_path, read_file):
    (secret := tmp_path / "secret").write_text("EXPANDED")
    declared = f'<!DOCTYPE x [\n<!ENTITY inner "EXPANDED">\n<!ENTITY outer SYSTEM "{secret.as_uri()}">\n]>\n'
    body = samples[name].decode().rpartition("?>")[2].replace("Monday", "&inner; &outer;")
    outcome = read_file(declared + body)
    assert len(outcome.articles) == 2 and "EXPANDED" not in repr(outcome.articles)


def damaged(content, chance):
    at, size = chance.randrange(len(content)), chance.randrange(1, 60)
    junk = chance.choice([b"", b'"', b"\n\n", b"<", b"{", b"\x00", chance.randbytes(size), content[at : at + size] * 3])
    return content[:at] + junk + (content[at + size :] if chance.random() < 0.8 else b"")


def test_damaged_files_give_articles_or_a_reason(samples, read_file):
    chance = random.Random(9)
    for name, content in samples.items():
        for _ in range(15):
            outcome = read_file(damaged(damaged(content, chance) or content, chance), name)
            assert outcome.articles or outcome.notices
            assert all(notice.message and name in notice.place for notice in outcome.notices)
            assert all(b"\x00" not in f"{article.title}{article.text}".encode() for article in outcome.articles)
            if name.endswith((".txt", ".csv", ".json", ".jsonl", ".ris", ".xml", ".html", ".mbox", ".pdf")):
                assert not any("it is damaged" in failure for failure in outcome.failures)  # It would be our own slip.


def test_an_empty_file_is_counted_as_empty(read_file):
    assert [notice.trouble for notice in read_file(b"\xef\xbb\xbf\n").notices] == [Trouble.EMPTY]


def test_json_lines_loads_no_format_library(tmp_path, samples):
    (path := tmp_path / "a.jsonl").write_bytes(samples["articles.jsonl"])
    script = (
        f"from indexer.readers import *; import sys; list(read([{str(path)!r}], ReadOptions())); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"dateparser", "feedparser", "ftfy", "lxml", "openpyxl", "pyarrow", "pypdfium2", "trafilatura"} & set(
        loaded
    )


def test_a_wiki_names_the_extra_that_it_needs(read_file, monkeypatch):
    monkeypatch.setitem(sys.modules, "mwparserfromhell", None)
    [failure] = read_file("<mediawiki></mediawiki>", "a.xml").failures
    assert "`wiki` extra" in failure


def test_a_zip_is_read_without_the_files_that_its_folder_would_hide(tmp_path, read_all):
    with zipfile.ZipFile(tmp_path / "export.zip", "w") as packed:
        packed.writestr("export/a.json", '{"text": "The bridge reopened."}')
        for name in "export/Thumbs.db", "export/~$story.docx", "export/desktop.ini", "__MACOSX/a.json", ".git/a.json":
            packed.writestr(name, bytes(64))
    outcome = read_all(tmp_path / "export.zip")
    assert (outcome.texts, outcome.notices) == (["The bridge reopened."], [])
