import pytest

from tasks.search.stories.abridging import abridged

SENTENCES = [
    "The ferry sank on Monday near Norway.",
    "Rescuers searched all night.",
    "The ship was built in 1987 in Finland.",
    "It failed an inspection on 3 May in Sweden.",
    "Passengers had complained.",
    "Its doors were repaired in April.",
    "It sailed again on 12 May.",
]


@pytest.fixture
def whole(archive, write_jsonl):
    archive.ingest(write_jsonl([{"id": "ferry", "published": "2019-06-04", "text": " ".join(SENTENCES)}]))
    return archive.article("ferry")


def test_it_keeps_the_opening_and_as_many_sentences_that_name_a_day_or_a_month(whole):
    short = abridged(whole, 2)
    assert [short.article.text[start:end] for start, end in short.sentences] == [SENTENCES[n] for n in (0, 1, 3, 5)]
    assert [mention.period.iso for mention in short.dates] == ["2019-06-03", "2019-05-03", "2019-04"]
    assert [mention.name for mention in short.names] == ["Norway"]
    assert short.article == whole.article


def test_a_short_article_stays_whole(whole):
    assert abridged(whole, len(SENTENCES)) == whole
