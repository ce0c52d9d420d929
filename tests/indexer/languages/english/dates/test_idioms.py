"""Words that look like dates."""

import pytest


@pytest.mark.parametrize(
    "text",
    [
        "May said she would stay.",
        "They wrote to Mrs May, and heard from May.",
        "A letter from June Carter arrived.",
        "June, 34, was hurt.",
        "The March for Life drew crowds.",
        "Marín met Jan Smith.",
        "Black Friday sales rose.",
        "The Sunday Telegraph praised Saturday Night Live.",
        "She told the Today programme and USA Today.",
        "He flew to Christmas Island.",
    ],
)
def test_a_name_is_no_date(dates, text):
    assert dates(text) == ""


@pytest.mark.parametrize(
    "text",
    [
        "May I help you?",
        "March on, they said.",
        "Police To March In London",
        "Up to 30 may die.",
        "up to 30 may be dead , and this may hurt .",
        "It is an august body.",
    ],
)
def test_a_verb_is_no_date(dates, text):
    assert dates(text) == ""


@pytest.mark.parametrize(
    "text",
    [
        "The market is held every Monday and Thursday.",
        "Shops open Monday to Friday and on Sundays.",
        "It always rains on a Tuesday.",
        "The geese return every March.",
        "It is unusual in today's world.",
        "The mill still stands today.",
        "They are the leaders of tomorrow.",
        "It was his last night in office, in the last month of the war.",
        "Prices fell over the last year.",
        "She was named player of the year.",
    ],
)
def test_a_habit_or_a_figure_of_speech_is_no_date(dates, text):
    assert dates(text) == ""


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("August Wilson wrote it in August.", "2023-08"),
        ("Mrs May resigned in May.", "2023-05"),
        ("He left in may and came back on 3 june.", "2023-05 2023-06-03"),
        ("The team looked good Monday.", "2024-03-11"),
        ("He said that Friday's vote was fair.", "2024-03-08"),
        ("It will be held on the first Monday in May.", "2024-05"),
    ],
)
def test_the_same_words_as_dates(dates, text, expected):
    assert dates(text) == expected
