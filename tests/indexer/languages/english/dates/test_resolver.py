"""Dates that lean on the time of writing, which is Wednesday 13 March 2024 unless told, or on one another."""

import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It sank last night, and this morning divers went down.", "2024-03-12 2024-03-13"),
        ("He left the day before yesterday and returns tomorrow evening.", "2024-03-11 2024-03-14"),
        ("He left thirteen days ago.", "2024-02-29"),
        ("He left a week ago today.", "2024-03-06"),
        ("He left three months ago, and she twenty-five years ago.", "2023-12 1999"),
        ("It will open in three days, and shut in two years' time.", "2024-03-16 2026"),
        ("It opened earlier this month and will shut early next year.", "2024-03 2025"),
        ("It will shut by the end of the year.", "2024"),
        ("Shares ended the day higher.", "2024-03-13"),
    ],
)
def test_counting_from_the_time_of_writing(dates, text, expected):
    assert dates(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("He left last Wednesday and returns next Wednesday.", "2024-03-06 2024-03-20"),
        ("He left last March and returns next March.", "2023-03 2025-03"),
        ("He will leave this Monday.", "2024-03-18"),
        ("He left on Monday last week.", "2024-03-04"),
        ("He left in January last year.", "2023-01"),
        ("He left last year in January.", "2023-01"),
        ("He left on Monday the 4th.", "2024-03-04"),
    ],
)
def test_last_next_and_this(dates, text, expected):
    assert dates(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("He came on 3 March. Two days later he fell ill. The next day he left.", "2024-03-03 2024-03-05 2024-03-06"),
        ("He left the next day.", ""),
        ("They will meet on Tuesday and Wednesday.", "2024-03-19 2024-03-20"),
        ("The firm was sold in 2019. Sales rose 4% from a year earlier.", "2019 2023"),
        ("Sales fell in January from the same month last year.", "2024-01 2023-01"),
        ("The siege began on 6 April 1453. The walls fell on 29 May.", "1453-04-06 1453-05-29"),
        ("In 2008, prices peaked in July.", "2008 2008-07"),
        ("He was jailed in 1998 and freed in January.", "1998 2024-01"),
    ],
)
def test_news_that_refers_to_its_own_dates(dates, text, expected):
    assert dates(text) == expected


@pytest.mark.parametrize(
    ("published", "text", "expected"),
    [
        ("2021-06", "It fell yesterday, last month and on 3 May.", "2021-05 2021-05-03"),
        ("2021", "It fell on Monday and last May and last year and in June.", "2020 2021-06"),
        (None, "It fell yesterday, last year, in May and on Monday.", ""),
    ],
)
def test_a_coarse_or_missing_publication_date_invents_nothing(dates, published, text, expected):
    assert dates(text, published) == expected


@pytest.mark.parametrize(
    ("published", "text", "expected"),
    [
        ("2024-03-13", "LONDON, March 14 (Reuters) - Talks ended on Thursday.", "2024-03-14 2024-03-14"),
        ("2024-03", "Tue Mar 12 , 2024 5:07 pm EDT Talks ended on Monday .", "2024-03-12 2024-03-11"),
        (None, "Talks end\nMarch 12, 2024\nThey ended yesterday.", "2024-03-12 2024-03-11"),
        ("2024-03-13", "March 1, 1990\nThe diary was sold yesterday.", "1990-03-01 2024-03-12"),
        ("2024-03-13", "Crowds met on Wednesday. Police moved in early Thursday.", "2024-03-13 2024-03-14"),
    ],
)
def test_a_dateline_refines_the_publication_date(dates, published, text, expected):
    assert dates(text, published) == expected
