"""Output that finds no room, and arguments and texts that are not fit for a terminal."""

import io
import os
import subprocess
import sys
from pathlib import Path

import click
import pytest

from indexer.records import Article
from tests.faults import files_of_at_most
from tests.indexer.stores.made_up import ingest
from tests.release.interface import commands
from timeloom import Archive
from timeloom.cli import main

TIMELOOM = [sys.executable, "-m", "timeloom"]
ESCAPES = "\x1b]0;title\x07\x9b2J\u202e"
NOT_UTF_8 = "caf\udce9"
needs_dev_full = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")


def is_harmless(result):
    return not {*"\x1b\x07\x9b\u202e"} & {*result.output}


@pytest.mark.parametrize("unbuffered", ["1", ""])
def test_half_of_the_output_is_an_error(desk, tmp_path, unbuffered):
    environment = os.environ | {"PYTHONUNBUFFERED": unbuffered}
    with (tmp_path / "hits").open("wb") as file, files_of_at_most(1000):
        ended = subprocess.run([*TIMELOOM, *desk.exports[0]], stdout=file, stderr=subprocess.PIPE, env=environment)
    assert (ended.returncode, ended.stderr) == (1, b"Error: Cannot write the output: File too large\n")


@needs_dev_full
def test_every_command_says_that_the_disk_is_full(desk, monkeypatch, capsys):
    as_json = [[*arguments, "--format", "json"] for arguments in (desk.exports[0], *desk.reports)]
    writing = [["ingest", desk.articles], ["migrate"], ["remove", "zebra"], ["--help"], ["search", "--help"]]
    for arguments in (*desk.exports, *desk.reports, *as_json, *writing):
        with Path("/dev/full").open("w") as full, monkeypatch.context() as patch, pytest.raises(SystemExit, match="1"):
            patch.setattr(sys, "stdout", full)
            main(arguments)
        assert capsys.readouterr().err.endswith(": disk full\n"), arguments
    assert desk.run("names", "--output", "/dev/full").stderr == "Error: Cannot write /dev/full: disk full\n"


@needs_dev_full
def test_a_note_that_finds_no_room_stops_nothing(desk):
    with Path("/dev/full").open("w") as full:
        ended = subprocess.run([*TIMELOOM, "undo", "--yes"], stdout=subprocess.PIPE, stderr=full)
    assert (ended.returncode, ended.stdout) == (0, b"23 removed, 0 restored, 0 kept\n")


def test_on_windows_redirected_output_keeps_every_letter(desk, write_jsonl, monkeypatch):
    desk.run("ingest", write_jsonl([{"text": "Wałęsa spoke in Gdańsk."}]))
    monkeypatch.setattr("timeloom.cli.streams._IS_WINDOWS", True)
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(file := io.BytesIO(), "cp1252"))
    main(["search", "gdansk"], standalone_mode=False)
    assert "Wałęsa".encode() in file.getvalue()


def test_no_output_file_is_lost_to_a_later_one_that_finds_no_room(desk, tmp_path):
    (earlier := tmp_path / "earlier").write_text("Kept")
    for arguments in desk.exports:
        with files_of_at_most(10):
            result = desk.run(*arguments, "--output", earlier)
        assert result.stderr.endswith(f"Cannot write {earlier}: File too large\n"), arguments
        assert (result.exit_code, earlier.read_text()) == (1, "Kept")


@pytest.mark.posix
def test_no_error_passes_an_escape_code_on(desk):
    mistakes = [
        ["info", "--archive", ESCAPES],
        ["info", ESCAPES],
        ["ingest", ESCAPES],
        ["compare", "flood", f"zebra{ESCAPES}"],
        ["names", "--unmerge", ESCAPES],
        ["names", "--output", f"{ESCAPES}/file"],
        ["saved", "suggest", desk.saved_id, "--take", ESCAPES],
        ["search", f"({ESCAPES}"],
        [f"--{ESCAPES}"],
    ]
    for arguments in mistakes:
        result = desk.run(*arguments)
        assert (result.exit_code > 0, is_harmless(result)) == (True, True), arguments


@pytest.mark.posix
def test_no_result_passes_an_escape_code_on(desk, write_jsonl):
    text = f"The flood {ESCAPES} reached the town of Newark on 9 March 2019, the mayor said."
    with Archive(desk.folder) as archive:  # Past the readers, which would clean it.
        ingest(archive.store, Article(text, ESCAPES, f"Flood {ESCAPES}", source=ESCAPES, section=ESCAPES))
    desk.run("ingest", write_jsonl([{"text": "Rain."}], ESCAPES + ".jsonl"))
    formats = [[*desk.exports[0], "--format", format] for format in ("json", "csv", "md", "html")]
    as_json = [[*arguments, "--format", "json"] for arguments in desk.reports]
    for arguments in (*desk.exports, *desk.reports, *formats, *as_json, ["undo", "--yes"]):
        result = desk.run(*arguments)
        assert (result.exit_code, is_harmless(result)) == (0, True), arguments


@pytest.mark.posix
def test_no_logged_line_passes_an_escape_code_on(desk):
    (desk.folder / "ledger.sqlite").unlink()
    folder = desk.folder.rename(desk.folder.with_name(ESCAPES))
    logged = subprocess.run([*TIMELOOM, "info", "--archive", folder], capture_output=True, check=True).stderr
    assert (b"ledger.sqlite is missing" in logged, b"\x1b" in logged) == (True, False)


@pytest.mark.posix
def test_every_argument_of_text_must_be_utf_8(desk):
    asked = 0
    inner = {f"saved {name}": command for name, command in commands()["saved"].commands.items()}
    for name, command in (commands() | inner).items():
        for option in command.params:
            is_text = option.type.name == "text" and option.name not in ("paths", "location", "destination", "archives")
            if is_text:
                flag = option.opts[:1] if isinstance(option, click.Option) else []
                arguments = [found for found in command.params if isinstance(found, click.Argument)]
                values = [NOT_UTF_8] * (option.nargs if flag else len(arguments))
                result = desk.run(*name.split(), *flag, *values)
                assert "is not UTF-8: character 4 is the byte 0xe9" in result.stderr, (name, option.name)
                asked += 1
    assert asked > 50


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_file_may_have_any_name(desk, write_jsonl, tmp_path):
    at = ["--archive", tmp_path / NOT_UTF_8]
    assert desk.run("copy", at[1]).exit_code == 0
    odd_file = write_jsonl([{"text": "Rain fell."}], f"{NOT_UTF_8}.jsonl")
    output = ["--output", tmp_path / f"{NOT_UTF_8}.txt"]
    as_json = [[*arguments, "--format", "json"] for arguments in desk.reports]
    for arguments in (["ingest", odd_file], *desk.reports, *as_json, [*desk.exports[3], *output], ["migrate"]):
        assert desk.run(*arguments, *at).exit_code == 0, arguments
    for url in (f"http://127.0.0.1:1/{NOT_UTF_8}", f"http://127.0.0.1:1/{NOT_UTF_8}/news"):
        assert desk.run("info", "--archive", url).exit_code == 1
    assert desk.run("info", "--archive", f"http://{NOT_UTF_8}:{NOT_UTF_8}@127.0.0.1:1/news").exit_code == 1
