import csv
import io

import pytest

from tests.indexer.stores import made_up


def test_a_facet_narrows_the_whole_query_and_comes_off_again(visitor, shared_archive):
    page = visitor.page("/search?q=miners+OR+canal")
    assert {"miners", "canal"} & {mark.lower() for mark in page.texts("mark")}
    narrowed = visitor.page(page.link("suez-blockage"))
    expected = shared_archive.search("(miners OR canal) collection:suez-blockage").total
    assert narrowed.texts("h1") == [f"{expected} articles"] != page.texts("h1")
    assert narrowed.link("Collection: suez-blockage") == "/search?q=miners+OR+canal"


def test_a_range_reads_the_chosen_clock(visitor, shared_archive):
    for clock in ("published", "event"):
        page = visitor.page(f"/search?from=2010-08-05&to=2010-08-05&clock={clock}")
        assert page.texts("h1") == [f"{shared_archive.search(f'{clock}:2010-08-05').total} articles"]


def test_the_histogram_shows_counts_or_shares(visitor):
    page = visitor.page("/search?q=zeppelin")
    assert "Highest: 4 May 2015, 1 article" in page.text
    assert "Highest: 4 May 2015, 100% of 1 article" in visitor.page(page.link("Share")).text
    assert "Highest: 3 May 2015" in visitor.page(page.link("Event dates")).text


def test_pages_of_hits_do_not_overlap_and_an_export_holds_them_all(visitor, shared_archive):
    first = visitor.page("/search")
    second = visitor.page(first.link("Next"))
    titles = [hit.title for hit in shared_archive.search("*", limit=None).hits]
    assert first.texts("h2")[:20] + second.texts("h2")[:20] == titles[:40]
    exported = visitor.get(second.link("Spreadsheet")).text
    assert [row["title"] for row in csv.DictReader(io.StringIO(exported.lstrip("\ufeff")))] == titles


@pytest.fixture
def site(archive, visit):
    text = "It rained. The dam burst on 5 May 1990, and the valley below it was flooded."
    archive.store.insert(
        [
            made_up.article("day", text, published="2010-04-20", dates=["1990-05-05"], fields={"Leaning": "left"}),
            made_up.article(
                "next", text, published="2010-04-22", fields={"Leaning": "right", "By": "Ann Lee"}, author="Ann Lee"
            ),
            made_up.article("year", "A dam.", published="2010", section="s" * 2000),
            made_up.article("undated", "A dam.", fields={f"Column {number}": "x" for number in range(9)}),
        ]
    )
    return visit()


def test_any_field_is_a_facet(site):
    page = site.page("/search?q=dam&facet=leaning")
    assert {"Authors", "Leaning"} <= set(page.texts("h2"))
    assert "By" not in site.page("/search?q=valley").texts("h2")
    narrowed = site.page(page.link("left"))
    assert narrowed.texts("h1") == ["1 article"]
    assert narrowed.link("Leaning: left") == "/search?q=dam&facet=leaning"
    assert site.get("/api/facets?field=leaning:right").json["author"] == {"Ann Lee": 1}
    assert "column_8" in page.texts("option")
    assert site.get("/api/facets?facet=column_8").json["column_8"] == {"x": 1}


def test_a_correction_is_a_link_that_keeps_the_filters(site):
    page = site.page("/search?q=valey&field=leaning:left&from=2010")
    assert page.link("valley") == "/search?q=valley&field=leaning:left&from=2010"
    assert site.page("/search?q=dam+or+rain&from=2010").link("dam OR") == "/search?q=dam+OR+rain&from=2010"


def test_the_chart_says_what_it_leaves_out(site):
    assert "Not drawn: 1 undated article, 1 article not dated to the day" in site.page("/search?q=dam").text


def test_a_page_past_the_last_is_the_last(visitor):
    page = visitor.page("/search?page=99")
    assert "Page 3 of 3" in page.text
    assert page.texts("h2") == visitor.page("/search?page=3").texts("h2")


def test_a_section_of_any_length_can_be_chosen(site):
    start = site.page("/")
    assert start.status == 200
    assert site.page(start.link("sss")).texts("h1") == ["1 article"]


def test_copies_fold_into_one_hit(site):
    page = site.page(site.page("/search?q=valley").link("Fold copies"))
    assert page.texts("summary").count("1 copy") == 1
    assert page.link("22 April 2010") == "/article?id=next&q=valley"


def test_languages_are_a_facet_unless_all_is_english(archive, visit):
    archive.store.insert([made_up.article("en", "A house.", language="en")])
    site = visit()
    assert "Languages" not in site.page("/search").texts("h2")
    archive.store.insert([made_up.article("de", "Alte Häuser.", title="Häuser", language="de", language_detected=True)])
    narrowed = site.page(site.page("/search?q=Haus+OR+house").link("German"))
    assert (narrowed.texts("h1"), narrowed.texts("mark")) == (["1 article"], ["Häuser", "Häuser"])
    assert narrowed.link("Language: German") == "/search?q=Haus+OR+house"
    article = site.page("/article?id=de&q=Haus")
    assert "German, detected" in article.text and "Häuser" in article.texts("mark")
