import csv
import io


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
