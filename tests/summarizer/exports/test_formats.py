import io
import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import docx
import pytest

from indexer.errors import InputError
from summarizer.exports import EXTENSIONS, FORMATS, MEDIA_TYPES, export, formats_for
from summarizer.results.comparison import Comparison, Event, Side
from summarizer.results.names import NameList
from summarizer.results.search import SearchResult
from summarizer.results.timeline import Timeline

MANUAL = (Path(__file__).parents[3] / "docs" / "exports.md").read_text(encoding="utf-8")


def keys(value):
    if isinstance(value, list):
        return {key for item in value for key in keys(item)}
    return {*value, *keys(list(value.values()))} if isinstance(value, dict) else set()


def test_every_format_has_a_media_type_and_an_extension_of_its_own():
    assert set(MEDIA_TYPES) == set(EXTENSIONS) == set(FORMATS)
    assert len(set(EXTENSIONS.values())) == len(FORMATS)


def test_an_unknown_format_is_refused_with_the_choices(timeline):
    with pytest.raises(InputError, match="'pdf' is unknown: choose from text, json, csv, md, html, timelinejs"):
        export(timeline, "pdf")


def test_an_unsuitable_format_is_refused_before_the_file_is_touched(search, tmp_path):
    path = tmp_path / "hits.json"
    path.write_text("kept")
    with pytest.raises(InputError, match=r"needs a timeline or a comparison: choose from text, json, csv, md, html$"):
        search.export("timelinejs", path)
    assert path.read_text() == "kept"


def test_a_file_holds_exactly_what_is_returned(result, tmp_path):
    for format in formats_for(result):
        exported = result.export(format, tmp_path / "result")
        assert (tmp_path / "result").read_bytes() == (exported if format == "docx" else exported.encode())


def test_a_file_that_cannot_be_written_is_named(timeline, tmp_path):
    with pytest.raises(InputError, match=r"Cannot write .*missing.*: No such file"):
        timeline.export("csv", tmp_path / "missing" / "timeline.csv")


def test_json_reads_back_as_the_same_result(results_of, hostile_texts):
    for result in (result for text in hostile_texts for result in results_of(text)):
        data = json.loads(result.export("json"))
        assert data == result.to_dict()
        assert type(result).from_dict(data) == result


def test_no_format_lets_a_control_character_through(results_of):
    text = "a\x1b[2J\x9b\x07\x00\x7f\u202e\u2028\ud800\rz"
    for result in results_of(text):
        for format in set(formats_for(result)) - {"docx"}:
            exported = result.export(format).removeprefix("\ufeff").replace("\r\n", "").replace("\n", "")
            assert exported.isprintable(), format


@pytest.mark.parametrize(
    ("empty", "said"),
    [
        (SearchResult("zebra", 0, []), "No hits."),
        (Timeline("zebra", "hetertls", 0, 0, []), "No articles match."),
        (Timeline("zebra", "hetertls", 1, 1, []), "No dates were found in 1 matching article."),
        (Comparison("d-apmrrw", [Side("zebra", 0, 0, [], [])] * 2, []), "0 matching articles"),
        (NameList("zebra", []), "No names were found."),
    ],
)
def test_an_empty_result_says_so(empty, said):
    exports = {format: empty.export(format) for format in formats_for(empty)}
    assert all(said in exports[format] for format in ("text", "md", "html"))
    assert len(exports["csv"].splitlines()) == 1


def test_tokenised_text_is_exact_as_data_and_mended_for_reading(timeline_of):
    tokenised = "Suez -LRB- AP -RRB- , he said ."
    timeline = timeline_of(text=tokenised)
    assert all(tokenised in timeline.export(format) for format in ("json", "csv"))
    assert all("Suez (AP), he said." in timeline.export(format) for format in ("text", "md", "html", "timelinejs"))


def test_the_manual_names_every_json_key(result):
    assert [key for key in keys(result.to_dict()) if not key[0].isdigit() and f"`{key}`" not in MANUAL] == []


def test_importing_the_package_loads_no_format():
    code = "import sys, summarizer.exports; print({'jinja2', 'wcwidth', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_word_says_which_side_each_report_of_an_event_is_from(comparison, quote):
    other = replace(quote, text="The canal is shut.")
    event = Event("e", "2021-03-23", "Ship stuck", [1, 1], [quote, other], [])
    exported = replace(comparison, shared_events=[event]).export("docx")
    texts = [paragraph.text for paragraph in docx.Document(io.BytesIO(exported)).paragraphs]
    assert texts[texts.index("B:") + 1] == "“The canal is shut.”"
    assert texts.index("Reported by both") < texts.index("A:") < texts.index("B:")
