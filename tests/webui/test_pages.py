import csv
import io
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest

from indexer.query.parser import quote
from summarizer.exports import FORMATS

TIMELINE = "/timeline?q=miners&dates=4&method=datewise&pin=2010-08-22"
OPTIONS = {"dates": 4, "method": "datewise", "pins": "2010-08-22"}
COMPARISON = "/compare?a=miners&b=canal&sentences=3"


def test_an_empty_archive_offers_the_demo_and_then_its_examples(visit):
    visitor = visit()
    assert "This archive is empty" in visitor.page("/").text
    assert visitor.send("/demo").status_code == 303
    start = visitor.page("/")
    assert "published from 6 August 2010" in start.text
    assert start.link("Follow a story") == "/timeline?q=chile+OR+miners"
    assert visitor.page(start.link("Search the busiest")).texts("h1") != ["0 articles"]


def test_examples_are_drawn_from_the_archive(visit, archive, write_jsonl):
    days = [("01", "Storms hit Eastport.", "Weather"), ("01", "Rain fell on Eastport.", "Weather")]
    days += [("09", "Prices rose in Westport.", "Trade")]
    archive.ingest(write_jsonl({"published": f"2020-01-{day}", "text": text, "section": s} for day, text, s in days))
    start = visit().page("/")
    for example in ("Follow a story Eastport", "Compare two Weather versus Trade", "busiest day 1 January 2020"):
        assert example in start.text


@pytest.mark.parametrize("path", ["/search", "/names", "/timeline", "/compare", "/saved", "/upload"])
def test_every_page_opens_on_an_empty_archive(visit, path):
    page = visit().page(path)
    assert page.status == 200
    assert ("This archive is empty" in page.text) == (path not in ("/saved", "/upload"))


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


@pytest.mark.parametrize("path", ["/search?source=x&q=", "/timeline?q=", "/compare?a=x&b=", "/names?q="])
def test_a_query_error_points_at_its_place(visitor, path):
    page = visitor.page(path + "oil (spill OR leak")
    assert (page.status, page.texts("mark")) == (400, ["("])
    assert "This bracket is never closed, at character 5" in page.text
    assert page.field(path[-2]) == "oil (spill OR leak"


@pytest.mark.parametrize(
    ("url", "status", "words"),
    [
        ("/search?q=" + "a" * 2001, 400, "2000 characters at most"),
        ("/search?q=" + "(" * 50 + "a", 400, "10 levels deep at most"),
        ("/search?page=0", 400, "in `page`"),
        ("/search?clock=sun", 400, "Unknown choice 'sun'"),
        ("/search?from=2011&to=2010", 400, "ends before it starts"),
        ("/search?from=April", 400, "'April' is not a date"),
        ("/search?format=timelinejs", 400, "needs a timeline or a comparison"),
        ("/timeline?q=a&dates=501", 400, "from 1 to 500"),
        ("/timeline?q=a&pin=2010&reject=2010", 400, "both pinned and rejected"),
        ("/article?id=none", 404, "has no article 'none'"),
        ("/article", 400, "`id`"),
        ("/name?name=Nobody+Known", 404, "has no name"),
        ("/saved/none", 404, "no saved work"),
        ("/upload/none", 404, "no job"),
        ("/nowhere", 404, "That is not here"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_address_is_explained(visitor, url, status, words):
    page = visitor.page(url)
    assert page.status == status
    assert words in page.text


def test_an_entry_leads_to_its_sentence_and_its_evidence(visitor, shared_archive):
    entry = next(entry for entry in shared_archive.timeline("miners", **OPTIONS).entries if entry.pinned)
    (sentence,) = entry.sentences
    timeline = visitor.page(TIMELINE)
    assert f"dated by “{sentence.date_phrase}”" in timeline.text
    article = visitor.page(timeline.link(sentence.title))
    assert article.texts("mark") == [sentence.text]
    assert "22 August 2010" in [found.get("data-date") for _, found, _ in article.elements]
    evidence = visitor.page(timeline.link(f"{entry.articles} articles behind 22 August"))
    assert len(evidence.texts("blockquote")) == len(entry.article_ids)


def test_edits_add_up_and_can_be_undone(visitor):
    page = visitor.page(TIMELINE + "&pin=2010-10-13")
    assert "13 October 2010" in page.texts("h2")
    rejected = visitor.page(page.link("Reject 13 October 2010"))
    assert "13 October 2010" not in rejected.texts("h2")
    assert rejected.link("Rejected 13 October 2010") == TIMELINE
    assert page.link("Unpin 13 October 2010") == TIMELINE + "#on-2010-10-13"

    zoomed = visitor.page(page.link("Zoom in on 13 October 2010"))
    assert all(date.endswith(("September 2010", "October 2010")) for date in zoomed.texts("h2"))
    assert zoomed.link("Zoomed in") == TIMELINE + "&pin=2010-10-13"


def test_a_swap_reaches_the_export_and_the_saved_copy(visitor):
    page = visitor.page(TIMELINE)
    entries = visitor.get(page.link("JSON")).json["entries"]
    place, other = next((place, other) for place, entry in enumerate(entries) for other in entry["alternatives"])
    swapped = visitor.page(page.link("Use this sentence"))
    assert visitor.get(swapped.link("JSON")).json["entries"][place]["sentences"] == [other]

    link = visitor.send("/saved", job=swapped.field("job"), swap=swapped.field("swap"), title="Swapped").location
    saved = visitor.page(link)
    assert saved.texts("blockquote")[place].startswith(other["text"])
    editing = visitor.page(saved.link("Edit"))
    restored = visitor.page(editing.link("Undo the swap"))
    fields = {name: restored.field(name) for name in ("job", "title", "replacing")}
    assert visitor.send("/saved", **fields).location == link
    assert visitor.page(link).texts("blockquote")[place].startswith(entries[place]["sentences"][0]["text"])

    visitor.send(f"{link}/rename", title="Renamed")
    assert visitor.page("/saved").link("Renamed") == link
    visitor.send(f"{link}/delete")
    assert visitor.page(link).status == 404


@pytest.mark.parametrize("format", FORMATS)
def test_exports_are_those_of_the_library(visitor, shared_archive, format):
    visitor.page(TIMELINE)
    response = visitor.get(f"{TIMELINE}&format={format}")
    assert response.data.decode() == shared_archive.timeline("miners", **OPTIONS).export(format)
    assert response.headers["Content-Disposition"].startswith("attachment; filename=miners.")


def test_a_comparison_shows_both_sides_in_one_order_of_time(visitor):
    page = visitor.page(COMPARISON)
    sides = visitor.get(page.link("JSON")).json["sides"]
    anchors = [found["id"] for tag, found, _ in page.elements if tag == "li" and "id" in found]
    assert anchors == [
        f"{letter}-{entry['date']}" for letter, side in zip("ab", sides, strict=True) for entry in side["entries"]
    ]
    assert sides[0]["themes"][0]["words"][0] in page.text


def test_a_job_that_fails_says_why(visitor):
    page = visitor.page("/compare?a=miners&b=miners")
    assert page.texts("h1") == ["That did not work"]
    assert "same" in page.text


@pytest.mark.parametrize("url", [TIMELINE, "/compare?a=miners&b=drill&sentences=3"])
def test_a_summary_of_a_range_leads_to_as_many_articles_as_it_counts(visitor, url):
    counts = [
        next(text for text in visitor.page(whole).texts("a") if text.endswith(" articles"))
        for whole in (url, f"{url}&from=2010-08-20&to=2010-09")
    ]
    assert counts[0] != counts[1]
    assert visitor.page(visitor.page(f"{url}&from=2010-08-20&to=2010-09").link(counts[1])).texts("h1") == [counts[1]]


def test_a_pinned_date_with_no_sentence_is_shown_saved_and_exported(visitor):
    page = visitor.page(f"{TIMELINE}&pin=1999-01-01")
    saved = visitor.send("/saved", job=page.field("job"), title="With a gap").location
    for text in (page.text, visitor.page(saved).text):
        assert "1 January 1999 0 articles Pinned No sentence was found for this date." in text
    assert {visitor.get(f"{saved}?format={format}").status_code for format in FORMATS} == {200}


def test_a_query_that_matches_nothing_gives_an_empty_timeline(visitor):
    assert "No dates were found" in visitor.page("/timeline?q=unheard&method=datewise").text


def test_ticked_names_become_a_comparison_within_the_query(visitor):
    location = visitor.get("/names/compare?q=x+OR+y&a=Chile&b=Egypt&b=Suez").location
    assert parse_qs(urlsplit(location).query) == {
        "a": ['(x OR y) name:"Chile"'],
        "b": ['(x OR y) (name:"Egypt" OR name:"Suez")'],
    }


def test_names_merge_and_part_again(visit, archive, write_jsonl):
    archive.ingest(write_jsonl([{"text": "Ships left Eastport at dawn."}, {"text": "Rain fell on Westport."}]))
    visitor = visit()
    merged = visitor.page(visitor.send("/names/merge", name="Eastport", into="Westport").location)
    assert "In 2 articles" in merged.text
    assert "Eastport counts as Westport" in merged.text
    assert visitor.page(visitor.send("/names/unmerge", name="Eastport").location).link("Eastport")


def test_an_articles_markup_stays_text_on_every_page(visitor, odd_article):
    timeline = visitor.page("/timeline?q=zeppelin&method=datewise")
    saved = visitor.send("/saved", job=timeline.field("job"), title=odd_article.title).location
    search = visitor.page("/search?q=zeppelin")
    others = [
        search.link("Zeppelin"),
        search.link("Odd"),
        timeline.link("1 article behind"),
        "/",
        "/saved",
        "/names?q=zeppelin",
        "/name?" + urlencode({"name": odd_article.section}),
        saved,
        "/compare?a=zeppelin&b=miners",
        "/search?" + urlencode({"q": quote(odd_article.section) + " ("}),
    ]
    for page in (timeline, search, *map(visitor.page, others)):
        assert odd_article.section in page.text
        assert [found["src"] for tag, found, _ in page.elements if tag in ("script", "img")] == [
            "/static/site.js",
            "/static/icon.svg",
        ]
        assert all(found["href"].startswith(("/", "#")) for tag, found, _ in page.elements if tag == "a")
