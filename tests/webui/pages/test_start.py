import pytest


def test_an_empty_archive_offers_the_demo_and_then_its_examples(visit):
    visitor = visit()
    assert "This archive is empty" in visitor.page("/").text
    assert visitor.send("/demo").status_code == 303
    start = visitor.page("/")
    assert "published from 6 August 2010" in start.text
    assert start.link("Follow a story") == "/timeline?q=How+was+the+Suez+Canal+blocked?"
    assert visitor.page(start.link("Search the busiest")).texts("h1") != ["0 articles"]


def test_examples_are_drawn_from_the_archive(visit, archive, write_jsonl):
    days = [("01", "Storms hit Eastport.", "Weather"), ("01", "Rain fell on Eastport.", "Weather")]
    days += [("09", "Prices rose in Westport.", "Trade")]
    archive.ingest(write_jsonl({"published": f"2020-01-{day}", "text": text, "section": s} for day, text, s in days))
    start = visit().page("/")
    for example in (
        "Follow a story What happened to Eastport?",
        "Compare two Weather versus Trade",
        "busiest day 1 January 2020",
    ):
        assert example in start.text


@pytest.mark.parametrize("path", ["/search", "/names", "/timeline", "/compare", "/saved", "/upload"])
def test_every_page_opens_on_an_empty_archive(visit, path):
    page = visit().page(path)
    assert page.status == 200
    assert ("This archive is empty" in page.text) == (path not in ("/saved", "/upload"))
