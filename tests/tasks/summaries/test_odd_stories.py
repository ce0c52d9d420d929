"""Any query, and any little archive, gives a result or an error that a user can act on."""

import contextlib
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from timeloom import TimeloomError

WORDS = [
    "Brenko", "ferry", "Maribel's", "the", "US", "U.S.", "timeline", "crisis", "June", "2019", "0000", "2008-09", "84",
    "-ferry", "OR", "NOT", "(", ")", '"', "*", "fer*", "?", "title:ferry", "source:Wire", "name:Brenko",
    "published:2021", "東京", "²", "İ", "ß",
]  # fmt: skip
PIECES = [
    "It is.", "?!", "東京で地震があった。", "In 1999.", "on Monday", "dam", "DAM DAM DAM.", "a\n", "2019",
    "The dam burst on 4 March 2019 at dawn.", "He said that the dam would open on 1 May 2031.",
    "The dam holds the most since 10 May.", "The dam is from 44 BC.", "Photo: the dam.",
]  # fmt: skip

queries = st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=4).map(" ".join)


def check_story(archive, query, **options):
    found = archive.search(query, match="story", limit=None)
    assert len({hit.article_id for hit in found.hits}) == found.total
    assert archive.search(query, sort="relevance").total == archive.search(query).total
    timeline = archive.timeline(query, match="story", **options)
    assert timeline.entries or timeline.notes
    for quote in (quote for entry in timeline.entries for quote in entry.sentences):
        assert archive.article(quote.article_id).article.text[quote.start : quote.end] == quote.text


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(queries)
def test_any_query(news_archive, query):
    with contextlib.suppress(TimeloomError):
        check_story(news_archive, query)


@pytest.mark.parametrize("seed", range(30))
def test_any_little_archive(archive, write_jsonl, request, seed):
    chance = random.Random(seed)
    if seed % 3 == 0:
        request.getfixturevalue("no_model")
    records = [
        {
            "id": str(number),
            "title": chance.choice(["", *PIECES]),
            "text": " ".join(chance.choices(PIECES, k=chance.randint(1, 3))),
            "published": chance.choice([None, "2019", "2019-03", "2019-03-05", "2019-03-06"]),
        }
        for number in range(chance.randint(1, 4))
    ]
    archive.ingest(write_jsonl(records))
    for query in ("dam", "the dam burst in 2019", "2019", "東京"):
        precision, pins = chance.choice(["auto", "day", "year"]), chance.choice([(), "2019-03-05", "2019", "1999"])
        check_story(archive, query, precision=precision, pins=pins, sentences=chance.randint(1, 2))
    assert "0" not in [hit.article_id for hit in archive.more_like("0").hits]
