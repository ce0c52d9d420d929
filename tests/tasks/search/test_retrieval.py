import datetime
from collections import Counter

import pytest

from indexer.periods import Period
from indexer.query.parser import parse
from summarizer.corpus import Bounds, Focus
from summarizer.results.search import Hit
from tasks.search.retrieval import focus_of, sub_corpus

ARTICLES = [
    {"id": "fall", "published": "2010-08-06", "title": "Collapse", "text": "It rained. The mine fell on Thursday."},
    {"id": "free", "published": "2010-10-13", "text": "The miners left the mine.", "section": "World"},
    {"id": "back", "published": "2011-08-05", "text": "The mine fell on 5 August 2010.", "source": "Timeloom sample"},
    {"id": "past", "text": "The mine opened in 1889."},
    {"id": "ship", "published": "2021-03-24", "title": "Election in Łódź", "text": "Voters chose a mayor."},
]


@pytest.fixture
def small(archive, write_jsonl):
    archive.ingest(write_jsonl(ARTICLES))
    return archive


@pytest.fixture
def large(archive, write_jsonl):
    """1,200 articles of two sentences: three a day in 2010's first 300 days, then one a day in 2011."""
    days = [*range(300)] * 3 + [*range(365, 665)]
    dates = (datetime.date(2010, 1, 1) + datetime.timedelta(day) for day in days)
    records = [{"id": n, "published": str(date), "text": "The mine fell. It rained."} for n, date in enumerate(dates)]
    archive.ingest(write_jsonl(records))
    return archive


def found(archive, query, **options):
    return [hit.article_id for hit in archive.search(query, **options).hits]


def test_hits_come_newest_first_with_the_undated_last_and_in_pages(small):
    assert found(small, "mine") == found(small, "mine", oldest_first=True)[::-1] == ["back", "free", "fall", "past"]
    assert found(small, "mine", limit=2, offset=1) == ["free", "fall"]
    assert (small.search("mine", limit=0).total, small.search("zebra").total) == (4, 0)


def test_a_hit_has_its_article_and_a_marked_snippet(small):
    assert small.search("mines title:collapse").hits == [
        Hit("fall", "Collapse", "2010-08-06", "", "", "The mine fell on Thursday.", "", [[4, 8]], language="en")
    ]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("electio* lodz", ["ship"]),
        ('"mines fell"', ["back", "fall"]),
        ('"lodz voters"', []),
        ("-mine", ["ship"]),
        ('section:world OR source:"TIMELOOM  sample"', ["back", "free"]),
        ("source:timeloom", []),
        ("published:2010", ["free", "fall"]),
        ("-published:-9999..", ["past"]),
        ("event:2010-08-05", ["back", "fall"]),
        ("event:2010-08-06", []),
        ("event:2010-10-13", ["free"]),
        ("event:188X", ["past"]),
        ("event:1889-06", []),
    ],
)
def test_queries_mean_what_the_manual_says(small, query, expected):
    assert found(small, query) == expected


def test_with_no_limit_every_hit_comes_once(large):
    assert sorted(map(int, found(large, "mine", limit=None))) == list(range(1200))


def test_bounds_take_in_a_later_article_that_looks_back(small):
    august = Period.parse("2010-08")
    corpus = sub_corpus(small.store, "mine", Bounds(august, august), 1000)
    assert [indexed.article.id for indexed in corpus.articles] == ["fall", "back"]
    assert (corpus.matched, corpus.notes) == (2, [])
    assert sub_corpus(small.store, "mine", Bounds(end=Period.parse("1900")), 1000).matched == 1


def test_a_capped_sub_corpus_keeps_the_shape_of_the_coverage_and_says_so(large):
    corpus = sub_corpus(large.store, "mine", Bounds(), most_sentences=200)
    dates = [indexed.article.published for indexed in corpus.articles]
    assert dates == sorted(dates)
    assert Counter(date.iso[:4] for date in dates) == {"2010": 75, "2011": 25}
    assert corpus.notes == ["1,200 articles match mine: 100, spread over time, were used."]
    assert sub_corpus(large.store, "mine", Bounds(), most_sentences=200) == corpus
    assert len(sub_corpus(large.store, "mine", Bounds(), most_sentences=10_000).articles) == 1200


def test_the_focus_is_what_a_query_asks_for():
    focus = focus_of(parse('"trapped miners" chil* name:Piñera -gold source:wire'))
    assert focus == Focus(
        phrases=(("trapped", "miners"),), prefixes=("chil",), names=("pinera",), subjects=(("pinera",),)
    )
