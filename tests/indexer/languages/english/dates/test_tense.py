"""Weekdays and dates with no year, published on Wednesday 13 March 2024."""

import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The bank cut rates on Thursday.", "2024-03-07"),
        ("The bank will decide on Tuesday.", "2024-03-19"),
        ("The bank decided Wednesday.", "2024-03-13"),
        ("The man arrested on Monday will appear in court on Friday.", "2024-03-11 2024-03-15"),
        ("He will appeal, his lawyer said Monday.", "2024-03-11"),
        ("The mayor said on Tuesday that talks would resume on Monday.", "2024-03-12 2024-03-18"),
        ("The ban, which took effect in April, ends in June.", "2023-04 2024-06"),
        ("They didn't meet on Friday.", "2024-03-08"),
        ("They'll meet on Monday.", "2024-03-18"),
        ("The storm could hit by Sunday.", "2024-03-17"),
    ],
)
def test_the_nearest_verb_decides(dates, text, expected):
    assert dates(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("On Saturday the mayor is expected to resign.", "2024-03-16"),
        ("On Thursday the union threatened to strike on Sunday.", "2024-03-07 2024-03-17"),
        ("She spoke at length, and on Monday she will leave.", "2024-03-18"),
        ("The mayor said the vote on Monday will go ahead.", "2024-03-18"),
    ],
)
def test_a_date_that_opens_its_clause_looks_to_the_next_verb(dates, text, expected):
    assert dates(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The funeral will be held on Tuesday.", "2024-03-19"),
        ("The mayor will meet injured workers on Monday.", "2024-03-18"),
        ("Police will release those arrested on Friday.", "2024-03-08"),
        ("They agreed to meet on Monday.", "2024-03-18"),
        ("She was forced to resign on Friday.", "2024-03-08"),
        ("He could not be reached on Friday.", "2024-03-08"),
        ("Schools were closed due to snow on Friday.", "2024-03-08"),
        ("Profits were better than expected in December.", "2023-12"),
        ("He may lose when the case is heard in November.", "2024-11"),
    ],
)
def test_not_every_verb_means_what_its_ending_says(dates, text, expected):
    assert dates(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The trial opens on Monday.", "2024-03-18"),
        ("The final is on Saturday.", "2024-03-16"),
        ("She is flying to Rome on Saturday.", "2024-03-16"),
        ("Envoy to visit on Monday", "2024-03-18"),
        ("A flood destroys a bridge on Monday.", "2024-03-11"),
        ("The envoy arrives on Tuesday and signs the treaty.", "2024-03-12"),
    ],
)
def test_the_present_is_a_timetable_or_a_chronicle(dates, text, expected):
    assert dates(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("He will be missed, having been away since Thursday.", "2024-03-07"),
        ("The hearing was adjourned until 5 p.m. EST, Monday.", "2024-03-18"),
        ("They stayed until Monday.", "2024-03-11"),
        ("The vote was moved to Monday.", "2024-03-18"),
    ],
)
def test_a_preposition_can_outweigh_the_verb(dates, text, expected):
    assert dates(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Police will investigate Thursday's attack.", "2024-03-07"),
        ("Police will investigate the attack on Thursday.", "2024-03-07"),
        ("They will mark the anniversary of the April 6 bombing.", "2023-04-06"),
        ("Voters queued ahead of Sunday's election.", "2024-03-17"),
        ("He will stand in Sunday's election.", "2024-03-17"),
        ("She won Sunday's election.", "2024-03-10"),
        ("She gave no reason for the March 22 deadline.", "2024-03-22"),
    ],
)
def test_a_date_that_describes_an_event_goes_by_the_event(dates, text, expected):
    assert dates(text) == expected


@pytest.mark.parametrize(
    ("published", "text", "expected"),
    [
        ("2024-01-02", "The pier fell on 30 December.", "2023-12-30"),
        ("2023-12-20", "The pier fell on 28 December.", "2022-12-28"),
        ("2023-12-30", "The pier will reopen on Jan. 2.", "2024-01-02"),
        ("2023-12-30", "The pier will reopen on Tuesday.", "2024-01-02"),
        ("2023-10-30", "The pier fell in November.", "2022-11"),
        ("2023-06-16", "He was born on 29 February.", "2020-02-29"),
        ("2024-03-13", "The paper said so in a leader on Friday, March 22.", "2024-03-22"),
    ],
)
def test_across_the_turn_of_the_year(dates, published, text, expected):
    assert dates(text, published) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The Games open on July 26 in Paris.", "2024-07-26"),
        ("Voters choose a new president on Nov. 5.", "2024-11-05"),
        ("The pair are getting married on August 10.", "2024-08-10"),
        ("The cabinet named October 15 as polling day.", "2024-10-15"),
        ("The president leaves office on Jan. 20.", "2025-01-20"),
        ("Her term ends on Dec. 31.", "2024-12-31"),
        ("He turns 80 on Nov. 20.", "2024-11-20"),
        ("The vote is a week on Thursday.", "2024-03-21"),
        ("Protesters open a camp in Cairo on Oct. 25.", "2023-10-25"),
        ("He was getting married on August 10.", "2023-08-10"),
    ],
)
def test_the_present_looks_ahead_only_to_what_is_on_a_timetable(dates, text, expected):
    assert dates(text) == expected
