"""An archive in format 2 must open whole in every later release, on both stores. `version_2.py` made it."""

import json
from pathlib import Path

import pytest

from summarizer.exports import FORMATS
from tests.release.test_stored_format import as_far_as, site_of
from tests.release.version_1 import in_folder, on_server, send
from timeloom import Archive

FOLDER = Path(__file__).parent / "version-2"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))
FOUND = {
    "flooding": "dam-1",
    "Haus": "de",
    '"ingénieure ont"': "fr",
    "elección w/1 municipal": "es",
    "новые мосты": "ru",
    "दिन OR ข้าว OR 決壊": "hi ja th",
    "दान OR ข่าว OR 400": "",
    "barr?ge OR inquirey~": "dam-2 fr",
    "language:en": "dam-1 dam-2 dam-3",
    "author:* desk:courts": "dam-2",
    'source:"Example Wire"': "dam-1 dam-2 dam-3",
    'name:"Anna Berger" event:2021-07-14': "dam-1 de",
    "collection:later collection:flood": "dam-1 dam-2",
}


@pytest.fixture(params=["sqlite", "opensearch"])
def kept(request, tmp_path):
    if request.param == "sqlite":
        location = in_folder(tmp_path, FOLDER)
    else:
        location = on_server(request.getfixturevalue("server_archive_url").rpartition("/")[0], FOLDER)
        send("POST", f"{location}*/_refresh")  # As the writer of this format leaves it.
    with Archive(location) as archive:
        yield archive


def found(archive, query):
    return " ".join(sorted(hit.article_id for hit in archive.search(query).hits))


def test_its_articles_ingests_and_saved_work_are_whole(kept):
    site = site_of(kept)
    for address, expected in EXPECTED.items():
        assert as_far_as(expected, site.get(address).json) == expected, address
    (saved,) = kept.saved.list()
    assert {site.get(f"/saved/{saved.id}?format={format}").status_code for format in FORMATS} == {200}
    assert kept.info().languages == {"en": 3, **dict.fromkeys(["de", "es", "fr", "hi", "ja", "ru", "th"], 1)}


def test_its_index_answers(kept):
    """It holds words as they were split, folded and stemmed then."""
    assert {query: found(kept, query) for query in FOUND} == FOUND
    for hit in kept.search("*", limit=None).hits:
        assert hit.article_id in found(kept, f'"{kept.article(hit.article_id).article.text}"')


def test_its_edits_and_its_ingests_can_be_undone(kept):
    (saved,) = kept.saved.list()
    assert kept.saved.edit(saved.id, undo=True).entries[-1].wording == "The inquiry reports."
    assert not kept.saved.edit(saved.id, restore=1).introduction
    assert str(kept.undo()) == "1 removed, 2 restored, 0 kept"
    assert (found(kept, "400"), found(kept, "author:*")) == ("dam-1", "dam-1")
    assert kept.ingest(FOLDER / "articles.jsonl").present == 9
