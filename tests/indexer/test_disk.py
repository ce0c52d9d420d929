import os
import stat
import subprocess
import sys

import pytest

from indexer.disk import write_whole, writing_whole
from indexer.errors import InputError
from tests.faults import BOUND_BY_MODES, files_of_at_most


@pytest.fixture
def earlier(tmp_path):
    (tmp_path / "hits.csv").write_bytes(b"earlier")
    return tmp_path / "hits.csv"


def test_a_failed_or_interrupted_write_leaves_the_earlier_file_and_nothing_else(earlier):
    with pytest.raises(InputError, match=r"Cannot write .*hits\.csv: File too large"), files_of_at_most(100):
        write_whole(earlier, b"x" * 200)
    with pytest.raises(KeyboardInterrupt), writing_whole(earlier) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert {path: path.read_bytes() for path in earlier.parent.iterdir()} == {earlier: b"earlier"}


@pytest.mark.posix
def test_a_file_keeps_its_mode_and_a_link_its_target(earlier, tmp_path):
    earlier.chmod(0o600)
    (link := tmp_path / "latest.csv").symlink_to(earlier)
    write_whole(link, b"later")
    assert (link.is_symlink(), earlier.read_bytes(), stat.S_IMODE(earlier.stat().st_mode)) == (True, b"later", 0o600)


@pytest.mark.posix
def test_a_stream_is_written_to_and_not_replaced(earlier):
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as pipe, os.fdopen(writing, "wb"), earlier.open("rb") as held:
        write_whole(f"/dev/fd/{writing}", b"piped")
        write_whole(f"/dev/fd/{held.fileno()}", b"later")
        assert (pipe.read(5), held.read()) == (b"piped", b"later")


@pytest.mark.posix
def test_a_protected_file_is_refused_and_one_in_a_protected_folder_is_written(earlier, tmp_path):
    def write():
        script = "import sys; from indexer.disk import write_whole; write_whole(sys.argv[1], b'later')"
        return subprocess.run([*BOUND_BY_MODES, sys.executable, "-c", script, earlier], capture_output=True).stderr

    earlier.chmod(0o444)
    assert (b"Permission denied" in write(), earlier.read_bytes()) == (True, b"earlier")
    earlier.chmod(0o644)
    tmp_path.chmod(0o555)
    assert (write(), earlier.read_bytes()) == (b"", b"later")
