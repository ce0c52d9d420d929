"""Wildcards, which a query keeps and a path expands, also where the shell leaves them alone."""

import os
import sys
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from timeloom.cli import main


@pytest.fixture(autouse=True)
def folder(tmp_path, write_jsonl, monkeypatch):
    write_jsonl([{"text": "The election was held."}], "election [1].jsonl")
    write_jsonl([{"text": "Electioneering began."}], "electioneering.jsonl")
    write_jsonl([{"text": "The river rose."}], "flood.jsonl")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("path", "said"),
    [
        ("electio*", "2 stored"),
        ("fl??d.jsonl", "1 stored"),
        ("election [1].jsonl", "1 stored"),
        ("election [1].*", "1 stored"),
        ("*.csv", "*.csv: no such file"),
    ],
)
def test_a_path_is_expanded(path, said):
    assert said in CliRunner().invoke(main, ["ingest", path]).output


def test_on_windows_a_query_does_not_become_the_names_of_files(monkeypatch, capsys):
    CliRunner().invoke(main, ["ingest", "*.jsonl"])
    monkeypatch.setattr("click.core.os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(sys, "argv", ["timeloom", "search", "electio*"])
    main(standalone_mode=False)
    assert "2 hits" in capsys.readouterr().out
