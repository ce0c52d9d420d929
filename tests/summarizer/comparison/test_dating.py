import pytest

from summarizer.comparison.dating import Basis, date_sentences


@pytest.fixture
def dates(corpus):
    def of(text, **fields):
        (indexed,) = corpus("a", {"text": text, **fields}).articles
        return [(dating.period.iso, dating.basis) for _, dating in date_sentences(indexed)]

    return of


def test_a_history_carries_its_dates_forward(dates):
    text = "The town lies on a river. It was founded in 44 BC. A wall followed. In 1204 it burned."
    assert dates(text) == [
        ("-0043", Basis.INHERITED),
        ("-0043", Basis.STATED),
        ("-0043", Basis.INHERITED),
        ("1204", Basis.STATED),
    ]


@pytest.mark.parametrize(
    "text", ["The worst flood since 1953 came in 1962.", "The duke (born in 1901) left the town in 1962."]
)
def test_a_limit_or_an_aside_does_not_date_a_sentence(dates, text):
    assert dates(text) == [("1962", Basis.STATED)]


def test_a_text_with_no_date_at_all_gives_nothing(dates):
    assert dates("The town lies on a river.") == []


def test_news_is_dated_by_its_publication_unless_it_tells_of_another_day(dates):
    text = (
        "A court has jailed the man who burned the mill in 2004. The trial ended on 3 May 2010. "
        "The mill was built in 1890. An appeal will be heard in 2011. The town is quiet."
    )
    assert dates(text, published="2010-05-04") == [
        ("2010-05-04", Basis.PUBLISHED),
        ("2010-05-03", Basis.STATED),
        ("1890", Basis.STATED),
        ("2010-05-04", Basis.PUBLISHED),
        ("2010-05-04", Basis.PUBLISHED),
    ]
