import lxml.html
from markdown_it import MarkdownIt

from summarizer.exports import readable

RENDERER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def rendered(result):
    return lxml.html.fragment_fromstring(RENDERER.render(result.export("md")), create_parent=True)


def test_a_timeline_quotes_and_cites(timeline):
    assert timeline.export("md").startswith(
        "# Timeline: suez\n\n"
        "3 dates from 24 of 2,400 matching articles, chosen by HeterTLS.\n\n"
        "Note: A sample was used.\n\n"
        "## 23 March 2021\n\n"
        "> The Ever Given ran aground on Tuesday.\n>\n"
        "> — [Ship blocks canal](https://example.org/suez?day=1&page=2) (Timeloom sample, 24 March 2021)\n\n"
    )


def test_a_comparison_has_both_sides_and_tables_of_themes(comparison):
    page = rendered(comparison)
    assert page.xpath("h2/text()") == ["A: suez", "B: panama", "Themes of B: panama", "Shared themes"]
    assert page.xpath("table[1]//td/text()") == ["locks, lake", "the 1900s to 1914", "<1%", "40%"]


def test_an_awkward_address_stays_one_link(timeline_of):
    page = rendered(timeline_of(url="https://example.org/a_(b))?c&copy;=d e"))
    assert page.xpath(".//a/@href") == ["https://example.org/a_(b))?c&copy;=d%20e"]


def test_a_bare_address_in_a_sentence_is_not_left_to_become_a_link(timeline_of):
    exported = timeline_of(text="See https://example.com, www.example.com or desk@example.com.").export("md")
    assert r"See https\://example.com, www\.example.com or desk\@example.com." in exported


def test_hostile_text_adds_no_markup_and_loses_no_character(results_of, hostile_texts):
    structures = [[element.tag for element in rendered(result).iter()] for result in results_of("harmless")]
    for text in hostile_texts:
        pages = list(map(rendered, results_of(text)))
        assert [[element.tag for element in page.iter()] for page in pages] == structures, text
        assert pages[0].xpath("string(blockquote/p)") == readable(text)
