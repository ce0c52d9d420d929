"""Numbers that look like dates."""

import pytest


@pytest.mark.parametrize(
    "text",
    [
        "Some 2000 troops and 1500 police came.",
        "It drew 1987 visitors.",
        "A total of 1963 people signed.",
        "The toll rose to 1974.",
        "Between 1500 and 2000 people came.",
        "It weighs 1850 kg and is 1969 mm long.",
        "A 2000-strong crowd paid €2010 or 1999 dollars.",
        "The index closed at 1987.5, up 2010 points.",
        "It sells in 120 countries, in 300 of their towns, to one in 500.",
        "The crowd grew from 1000 to 1500.",
    ],
)
def test_a_quantity_is_no_date(dates, text):
    assert dates(text) == ""


@pytest.mark.parametrize(
    "text",
    [
        "They won 3-1, then 21-17.",
        "It left at 1945, or 1930 GMT, or 10:45.",
        "It flew a Boeing 737 over a Peugeot 2008.",
        "He used Windows 2000 in Room 1914.",
        "They cited Resolution 1973 and order No. 1999.",
        "Call 555-1999 or 020 7946 2010.",
        "COVID-19 wards ran 24/7.",
        "See https://example.org/2019/05/03/story and example.org/may-2020.",
        "He is in his 60s, and highs were in the 90s.",
        "He scored his 12th century.",
        "They met on the 14th floor.",
    ],
)
def test_a_score_a_time_or_a_code_is_no_date(dates, text):
    assert dates(text) == ""


@pytest.mark.parametrize(
    "text",
    [
        "He left a few days ago.",
        "He left about ten days ago.",
        "He left two or three years ago.",
        "It died out 10,000 years ago.",
        "He left two days before the vote.",
        "He built it in three days.",
        "It will be the first in two years.",
    ],
)
def test_a_vague_count_is_no_date(dates, text):
    assert dates(text) == ""


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("In 2000 troops were sent.", "2000"),
        ("The army sent 2000 troops in 1999.", "1999"),
        ("In January 30 people died.", "2024-01"),
        ("On 5 March, 2000 people marched.", "2024-03-05"),
        ("On 5 March 12 people died.", "2024-03-05"),
        ("They won 3-1 March 5.", "2024-03-05"),
        ("Output is below 1990 levels.", "1990"),
        ("The Saints 2010 season began well.", "2010"),
        ("Seas will rise by 2100.", "2100"),
    ],
)
def test_a_date_beside_a_quantity(dates, text, expected):
    assert dates(text) == expected


def test_a_number_is_an_early_year_only_in_a_text_about_those_times(dates):
    assert dates("It went between 933 and 934.") == ""
    assert dates("It fell in 931, and again between 933 and 934.") == "0931 0933 0934"
