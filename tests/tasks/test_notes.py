import pytest
from click.testing import CliRunner

from timeloom import Archive
from timeloom.cli import main

NOTE = "other articles in the destination have 1 of the ids, so those were changed"


@pytest.fixture
def clashing(archive, tmp_path, write_jsonl):
    """A destination that has another article under the archive's one id."""
    archive.ingest(write_jsonl([{"id": "clash", "text": "Ours."}]))
    with Archive(tmp_path / "other") as other:
        other.ingest(write_jsonl([{"id": "clash", "text": "Theirs."}]))
    return tmp_path / "other"


def test_notes_go_to_their_own_listener(archive, clashing):
    stages, notes = [], []
    archive.copy(clashing, progress=lambda stage, done: stages.append(stage), on_note=notes.append)
    assert notes == [NOTE]
    assert stages and not any(NOTE in stage for stage in stages)


def test_a_program_that_listens_only_to_progress_gets_them_there(archive, clashing):
    heard = []
    archive.copy(clashing, progress=lambda stage, done: heard.append((stage, done)))
    assert (f"Note: {NOTE}", None) in heard


def test_a_command_prints_them_to_stderr(archive, clashing):
    result = CliRunner().invoke(main, ["copy", str(clashing), "--archive", archive.store.location])
    assert (result.stdout, result.stderr) == ("1 copied\n", f"Note: {NOTE}\n")
