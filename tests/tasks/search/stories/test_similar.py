import pytest

from tests.newsroom import FERRY
from timeloom import InputError, NotFoundError


def like(archive, article_id, limit):
    return [hit.article_id for hit in archive.more_like(article_id, limit=limit).hits]


@pytest.mark.parametrize("has_model", [True, False])
def test_the_same_event_comes_first_and_then_its_story(news_archive, request, has_model):
    if not has_model:
        request.getfixturevalue("no_model")
    found = like(news_archive, "sinking", 200)
    assert found[0] == "sinking again"
    assert set(found[: len(FERRY)]) >= FERRY.keys() - {"sinking"}
    assert "sinking" not in found


@pytest.mark.parametrize("limit", [0, 1, 3])
def test_a_limit_takes_the_first(news_archive, limit):
    assert like(news_archive, "death", limit) == like(news_archive, "death", 10)[:limit]


@pytest.mark.parametrize("text", ["Otters frolic.", "?!"])
def test_an_article_that_shares_no_word_is_like_none(archive, write_jsonl, text):
    archive.ingest(write_jsonl([{"id": "alone", "title": "…", "text": text}, {"text": "Walnuts ripen."}]))
    assert like(archive, "alone", 10) == []


def test_a_wrong_id_or_limit_is_named(news_archive):
    with pytest.raises(NotFoundError, match="no article 'nothing'"):
        news_archive.more_like("nothing")
    with pytest.raises(InputError, match="negative"):
        news_archive.more_like("death", limit=-1)
