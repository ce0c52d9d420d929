"""Release 1.0 made other words of most scripts. Its index answers as it did, and a migration indexes those anew."""

import pytest

from tests.release import version_1
from timeloom import Archive

FOLDER = version_1.FOLDER / "scripts"
# A query, what release 1.0 found for it, and what is right.
CASES = [
    ("दिन", "day gift", "day"),
    ("दिल्ली", "day", "day"),
    ("मंदि*", "gift", "gift"),
    ("мой", "mine my", "my"),
    ("かぎ", "key oyster", "key"),
    ("서울", "", "seoul"),
    ("서울에서", "seoul", "seoul"),
    ("islands -Hawaiʻi", "plain", ""),
    ("Hawaii", "plain", "okina plain"),
    ("source:Новый", "my", "my"),
    ("Haus", "", ""),
]


@pytest.fixture(params=["sqlite", "opensearch"])
def location(request, tmp_path):
    if request.param == "sqlite":
        return version_1.in_folder(tmp_path, FOLDER)
    return version_1.on_server(request.getfixturevalue("server_archive_url").rpartition("/")[0], FOLDER)


def found(archive, query):
    return " ".join(sorted(hit.article_id for hit in archive.search(query).hits))


def test_queries_answer_as_they_did_and_rightly_after_a_migration(location):
    with Archive(location) as archive:
        assert [found(archive, query) for query, _, _ in CASES] == [before for _, before, _ in CASES]
        assert found(archive, "=दिल्ली w/1 बारिश") == "day"
        assert "timeloom migrate" in archive.search("दिन").notes[0] and not archive.search("islands").notes
        archive.migrate()
        assert [found(archive, query) for query, _, _ in CASES] == [after for _, _, after in CASES]
        assert found(archive, "द?न") == "day gift" and found(archive, "द") == ""
        assert not archive.search("दिन").notes
        archive.reindex()
        assert found(archive, "Haus language:german") == "houses"
