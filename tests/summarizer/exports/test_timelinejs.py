import json
from dataclasses import replace

import lxml.html
import pytest

from summarizer.exports import readable


def story(result):
    return json.loads(result.export("timelinejs"))


def shown(field):
    return lxml.html.fromstring(f"<div>{field}</div>")


@pytest.mark.parametrize(
    ("date", "start", "end", "display"),
    [
        ("2021-03-23", {"year": 2021, "month": 3, "day": 23}, None, "23 March 2021"),
        ("2021-03", {"year": 2021, "month": 3}, None, "March 2021"),
        ("2021", {"year": 2021}, None, "2021"),
        ("189X", {"year": 1890}, {"year": 1899}, "The 1890s"),
        ("11XX", {"year": 1100}, {"year": 1199}, "The 12th century"),
        ("-0043-03-15", {"year": -44, "month": 3, "day": 15}, None, "15 March 44 BC"),
        ("0000", {"year": -1}, None, "1 BC"),
        ("-04XX", {"year": -500}, {"year": -401}, "The 5th century BC"),
    ],
)
def test_a_date_keeps_its_precision(timeline_of, date, start, end, display):
    [event] = story(timeline_of(date))["events"]
    assert (event["start_date"], event.get("end_date"), event["display_date"]) == (start, end, display)


def test_a_slide_quotes_and_links(timeline, quote):
    event = story(timeline)["events"][0]
    assert shown(event["text"]["text"]).xpath("p[1]/text() | .//a/@href") == [quote.text, quote.url]
    assert event["autolink"] is False


def test_only_a_report_of_the_time_lends_its_title_as_the_headline(timeline_of, quote):
    def headline(**changes):
        return story(timeline_of(**changes))["events"][0]["text"]["headline"]

    assert headline() == quote.title
    assert headline(published="2022-03-23") == quote.text
    assert headline(title="", text="Sand " * 40) == "Sand " * 15 + "Sand…"


def test_a_result_with_no_entries_has_a_slide_that_says_so(timeline, comparison):
    sides = [replace(side, entries=[]) for side in comparison.sides]
    for empty in (replace(timeline, entries=[]), replace(comparison, sides=sides)):
        [event] = story(replace(empty, start="2021-03-23"))["events"]
        assert (event["start_date"], event["text"]["headline"]) == ({"year": 2021}, "No entries")
        assert story(replace(empty, start=None, end=None))["events"][0]["start_date"]["year"] > 2021


def test_a_comparisons_sides_are_groups(comparison):
    assert [event["group"] for event in story(comparison)["events"]] == ["suez", "panama"]


def test_hostile_text_adds_no_markup(results_of, hostile_texts):
    for text in hostile_texts:
        for data in map(story, results_of(text)[:2]):
            for slide in (data["title"], *data["events"]):
                assert len(shown(slide["text"]["headline"] + slide.get("group", ""))) == 0
                assert {element.tag for element in shown(slide["text"]["text"]).iter()} <= {"div", "p", "small"}
            assert shown(data["events"][0]["text"]["text"]).xpath("string(p)") == readable(text)
