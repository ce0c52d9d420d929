"""The example in docs/contributing.md, laid out as its page says, is all that a sixth language needs."""

import re
import sys
from pathlib import Path

import pytest

from indexer import languages
from indexer.languages import for_code, note_on
from indexer.languages.protocol import Fault
from timeloom import Archive

PAGE = Path(__file__).parents[3] / "docs" / "contributing.md"
TEXT = "Gisteren sprak dhr. Visser met Anna de Wit over de verkiezingen in Den Haag. Daarom kwam hij laat."


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for path, content in re.findall(r"```\w+\n# indexer/languages/(\S+)\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL):
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(content, "utf-8")
    monkeypatch.setattr(languages, "__path__", [*languages.__path__, str(tmp_path)])
    for_code.cache_clear()
    yield tmp_path / "dutch"
    for_code.cache_clear()
    del sys.modules["indexer.languages.dutch"]


def test_one_folder_gives_stems_sentences_dates_names_and_cues(folder, tmp_path):
    file = tmp_path / "news.jsonl"
    file.write_text(f'{{"id": "1", "published": "2021-07-15", "language": "nl", "text": "{TEXT}"}}', "utf-8")
    with Archive(tmp_path / "archive") as archive:
        archive.ingest(file)
        assert archive.search("verkiezing event:2021-07-14").total == 1
        assert {name.name for name in archive.names().names} == {"Visser", "Anna de Wit", "Den Haag"}
    dutch = for_code("nl")
    faults = [dutch.cues.faults(TEXT[start:end]) for start, end in dutch.split_sentences(TEXT)]
    assert faults == [Fault(0), Fault.DANGLING]
    assert note_on(dutch) is None


def test_a_missing_table_is_noted(folder):
    (folder / "names.toml").unlink()
    assert note_on(for_code("nl")) == "Dutch is read only in part: Timeloom does not know its names."
    assert for_code("nl").names.find(TEXT, for_code("nl").split_sentences(TEXT), "") == ()


def test_a_misspelt_key_is_refused_with_its_file(folder):
    (folder / "sentences.toml").write_text('abbrevations = "enz"')
    with pytest.raises(ValueError, match=r"sentences\.toml.*abbrevations"):
        for_code("nl").split_sentences(TEXT)
