"""Undated narrative, where each reference leans on the dates before it."""

import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She came in 1922. Later that year she left. A year earlier she had wed.", "1922 1922 1921"),
        ("She came on 31 December 1922. The next morning she left.", "1922-12-31 1923-01-01"),
        ("She came on 3 May 1922. The following Monday she left.", "1922-05-03 1922-05-08"),
        ("She came on 30 May 1922 and left on the 2nd.", "1922-05-30 1922-06-02"),
        ("She came in 1922 and left the following March.", "1922 1923-03"),
        ("She came in 1922, and left in June of the next year.", "1922 1923-06"),
        ("She came in 1922. In 1921, a year earlier, she had wed.", "1922 1921 1921"),
        ("He died in 1 BC. Two years later they met.", "0000 0002"),
    ],
)
def test_counting_from_the_date_reached(dates, text, expected):
    assert dates(text, published=None) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She came in 1922. Two days later she left.", "1922"),
        ("She came in May 1922. Three weeks later she left.", "1922-05"),
        ("She came in the 1920s. A year later she left.", "192X"),
    ],
)
def test_a_count_is_never_finer_than_its_origin(dates, text, expected):
    assert dates(text, published=None) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She came in November 1921. In January she left.", "1921-11 1922-01"),
        ("She came in January 1922. In November she left.", "1922-01 1922-11"),
        ("She left in August 1922. Her brother left in June.", "1922-08 1922-06"),
        ("She came in February 1922. She had sailed in November.", "1922-02 1921-11"),
    ],
)
def test_a_narrative_moves_forward(dates, text, expected):
    assert dates(text, published=None) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She came in May 1922. She read the 1919 treaty. In June she left.", "1922-05 1919 1922-06"),
        ("She came in May 1922, in the worst heat since 1911. In June she left.", "1922-05 1911 1922-06"),
        ("She came in May 1922 with her son (born in 1915). In June she left.", "1922-05 1915 1922-06"),
        (
            "She came in May 1922. Her diary was printed in 1980. In June she left. In 1923 she wed.",
            "1922-05 1980 1922-06 1923",
        ),
        ("She came in May 1922. In 1930 she wed. In June she left.", "1922-05 1930 1930-06"),
    ],
)
def test_a_passing_reference_does_not_move_the_narrative(dates, text, expected):
    assert dates(text, published=None) == expected
