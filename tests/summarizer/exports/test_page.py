import base64
import hashlib
import re
from dataclasses import replace

import lxml.html

from summarizer.exports import readable


def parsed(result):
    return lxml.html.document_fromstring(result.export("html"))


def structure(page):
    return [(element.tag, sorted(element.attrib)) for element in page.iter()]


def test_the_policy_allows_the_pages_own_style_and_nothing_else(result):
    page = parsed(result)
    [style] = page.xpath("//style/text()")
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    assert page.xpath("//meta[@http-equiv='Content-Security-Policy']/@content") == [
        f"default-src 'none'; style-src 'sha256-{digest}'; base-uri 'none'; form-action 'none'"
    ]
    assert page.xpath("//script | //link | //@src | //@style") == []
    assert "url(" not in style


def test_a_timeline_shows_its_dates_sources_notes_and_chart(timeline, quote):
    page = parsed(timeline)
    assert page.xpath("//h2/text()") == ["23 March 2021", "29 March 2021", "April 2021"]
    assert page.xpath("//a/@href") == [quote.url]
    assert page.xpath("//*[@class='note']/text()") == timeline.notes
    assert (len(page.xpath("//rect")), len(page.xpath("//circle"))) == (3, 3)


def test_a_comparison_runs_in_one_order_of_time(comparison):
    page = parsed(comparison)
    assert page.xpath("//ol/li/h2/text() | //*[@class='letter']/text()") == ["1914", "B", "23 March 2021", "A"]
    assert page.xpath("//h3/text()") == ["locks, lake", "tolls, ships"]


def test_a_search_marks_its_matches(search):
    page = parsed(search)
    assert page.xpath("//mark/text()") == ["Ever Given"]
    assert page.xpath("string(//blockquote)") == search.hits[0].snippet


def test_only_a_web_address_is_a_link(timeline_of):
    assert parsed(timeline_of(url="javascript:alert(1)")).xpath("//a") == []


def test_hostile_text_adds_no_markup_and_loses_no_character(results_of, hostile_texts):
    structures = [structure(parsed(result)) for result in results_of("harmless")]
    for text in hostile_texts:
        pages = list(map(parsed, results_of(text)))
        assert list(map(structure, pages)) == structures, text
        assert pages[0].xpath("string(//blockquote)") == readable(text)


def test_a_notebook_gets_a_fragment_whose_style_stays_inside_it(result):
    style, content = lxml.html.fragment_fromstring(result._repr_html_(), create_parent=True)
    selectors = re.findall(r"([^{}]+)\{", re.sub(r"/\*.*?\*/", "", style.text))
    assert all(selector.strip().startswith((".timeloom", "@media")) for selector in selectors)
    assert "timeloom" in content.classes
    assert content.xpath("string(.//h1)") == parsed(result).xpath("string(//h1)")


def test_a_notebook_shows_the_first_hits_and_a_page_shows_all(search):
    many = replace(search, total=300, hits=search.hits * 300)
    assert "100 of 300 hits." in many._repr_html_()
    assert len(parsed(many).xpath("//li")) == 300
