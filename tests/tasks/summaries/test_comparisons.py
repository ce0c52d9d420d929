import json
import os
import subprocess
import sys

import pytest
import torch

from indexer.errors import InputError, ModelError
from summarizer.results.comparison import Comparison

REPORTS = [
    ("2010-01-05", "Weather", "A flood closed the bridge and the main road into the valley. The market stayed open."),
    ("2010-02-09", "Weather", "A flood swept away two barns and a herd of cattle near the river."),
    ("2010-03-14", "Weather", "A drought has dried the wells and ruined the barley on the plain."),
    ("2010-04-20", "Farming", "A drought forced the farmers to sell their sheep at low prices."),
    (
        "2010-05-25",
        "Farming",
        "A flood filled the cellars of the old town during the night. A drought emptied the reservoir in the hills"
        " above the town. The council blamed both the flood and the drought on the changing climate.",
    ),
]
HISTORIES = {
    "Rome": "The city grew on seven hills. In 390 BC, an army of Gauls sacked the city and its temples."
    " On 15 March 44 BC, a group of senators killed the dictator in the city.",
    "Chicago": "In 1871, a great fire destroyed thousands of wooden buildings in the city."
    " In 1893, the city held a fair that drew millions of visitors.",
}


@pytest.fixture
def news(archive, write_jsonl):
    fields = ("published", "section", "text")
    records = [{"id": f"r{number}", **dict(zip(fields, report, strict=True))} for number, report in enumerate(REPORTS)]
    archive.ingest(write_jsonl(records), collection="news")
    return archive


def texts(side):
    return [quote.text for entry in side.entries for quote in entry.sentences]


def sources(side):
    return {quote.article_id for entry in side.entries for quote in entry.sentences}


@pytest.mark.parametrize("method", ["d-apmrrw", "d-apmrrw-plain"])
def test_every_sentence_leads_back_to_its_source(news, method):
    comparison = news.compare("flood", "drought", sentences=2, method=method)
    assert comparison.method == method
    assert Comparison.from_dict(json.loads(json.dumps(comparison.to_dict()))) == comparison
    for side in comparison.sides:
        assert (side.matched, side.used, len(texts(side))) == (3, 3, 2)
        assert [entry.date for entry in side.entries] == sorted(entry.date for entry in side.entries)
        for entry in side.entries:
            (quote,) = entry.sentences
            assert news.article(quote.article_id).article.text[quote.start : quote.end] == quote.text
            assert (entry.date, entry.articles, entry.article_ids) == (quote.published, 1, [quote.article_id])
            assert entry.headline.startswith(quote.text[:20])
        assert len({entry.id for entry in side.entries}) == 2


def test_a_shared_article_gives_each_side_the_sentences_that_hold_its_terms(news):
    comparison = news.compare("flood", "drought")
    floods, droughts = map(texts, comparison.sides)
    assert comparison.overlap == 1
    assert any("Both queries match 1 article." in note for note in comparison.notes)
    assert [text[:7] for text in floods] == ["A flood"] * 3
    assert [text[:9] for text in droughts] == ["A drought"] * 3


def test_sentences_that_hold_all_the_terms_come_first(archive, write_jsonl):
    reports = [
        "The economy of Spain shrank as its banks and builders failed. China sent a trade mission to the country.",
        "The economy of China grew faster than the planners had hoped.",
        "The economy of Italy shrank as its banks and builders failed. China bought one of the ports there.",
        "A drought dried the wells and ruined the barley on the plain.",
    ]
    archive.ingest(write_jsonl({"text": text, "published": f"2010-0{n + 1}-01"} for n, text in enumerate(reports)))
    assert texts(archive.compare("china economy", "drought", sentences=1).sides[0]) == [reports[1]]
    assert len(texts(archive.compare("china economy", "drought", sentences=3).sides[0])) == 3


def test_a_part_is_compared_with_the_rest(news):
    assert list(map(sources, news.compare("section:Farming", "*").sides)) == [{"r3", "r4"}, {"r0", "r1", "r2"}]


def test_a_shared_article_that_no_term_decides_is_left_out(news):
    sides = news.compare("section:Weather", "published:2010-03..2010-12").sides
    assert list(map(sources, sides)) == [{"r0", "r1"}, {"r3", "r4"}]


def test_entries_for_names_hold_the_names(archive, write_jsonl):
    reports = [
        "The summit opened in the rain on the coast. Chancellor Angela Merkel asked the banks to share the losses.",
        "President Barack Obama signed a law on health insurance. The hospitals welcomed the law with relief.",
        "At the talks, Angela Merkel defended the euro and its rules. Later Barack Obama toured a car factory nearby.",
    ]
    archive.ingest(write_jsonl({"text": text, "published": f"2010-0{n + 1}-01"} for n, text in enumerate(reports)))
    merkel, obama = map(texts, archive.compare('name:"Angela Merkel"', 'name:"Barack Obama"').sides)
    assert ["Merkel" in text for text in merkel] == ["Obama" in text for text in obama] == [True, True]


@pytest.mark.parametrize("method", ["d-apmrrw", "d-apmrrw-plain"])
def test_undated_histories_of_different_eras(archive, write_jsonl, method):
    archive.ingest(write_jsonl({"title": title, "text": text} for title, text in HISTORIES.items()))
    comparison = archive.compare("title:Rome", "title:Chicago", method=method)
    assert [[entry.date for entry in side.entries] for side in comparison.sides] == [
        ["-0389", "-0043-03-15"],
        ["1871", "1893"],
    ]
    assert any("different eras" in note and "390 BC to 44 BC" in note for note in comparison.notes)


def test_the_range_bounds_the_entries(news):
    sides = news.compare("flood", "drought", start="2010-02", end="2010-03").sides
    assert [[entry.date for entry in side.entries] for side in sides] == [["2010-02-09"], ["2010-03-14"]]


def test_a_capped_side_says_so(archive, write_jsonl, monkeypatch):
    monkeypatch.setattr("tasks.summaries.comparisons.MOST_SENTENCES", 50)
    floods = [
        {"text": f"A flood closed {n} roads in the valley.", "published": f"{1700 + n}-01-01"} for n in range(250)
    ]
    archive.ingest(write_jsonl([*floods, {"text": "A drought dried the wells.", "published": "1800-01-01"}]))
    comparison = archive.compare("flood", "drought")
    assert [(side.matched, side.used) for side in comparison.sides] == [(250, 50), (1, 1)]
    assert "250 articles match flood: 50, spread over time, were used." in comparison.notes


def test_sentences_with_nothing_but_the_query_in_them(archive, write_jsonl):
    archive.ingest(write_jsonl({"text": text, "published": "2010-01-01"} for text in ("A flood.", "A drought.")))
    assert list(map(texts, archive.compare("flood", "drought").sides)) == [["A flood."], ["A drought."]]


@pytest.mark.parametrize(
    ("a", "b", "options", "message"),
    [
        ("flood", "volcano", {}, "No article matches volcano, so that side is empty"),
        ("flood", "drought", {"end": "2010-02"}, "No article matches drought in that range of dates"),
        ("flood", "floods", {}, "identical"),
        ("flood drought", "drought flood", {}, "identical"),
        ("collection:news", "*", {}, "identical"),
        ("cellars", "cellars night", {}, "The side cellars is empty: all that it says belongs to cellars night"),
    ],
)
def test_sides_that_cannot_be_compared(news, a, b, options, message):
    with pytest.raises(InputError, match=message):
        news.compare(a, b, **options)


def test_a_side_with_no_dates(news, write_jsonl):
    news.ingest(write_jsonl([{"text": "A volcano stands over the town."}], "undated.jsonl"))
    with pytest.raises(InputError, match="The side volcano is empty: its articles have no publication dates"):
        news.compare("flood", "volcano")
    assert "Left out of volcano OR drought, for want of any date: 1 article." in (
        news.compare("flood", "volcano OR drought").notes
    )


@pytest.mark.skipif(torch.cuda.is_available(), reason="needs a machine with no GPU")
def test_a_missing_gpu_is_an_error(news):
    with pytest.raises(ModelError, match="--device cuda cannot be used"):
        news.compare("flood", "drought", device="cuda")


def test_the_command_gives_the_same_result_in_another_process(sample_archive):
    queries = ["mine OR miners", "cave"]
    command = [sys.executable, "-m", "timeloom", "compare", *queries, "--format", "json", "--archive"]
    environment = os.environ | {"PYTHONHASHSEED": "1", "OMP_NUM_THREADS": "1"}
    printed = subprocess.check_output([*command, sample_archive.store.location], env=environment)
    assert Comparison.from_dict(json.loads(printed)) == sample_archive.compare(*queries)
