import pytest

from indexer.analysis import analyse
from indexer.periods import Period
from indexer.records import Article
from summarizer.corpus import Focus
from summarizer.evidence.dating import Basis, NamedDates
from summarizer.evidence.sentences import Sentences

METHODS = ["hetertls", "datewise"]


def dates(text, published=None):
    indexed = analyse(Article(text, published=published and Period.parse(published)), "rules")
    datings = NamedDates(Sentences([indexed], Focus())).date_sentences()
    return [(dating.period.iso, dating.basis) for dating in datings if dating]


def test_a_history_carries_its_dates_forward():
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
def test_a_limit_or_an_aside_does_not_date_a_sentence(text):
    assert dates(text) == [("1962", Basis.STATED)]


def test_a_text_with_no_date_at_all_gives_nothing():
    assert dates("The town lies on a river.") == []


def test_news_is_dated_by_its_publication_unless_it_tells_of_another_day():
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


def test_in_a_history_a_label_dates_a_sentence_that_has_nothing_better():
    assert dates("The 1919 treaty was torn up in 1935. The 1950 flood spared the town.") == [
        ("1935", Basis.STATED),
        ("1950", Basis.STATED),
    ]


@pytest.mark.parametrize(
    ("text", "date"),
    [
        ("The dam burst on 4 March and flooded the town below it.", "2019-03-04"),
        ("The dam has lost more water than on 4 March, its owners found.", "2019-03-30"),
        ("Water behind the dam rose the most since 10 March, its owners found.", "2019-03-30"),
        ("Water behind the dam stands at ten metres, up from 3 March.", "2019-03-30"),
        ("The dam holds little water compared with 3 March, its owners found.", "2019-03-30"),
        ("Rain fell all night on the hills around. The dam had its worst leak since 3 March.", "2019-03-30"),
        ("The town below the dam has had its worst flood since 1953.", "2019-03-30"),
    ],
)
def test_timelines_and_comparisons_give_a_sentence_the_same_date(archive, write_jsonl, text, date):
    reports = [text, "A drought has dried the wells and ruined the barley on the plain."]
    archive.ingest(write_jsonl({"text": report, "published": "2019-03-30"} for report in reports))
    timelines = [archive.timeline("dam", method=method, match="exact") for method in METHODS]
    for result in (*timelines, archive.compare("dam", "drought").sides[0]):
        assert [entry.date for entry in result.entries if "dam" in entry.sentences[0].text] == [date]
    story = archive.timeline("dam", match="story", sentences=2)  # A story may open with its lead.
    assert [entry.date for entry in story.entries for quote in entry.sentences if "dam" in quote.text] == [date]
