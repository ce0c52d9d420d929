import csv
import io
import json
import shlex
from importlib.metadata import version

import docx
import pytest
from click.testing import CliRunner

from summarizer.exports import FORMATS
from timeloom.cli import main


@pytest.fixture(scope="module", params=["timeline", "comparison"])
def result(request, sample_archive):
    if request.param == "timeline":
        return sample_archive.timeline('"San José" OR miners', start="2010-08", pins=["2010-08-22", "2010-10"], dates=4)
    return sample_archive.compare("mine OR miners", "cave -suez", start="2010-08", sentences=2)


def test_its_command_repeats_a_result(result, sample_archive):
    _, *arguments = shlex.split(result.provenance.command)
    run = CliRunner().invoke(main, [*arguments, "--format", "json", "--archive", sample_archive.store.location])
    assert json.loads(run.stdout) == json.loads(result.export("json"))
    assert (result.provenance.version, result.provenance.range) == (version("timeloom"), ["2010-08", None])
    assert result.provenance.options["device"] == "auto"


@pytest.mark.parametrize("format", FORMATS)
def test_every_export_has_it(result, format):
    exported = result.export(format)
    if format == "docx":
        exported = " ".join(paragraph.text for paragraph in docx.Document(io.BytesIO(exported)).paragraphs)
    elif format == "csv":
        exported = list(csv.DictReader(io.StringIO(exported)))[-1]["provenance"]
    made = result.provenance
    assert all(fact in exported for fact in (made.version, made.weights, made.revision, "from=2010-08"))


@pytest.mark.parametrize(
    "arguments",
    ["search miners --limit=2 --oldest-first", "search miners --all", "names miners --limit=3", "count miners"],
)
def test_the_spreadsheet_of_a_list_has_its_command(arguments, sample_archive):
    run = CliRunner().invoke(main, [*arguments.split(), "--format", "csv", "--archive", sample_archive.store.location])
    (made,) = {row["provenance"] for row in csv.DictReader(io.StringIO(run.stdout))}
    assert made.endswith(f"Command: timeloom {arguments}")
    assert sample_archive.store.revision() in made


def test_it_changes_with_the_articles_and_the_merges(archive, write_jsonl):
    def made():
        return archive.timeline("*", method="datewise").provenance

    archive.ingest(write_jsonl([{"text": "The mayor, Ann Lee, met Anne Lee in the hall.", "published": "2010-01-05"}]))
    first = made()
    archive.merge_names("Anne Lee", "Ann Lee")
    merged = made()
    archive.ingest(write_jsonl([{"text": "The hall burned down in the night.", "published": "2010-02-05"}]))
    assert (first.merges, first.revision) == (None, merged.revision)
    assert merged.merges
    assert (made().articles, made().revision != first.revision) == (2, True)
