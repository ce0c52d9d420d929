import pytest

from indexer.periods import Period
from indexer.query.parser import parse
from indexer.query.tree import Clock, Everything
from tasks.requests import bounds
from tasks.search.facets import Facets, without_strays


@pytest.fixture
def holding(archive, write_jsonl):
    def fill(*articles):
        archive.ingest(write_jsonl(articles))
        return Facets(archive.store)

    return fill


def report(published, text="The river rose.", **fields):
    return {"published": published, "text": text, **fields}


def test_values_count_only_the_matching_articles(holding):
    facets = holding(
        report("2020-01-01", "The river rose near Buenos Aires.", source="North", section="Weather"),
        report("2020-01-02", "The river fell.", source="North", section="Farming"),
        report("2020-01-03", "The market opened.", source="South", section="Trade"),
    )
    assert facets.values(parse("river"), 5) == {
        "name": {"Buenos Aires": 1},
        "section": {"Farming": 1, "Weather": 1},
        "source": {"North": 2},
        "collection": {},
    }


@pytest.mark.parametrize(
    ("last", "unit", "first_bar"),
    [("2000-03-01", "day", "2000-01-05"), ("2004-03-01", "month", "2000-01"), ("2040-03-01", "year", "2000")],
)
def test_the_unit_follows_the_span(holding, last, unit, first_bar):
    histogram = holding(report("2000-01-05"), report(last)).histogram(Everything(), Clock.PUBLISHED)
    assert (histogram.unit, next(iter(histogram.counts)), sum(histogram.counts.values())) == (unit, first_bar, 2)


def test_articles_dated_only_by_year_are_not_lost_to_a_finer_unit(holding):
    facets = holding(report("2001"), report("2002"), report("2003"), report("2003-05-01"))
    assert facets.histogram(Everything(), Clock.PUBLISHED).counts == {"2001": 1, "2002": 1, "2003": 2}


def test_totals_count_the_whole_archive_in_the_same_periods(holding):
    facets = holding(report("2020-01-01"), report("2020-01-01", "A fair opened."), report("2020-01-09", "It closed."))
    histogram = facets.histogram(parse("river"), Clock.PUBLISHED)
    assert (histogram.counts, histogram.totals) == ({"2020-01-01": 1}, {"2020-01-01": 2})


def test_event_dates_are_those_in_the_text_and_within_bounds(holding):
    facets = holding(report("2020-06-01", "The dam broke on 3 March 2020. It was mended on 9 May 2020."))
    assert list(facets.histogram(Everything(), Clock.EVENT).counts) == ["2020-03-03", "2020-05-09"]
    assert list(facets.histogram(Everything(), Clock.EVENT, bounds("2020-05", None)).counts) == ["2020-05-09"]


def test_no_match_gives_an_empty_histogram(holding):
    assert holding(report("2020-01-01")).histogram(parse("desert"), Clock.EVENT).counts == {}


def test_remembered_counts_follow_ingests_and_merges(holding, archive, write_jsonl):
    facets = holding(report("2020-01-01", "Ships left Eastport for Aden."))
    assert (facets.info().articles, facets.values(Everything(), 5)["name"]) == (1, {"Aden": 1, "Eastport": 1})
    assert facets.histogram(Everything(), Clock.PUBLISHED).counts == {"2020-01-01": 1}

    archive.ingest(write_jsonl([report("2020-01-01", "Rain fell on Westport.")]))
    assert (facets.info().articles, facets.values(Everything(), 5)["name"]["Westport"]) == (2, 1)
    assert facets.histogram(Everything(), Clock.PUBLISHED).counts == {"2020-01-01": 2}

    archive.merge_names("Eastport", "Westport")
    assert facets.values(Everything(), 5)["name"] == {"Westport": 2, "Aden": 1}


def test_only_rare_and_far_dates_are_strays():
    story = {Period.of(year): 30 for year in range(2000, 2012)} | {Period.of(1999): 1}
    assert without_strays(story | {Period.of(1066): 2, Period.of(2100): 1}) == story
    two_eras = story | {Period.of(1900): 60}
    assert without_strays(two_eras) == two_eras
