import json

import pytest
from click.testing import CliRunner

from timeloom.cli import main


@pytest.fixture
def run(archive, write_jsonl):
    texts = ["Muammar Gaddafi ruled Libya.", "Libya buried Moammar Gadhafi.", "Rain fell on Cairo."]
    archive.ingest(write_jsonl([{"text": text} for text in texts]))
    return lambda *arguments: CliRunner().invoke(main, ["names", *arguments, "--archive", archive.store.location])


def listed(result):
    return {name["name"]: name["articles"] for name in json.loads(result.stdout)["names"]}


def test_a_query_may_start_with_a_minus_sign(run):
    assert listed(run("-cairo", "--limit", "1", "--format", "json")) == {"Libya": 2}


def test_merge_and_unmerge(run):
    assert run("--merge", "Moammar Gadhafi", "Muammar Gaddafi").exit_code == 0
    assert listed(run("--format", "json"))["Muammar Gaddafi"] == 2
    assert run("--unmerge", "Moammar Gadhafi").exit_code == 0
    assert listed(run("--format", "json"))["Muammar Gaddafi"] == 1
    assert run("--unmerge", "Moammar Gadhafi").exit_code == 1


def test_a_merge_without_quotes_is_wrong_usage(run):
    result = run("--merge", "Moammar", "Gadhafi", "Gaddafi")
    assert result.exit_code == 2
    assert "needs quotes" in result.stderr


def test_advice_goes_to_stderr(run):
    result = run("name:Libia", "--format", "json")
    assert (result.exit_code, listed(result)) == (0, {})
    assert 'Try name:"Libya"' in result.stderr
