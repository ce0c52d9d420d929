"""The forms that a date can take."""

import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It opened on 9 April 2015.", "2015-04-09"),
        ("It opened on Thursday, April 9th, 2015 at 9am.", "2015-04-09"),
        ("It opened on the ninth of April, 2015.", "2015-04-09"),
        ("It opened on April the twenty-first, 2015.", "2015-04-21"),
        ("It opened on Apr. 9, 2015 and shut on 5 Sept. 2019.", "2015-04-09 2019-09-05"),
        ("It opened on 9. April 2015.", "2015-04-09"),
        ("It opened on 1st of Jan '15.", "2015-01-01"),
        ("It opened on April 9,\n2015.", "2015-04-09"),
        ("Logged at 2015-04-09T10:15:00Z and on 2015/04/10.", "2015-04-09 2015-04-10"),
        ("Logged on 9-Apr-2015, 10Apr2015 and Apr-11-2015.", "2015-04-09 2015-04-10 2015-04-11"),
        ("He was crowned on 25 December 800 in Rome.", "0800-12-25"),
    ],
)
def test_a_full_date_in_any_form(dates, text, expected):
    assert dates(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Filed 19/04/2015 and 04/20/15.", "2015-04-19 2015-04-20"),
        ("Filed 03/04/2015.", "2015-03-04"),
        ("Filed 03.04.2015.", "2015-04-03"),
        ("Filed 03/04/2015, and read on 5 April 2015.", "2015-04-03 2015-04-05"),
    ],
)
def test_a_numeric_date_follows_the_habit_of_its_text(dates, text, expected):
    assert dates(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It opened in May, 2019, or 06/2019, or 2019-07.", "2019-05 2019-06 2019-07"),
        ("It opened in the summer of 2012 and shut in mid-2014.", "2012 2014"),
        ("It was the best since '82, or nineteen seventy-nine.", "1982 1979"),
        ("It grew in the 1960s, the '70s, the mid-80s and the nineties.", "196X 197X 198X 199X"),
        ("It grew in the 1800s and the 2000s.", "18XX 200X"),
        ("A twelfth-century keep was rebuilt in the 14th and 15th centuries.", "11XX 13XX 14XX"),
        ("It was settled c. 3,000 BCE and walled in the 5th century BC.", "-2999 -04XX"),
        ("It fell in AD 79 and again in 410 CE.", "0079 0410"),
        ("Caesar died on 15 March 44 B.C. in Rome.", "-0043-03-15"),
        ("In 800 Charlemagne was crowned.", "0800"),
    ],
)
def test_each_date_keeps_its_precision(dates, text, expected):
    assert dates(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The fair ran 3-5 May 2019.", "2019-05-03 2019-05-05"),
        ("The fair ran from May 3 to 5, 2019.", "2019-05-03 2019-05-05"),
        ("The fair runs between the 3rd and the 5th of May.", "2024-05-03 2024-05-05"),
        ("The fair ran from 28 December to 3 January 2019.", "2018-12-28 2019-01-03"),
        ("It rained in August and September 1914.", "1914-08 1914-09"),
        ("The war of 1914–18 and the 1999/00 season.", "1914 1918 1999 2000"),
        ("The Fatimids (909–1171) ruled there.", "0909 1171"),
        ("The war (264–241 BC) was long.", "-0263 -0240"),
    ],
)
def test_a_range_gives_both_of_its_ends(dates, text, expected):
    assert dates(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It opened on Christmas Day.", "2023-12-25"),
        ("It opened on New Year’s Eve 1999.", "1999-12-31"),
        ("It will open on St. Patrick's Day.", "2024-03-17"),
        ("They hope to finish by Christmas.", "2024-12-25"),
        ("He was found last Thanksgiving.", "2023-11-23"),
        ("The law followed the Sept. 11 attacks.", "2001-09-11"),
    ],
)
def test_a_holiday_is_a_day(dates, text, expected):
    assert dates(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The pier fell -LRB- Sept . 3 , 2019 -RRB- in a gale .", "2019-09-03"),
        ("They wo n't meet on Monday .", "2024-03-18"),
        ("He regrets Monday 's remarks , made in mid - February .", "2024-03-11 2024-02"),
        ("He regrets Mondayâ€ ™ s remarks .", "2024-03-11"),
        ("the pier fell on january 22 , and will reopen in may .", "2024-01-22 2024-05"),
        ("they will march on monday , and this may hurt .", "2024-03-18"),
        ("he told the sunday times on friday .", "2024-03-08"),
        ("THE PIER FELL ON FEB. 2.", "2024-02-02"),
    ],
)
def test_tokenised_and_single_case_text(dates, text, expected):
    assert dates(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "It is dated 31 April 2010.",
        "It is dated February 30.",
        "It is dated 29 February 2019.",
        "It is dated 29 February last year.",
        "It is dated 2019-13-45.",
        "It is dated 31/31/2019.",
        "It is dated 0 BC.",
    ],
)
def test_a_date_that_cannot_exist_gives_nothing(dates, text):
    assert dates(text) == ""
