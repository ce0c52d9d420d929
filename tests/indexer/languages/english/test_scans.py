import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from indexer.languages import DEFAULT
from indexer.languages.scans import is_scan
from indexer.periods import Period
from tests.front_pages import CONTEST, FRIDAY, MASTHEAD, MONDAY, PAGES

PAGE = PAGES[0]["text"]


def dates(text, published):
    return [(text[start:end], period.iso) for start, end, period in DEFAULT.find_dates(text, Period.parse(published))]


def test_only_narrow_columns_of_prose_are_scans():
    prose = " ".join(CONTEST.split()) * 5
    others = [prose, textwrap.fill(prose, 72), "Results\n" + "Eastport 3, Westport 1\n" * 20]
    assert [is_scan(text) for text in (PAGE, *others)] == [True, False, False, False]


@pytest.mark.parametrize("width", [30, 38, 48])
def test_text_that_is_wrapped_narrowly_is_read_as_any_other(width):
    told = [f"Engineers from Cork Harbour Board mended pier number {number} last winter." for number in range(9)]
    text = textwrap.fill(" ".join([*told, "They hope to finish by 2031."]), width)
    assert not is_scan(text)
    assert [" ".join(text[start:end].split()) for start, end in DEFAULT.split_sentences(text)][:-1] == told
    assert dates(text, "2024-03-13") == [("2031", "2031")]


def test_headings_and_datelines_stand_apart_from_sentences_that_run_over_lines():
    sentences = [PAGE[start:end] for start, end in DEFAULT.split_sentences(PAGE)]
    first = sentences.index("RISING IN WESTPORT\nRebels Hold the Har\nbor Office")
    assert sentences[first + 1 : first + 4] == [
        "Westport, April 24.—",
        "Armed rebels\nseized the harbor office in West\nport this morn\ning and cut the telegraph wires.",
        "The govern\nment has sent troops to the city\nfrom the barracks in the south.",
    ]


def test_stray_numbers_and_the_masthead_give_no_dates_and_a_broken_word_does():
    assert [found for found in dates(PAGE, "1916-04-24") if not found[1].startswith("1916-04")] == [("1898", "1898")]
    assert ("this morn\ning", "1916-04-24") in dates(PAGE, "1916-04-24")
    assert "1516" not in dict(dates(PAGE.replace("in 1898", "in 1516"), "1916-04-24"))


def test_a_weekly_papers_dispatch_is_read_from_its_dateline_and_a_dailys_old_one_is_doubted():
    assert ("this morn\ning", "1916-04-24") in dates(MASTHEAD + CONTEST + MONDAY, "1916-04-28")
    assert "this morn\ning" not in dict(dates(MASTHEAD + FRIDAY * 2 + MONDAY, "1916-04-28"))


@pytest.mark.parametrize(
    ("text", "surely", "possibly"),
    [
        ("Dub\nlin", "Dublin", "Dublin"),
        ("govern-\nment", "government", "government"),
        ("be\ncause to\nday", "because today", "because today"),
        ("Regierung\nbeschloss", "Regierung\nbeschloss", "Regierungbeschloss"),
        ("in\nto", "in\nto", "into"),
        ("the\nrapist", "the\nrapist", "therapist"),
        ("well-\nknown rebels\nfled", "well-\nknown rebels\nfled", "well-\nknown rebels\nfled"),
    ],
)
def test_broken_words_are_rejoined(text, surely, possibly):
    assert (DEFAULT.scans.rejoined(text), DEFAULT.scans.rejoined(text, if_possible=True)) == (surely, possibly)


@pytest.mark.parametrize(
    ("sentence", "misprints"),
    [
        ('Mr. Quenby said: "We lost $1,200 at 3 p. m. on the 14th."', 0),
        ("The govern\nment's troops came to-day.", 0),
        ("Tho rebels wero drlven out.", 3),
        ("The rebels left the. town In a hurry ^^.", 2.5),
    ],
)
def test_misprints_are_counted(sentence, misprints):
    assert DEFAULT.scans.misprints(sentence) == misprints


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from([*PAGE.splitlines(), "", " ", "' j", "1916", "to-", "é ."]), min_size=20, max_size=40))
def test_any_lines_give_sentences_and_dates_in_order_and_within_the_text(lines):
    text = "\n".join(lines) + f"\n{CONTEST}"
    for spans in (DEFAULT.split_sentences(text), DEFAULT.find_dates(text, Period.parse("1916-04-24"))):
        edges = [edge for span in spans for edge in span[:2]]
        assert edges == sorted(edges)
        assert all(text[start:end] == text[start:end].strip() != "" for start, end, *_ in spans)
