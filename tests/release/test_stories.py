"""Stories and relevance work on what release 1.0 wrote, as it is."""

from tests.release.version_1 import RECORDS


def results(archive):
    return [
        [hit.article_id for hit in archive.search("volcano OR flights", sort="relevance").hits],
        [hit.article_id for hit in archive.search("Iceland's volcano", match="story", limit=None).hits],
        [hit.article_id for hit in archive.more_like("ash-1").hits],
        [(entry.date, entry.id) for entry in archive.timeline("What happened to Iceland's volcano?", dates=9).entries],
    ]


def test_they_need_no_migration_and_are_the_same_after_one(old):
    before = ranked, story, similar, entries = results(old)
    assert {"ash-1", "ash-2"} <= set(ranked) & set(story)
    assert similar[0].startswith("ash")
    assert "2010-04-14" in dict(entries)
    assert old.migrate() == len(RECORDS)
    assert results(old) == before
