import csv
import io

import pytest

from indexer.analysis import analyse
from indexer.periods import Period
from indexer.query.parser import quote
from indexer.records import Article
from timeloom import Archive, InputError, NotFoundError

REPORTS = [
    ("2019-03-04", "Reuters", "Ann Bell", {"Leaning": "left"}, "A flood hit Cairo. It began on 30 December 2018."),
    ("2019-03-20", "Reuters", "Ann Bell", {"leaning.": "LEFT"}, "The flood reached Egypt and Cairo."),
    ("2019-07-01", "REUTERS", "", {"Leaning": "right"}, "The flood left Egypt."),
    ("2020-01-05", "Gulf Online News", "Carl Dorn", {}, "A flood hit Libya."),
    ("2020", "Gulf News", "", {}, "One more flood came."),
    (None, "", "", {}, "An old flood is remembered."),
    ("2020-01-06", "Gulf News", "", {"Leaning": "right"}, "Wheat prices rose in Egypt."),
    ("2020-01-07", "=Gulf <b>", "", {}, "Wheat prices fell."),
]


@pytest.fixture(scope="module", params=["folder", "server"])
def news(request, tmp_path_factory):
    is_folder = request.param == "folder"
    location = tmp_path_factory.mktemp("counts") if is_folder else request.getfixturevalue("new_server_archive")()
    articles = [
        Article(text, str(number), "", date and Period.parse(date), source, author=author, fields=fields)
        for number, (date, source, author, fields, text) in enumerate(REPORTS)
    ]
    with Archive(location, create=True) as archive:
        archive.store.insert([analyse(article, "rules") for article in articles])
        yield archive


def rows(count):
    return [tuple(row.values()) for row in count.to_dict()["rows"]]


def test_with_no_option_there_is_one_row(news):
    assert rows(news.count("flood")) == [(None, None, 6, 0.75)]
    assert rows(news.count("zeppelin")) == [(None, None, 0, 0)]


def test_periods_are_in_order_with_their_share_of_the_archive(news):
    count = news.count("flood", per="month")
    assert rows(count) == [("2019-03", None, 2, 1), ("2019-07", None, 1, 1), ("2020-01", None, 1, 0.333333)]
    assert count.notes == ["In no row: 1 article with no date, and 1 article not dated to the month."]
    assert [row.share for row in news.count("flood", per="year", share_of="matches").rows] == [0.5, 0.333333]


def test_values_come_most_first_whatever_their_case(news):
    count = news.count("flood", by="source")
    assert [row[1:3] for row in rows(count)] == [("Reuters", 3), ("Gulf News", 1), ("Gulf Online News", 1)]
    assert (count.rows[0].share, count.notes) == (0.5, ["No source is given for 1 article."])
    assert [row.share for row in news.count("flood", by="source", share_of="archive").rows] == [1, 0.5, 1]
    assert news.info().sources["Reuters"] == 3


def test_a_files_own_column_is_counted_however_it_is_spelt(news):
    assert sorted(rows(news.count("*", by="LEANING"))) == [(None, "left", 2, 0.25), (None, "right", 2, 0.25)]


@pytest.mark.parametrize("by", ["source", "name", "author", "leaning"])
@pytest.mark.parametrize(("per", "clock"), [(None, "published"), ("year", "published"), ("day", "event")])
def test_each_count_is_that_of_a_search(news, by, per, clock):
    counted = news.count("flood OR wheat", by=by, per=per, clock=clock).rows
    queries = (f"(flood OR wheat) {by}:{quote(row.value)} {f'{clock}:{row.period}' if per else ''}" for row in counted)
    assert len(counted) >= 2
    assert [row.articles for row in counted] == sorted((row.articles for row in counted), reverse=True)
    assert [row.articles for row in counted] == [news.search(query).total for query in queries]


def test_a_count_says_how_to_repeat_it(news):
    count = news.count("flood", by="source", share_of="archive")
    assert count.provenance.revision == news.store.revision()
    assert "Command: timeloom count flood --by=source --share-of=archive" in count.export("md")


def test_a_rare_spelling_is_counted_though_it_is_far_down_the_list(archive, write_jsonl):
    others = ", ".join(f"Ann {first}{second}ss" for first in "BCDFGHJK" for second in "aeiou")
    texts = [f"They met {others} in Mexico.", f"They saw {others} in Mexico.", "They left Mexico.", "They left México."]
    archive.ingest(write_jsonl([{"text": text} for text in texts]))
    assert rows(archive.count("they", by="name", limit=1)) == [(None, "Mexico", 4, 1)]


def test_a_limit_is_noted(news):
    count = news.count("*", by="author", limit=1)
    assert rows(count) == [(None, "Ann Bell", 2, 0.25)]
    assert "more values of author" in count.notes[0]


@pytest.mark.parametrize(
    ("options", "message"),
    [({"by": "colour"}, "no field 'colour'.*leaning"), ({"per": "week"}, "day, month, year"), ({"limit": 0}, "limit")],
)
def test_bad_options_are_errors(news, options, message):
    with pytest.raises(InputError, match=message):
        news.count("*", **options)


def test_exports_are_tables_and_charts_in_which_text_stays_text(news):
    count = news.count("wheat", by="source", per="month")
    table = list(csv.reader(io.StringIO(count.export("csv").removeprefix("\ufeff"))))
    assert [row[:4] for row in table[:2]] == [
        ["period", "value", "articles", "share"],
        ["2020-01", "'=Gulf <b>", "1", "0.5"],
    ]
    assert "Gulf News  2020-01         1  50.0%  ██" in count.export("text")
    assert "| Gulf News | 2020-01 | 1 | 50.0% |" in count.export("md")
    assert count.export("html").count('<svg class="coverage"') == 2
    assert news.count("flood", per="month").export("html").count('<rect class="bar" x=') == 3
    assert "Gulf <b>" not in count.export("html")
    assert all("No articles match" in news.count("x", per="day").export(format) for format in ("text", "md", "html"))


def test_merged_sources_are_counted_and_found_as_one(news):
    assert news.sources().notes[-1] == '"Gulf Online News" (1) may be "Gulf News" (2).'
    assert news.merge_sources("gulf online news", "Gulf News") == "Gulf News"
    try:
        assert rows(news.count("flood", by="source", per="year"))[1][:3] == ("2020", "Gulf News", 2)
        assert news.search('source:"Gulf News"').total == news.search('source:"Gulf Online News"').total == 3
        assert news.search('flood -source:"Gulf News"').total == 4
        assert news.sources().notes[-1] == "Gulf Online News counts as Gulf News."
    finally:
        news.unmerge_source("Gulf Online News")
    assert news.search('source:"Gulf News"').total == 2


def test_a_source_that_is_not_there_cannot_be_merged(news):
    with pytest.raises(NotFoundError, match='Try "Reuters"'):
        news.merge_sources("Rueters", "Gulf News")
    with pytest.raises(InputError, match="one source already"):
        news.merge_sources("REUTERS", "Reuters")
