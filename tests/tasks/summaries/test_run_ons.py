"""An article with no full stops, stored as one sentence, as every release has stored it."""

import pytest

from indexer.analysis import analyse
from indexer.periods import Period
from indexer.records import Article
from indexer.run_ons import LONGEST_SENTENCE
from tests import flood
from timeloom import Archive

TEXT = "and then the flood came up the lane on 4 March 2019 and we heard that the river would rise " * 300 + "again"


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run-ons")
    with Archive(folder / "archive") as filled:
        filled.ingest(flood.write_topic(folder) / "articles.jsonl")
        transcript = analyse(Article(TEXT, "transcript", TEXT, Period.of(2019, 3, 5)), "rules")
        assert transcript.sentences == ((0, len(TEXT)),)
        filled.store.insert([transcript])
        yield filled


def test_alone_it_is_quoted_in_short_pieces(archive):
    entries = archive.timeline("id:transcript", method="datewise").entries
    quotes = [quote for entry in entries for quote in (*entry.sentences, *entry.alternatives)]
    assert quotes and all(quote.text == TEXT[quote.start : quote.end] for quote in quotes)
    assert max(len(text) for quote in quotes for text in (quote.text, quote.title)) <= LONGEST_SENTENCE


def test_datewise_prefers_a_real_sentence(archive):
    entries = archive.timeline("flood", method="datewise", match="exact", pins="2019-03-04").entries
    (quote,) = next(entry.sentences for entry in entries if entry.date == "2019-03-04")
    assert quote.article_id != "transcript"


def test_no_result_holds_it_whole(archive):
    results = [archive.search("lane"), archive.timeline("lane", match="exact"), archive.compare("lane", "cricket")]
    assert all(TEXT[: LONGEST_SENTENCE + 1] not in result.export("json") for result in results)
