import pytest

from summarizer.events.reports import Reports
from summarizer.evidence.dated import Evidence
from summarizer.evidence.scale import choose_scale
from tasks.search.stories.story import find_story


@pytest.fixture
def reports_of(news_archive):
    def find(query):
        corpus = find_story(news_archive.store, query).corpus(1000)
        return Reports(Evidence(corpus, choose_scale(corpus, "day")))

    return find


@pytest.fixture
def items_of():
    """The id of each report's article."""
    return lambda reports: [reports.corpus.articles[row].article.id for row in reports.article]
