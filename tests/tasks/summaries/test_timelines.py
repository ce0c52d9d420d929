import random

import pytest

from tasks.summaries import timelines
from timeloom import InputError, ModelError

METHODS = ["hetertls", "datewise"]


@pytest.fixture(params=["story", "exact"])
def match(request):
    return request.param


def dates_of(timeline):
    return [entry.date for entry in timeline.entries]


@pytest.mark.parametrize(
    ("query", "landmarks"),
    [
        ("chile OR miners", {"2010-08-05", "2010-08-22", "2010-10-13"}),
        ('"ever given"', {"2021-03-23", "2021-03-29"}),
    ],
)
def test_the_samples_timelines_have_their_landmarks(sample_archive, query, landmarks):
    assert landmarks <= set(dates_of(sample_archive.timeline(query, dates=8)))


@pytest.mark.parametrize("method", METHODS)
def test_every_sentence_leads_to_its_source_and_stands_once(sample_archive, method, match):
    timeline = sample_archive.timeline("miners", match=match, dates=8, sentences=2, method=method)
    quotes = [quote for entry in timeline.entries for quote in entry.sentences]
    assert len({quote.text for quote in quotes}) == len(quotes) > 8
    for quote in quotes:
        assert sample_archive.article(quote.article_id).article.text[quote.start : quote.end] == quote.text
        assert (quote.date_phrase or "") in quote.text
    assert timeline == sample_archive.timeline("miners", match=match, dates=8, sentences=2, method=method)


def test_entries_are_dated_by_their_own_words_or_their_publication(flood_archive, match):
    for entry in flood_archive.timeline("flood", match=match, dates=20).entries:
        (quote,) = entry.sentences
        assert quote.published >= entry.date
        assert quote.date_phrase or quote.published == entry.date
        assert entry.headline and (entry.headline in quote.text or entry.headline in quote.title)


def test_syndicated_copies_count_once(flood_archive, match):
    assert flood_archive.timeline("flood", match=match).coverage["2019-04-02"] == 1


@pytest.mark.parametrize("method", METHODS)
def test_pins_appear_and_rejects_do_not(flood_archive, method, match):
    timeline = flood_archive.timeline(
        "flood", match=match, dates=4, pins=["2019-06-18", "2019-10"], rejects="2019-03", method=method
    )
    assert [entry.date for entry in timeline.entries if entry.pinned] == ["2019-06-18", "2019-10-22"]
    assert len(timeline.entries) == 4
    assert min(dates_of(timeline)) > "2019-04"


def test_a_pin_with_no_sentence_appears_with_a_note(flood_archive, match):
    timeline = flood_archive.timeline("flood", match=match, dates=3, pins="2019-07-07")
    assert dates_of(timeline).count("2019-07-07") == 1
    assert len(timeline.entries) == 3
    assert timeline.notes == ["No matching article has a sentence for the pinned date 7 July 2019."]


def test_bounds_hold_the_entries(flood_archive, match):
    assert dates_of(flood_archive.timeline("flood", match=match, start="2019-05", end="2019-09", dates=2)) == [
        "2019-05-20",
        "2019-09-09",
    ]


def test_a_coarser_precision_gathers_the_days(flood_archive, match):
    assert dates_of(flood_archive.timeline("flood", match=match, precision="year")) == ["2019", "2020"]


def test_a_history_is_told_in_years(archive, write_jsonl, match):
    text = (
        "The legion founded the town in 44 BC. Monks built an abbey beside the town in 782. "
        "A fire destroyed half of the town in 1666. The railway reached the town on 3 May 1851."
    )
    archive.ingest(write_jsonl([{"title": "The town", "text": text}]))
    assert dates_of(archive.timeline("town", match=match)) == ["-0043", "0782", "1666", "1851"]


def test_the_length_follows_the_material(flood_archive, match):
    assert (
        len(flood_archive.timeline("bridge", match=match).entries)
        < len(flood_archive.timeline("flood", match=match).entries)
        < 10
    )


@pytest.mark.parametrize("method", METHODS)
def test_too_little_material_says_so_and_gives_what_there_is(flood_archive, method, match):
    timeline = flood_archive.timeline("trout", match=match, dates=5, method=method)
    assert dates_of(timeline) == ["2019-10-22"]
    assert timeline.notes == ["The matching articles give only 1 of the 5 dates asked for."]
    assert flood_archive.timeline("zebra", match=match, method=method).notes == ["No article matches zebra."]


def test_a_capped_sub_corpus_says_so(flood_archive, monkeypatch):
    monkeypatch.setattr(timelines, "_MOST_SENTENCES", 20)
    timeline = flood_archive.timeline("flood", match="exact")
    assert timeline.used < timeline.matched == 23
    assert "spread over time" in timeline.notes[0]


@pytest.mark.parametrize("seed", range(12))
def test_odd_little_archives_give_a_timeline_or_a_note(archive, write_jsonl, seed, match):
    chance = random.Random(seed)
    pieces = [
        "It is.",
        "?!",
        "東京で地震があった。",
        "In 1999.",
        "on Monday",
        "The dam burst on 4 March 2019 at dawn.",
        "a\n",
    ]
    days = [None, "2019", "2019-03", "2019-03-05"]
    records = [
        {"text": " ".join(chance.choices(pieces, k=chance.randint(1, 3))), "published": chance.choice(days)}
        for _ in range(chance.randint(1, 3))
    ]
    archive.ingest(write_jsonl(records))
    query = "dam" if match == "story" else "*"
    for method in METHODS:
        for precision in ("auto", "day", "year"):
            timeline = archive.timeline(
                query, match=match, method=method, precision=precision, rejects=chance.choice([(), "2019"])
            )
            assert timeline.entries or timeline.notes


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"start": "2019-02-30"}, "no such day"),
        ({"start": "2020", "end": "2019"}, "ends before it starts"),
        ({"pins": "2019-03-04", "rejects": "2019-03"}, "both pinned and rejected"),
        ({"pins": "2019-03-04", "start": "2020"}, "outside the range"),
        ({"dates": 0}, "from 1 to 500"),
        ({"method": "magic"}, "one of hetertls, datewise"),
    ],
)
def test_a_wrong_option_is_named(flood_archive, options, message):
    with pytest.raises(InputError, match=message):
        flood_archive.timeline("flood", **options)


def test_a_missing_model_says_how_to_get_it_and_datewise_needs_none(flood_archive, monkeypatch, tmp_path):
    monkeypatch.setenv("TIMELOOM_MODEL", str(tmp_path))
    with pytest.raises(ModelError, match="hf download"):
        flood_archive.timeline("flood", match="exact")
    assert "2019-03-04" in dates_of(flood_archive.timeline("flood", match="exact", method="datewise"))
