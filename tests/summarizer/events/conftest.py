import pytest

from summarizer.events.reports import Reports
from summarizer.evidence.dated import Evidence
from summarizer.evidence.scale import choose_scale
from tasks.search.stories.story import find_story
from tests import newsroom


def reports_in(archive, query):
    corpus = find_story(archive.store, query).corpus(10_000)
    return Reports(Evidence(corpus, choose_scale(corpus, "day")))


@pytest.fixture
def reports_of(news_archive):
    return lambda query: reports_in(news_archive, query)


@pytest.fixture
def reports_with(archive, write_jsonl):
    """Of a query to the newsroom's archive, with these items too."""

    def find(query, items):
        archive.ingest(write_jsonl(newsroom.records(newsroom.ITEMS | items)))
        return reports_in(archive, query)

    return find


@pytest.fixture
def items_of():
    """The id of each report's article."""
    return lambda reports: [reports.corpus.articles[row].article.id for row in reports.article]
