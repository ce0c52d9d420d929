import datetime
import random

import pytest

from indexer.errors import InputError
from indexer.periods import Period, Precision, calendar_day, day_number


@pytest.mark.parametrize(
    ("iso", "words", "first", "last"),
    [
        ("2010-04-20", "20 April 2010", (2010, 4, 20), (2010, 4, 20)),
        ("2012-02", "February 2012", (2012, 2, 1), (2012, 2, 29)),
        ("1900-02", "February 1900", (1900, 2, 1), (1900, 2, 28)),
        ("2010", "2010", (2010, 1, 1), (2010, 12, 31)),
        ("189X", "the 1890s", (1890, 1, 1), (1899, 12, 31)),
        ("11XX", "the 12th century", (1100, 1, 1), (1199, 12, 31)),
        ("20XX", "the 21st century", (2000, 1, 1), (2099, 12, 31)),
        ("0079", "AD 79", (79, 1, 1), (79, 12, 31)),
        ("004X", "the 40s AD", (40, 1, 1), (49, 12, 31)),
        ("0000", "1 BC", (0, 1, 1), (0, 12, 31)),
        ("-0043-03-15", "15 March 44 BC", (-43, 3, 15), (-43, 3, 15)),
        ("-004X", "the 40s BC", (-49, 1, 1), (-40, 12, 31)),
        ("-02XX", "the 3rd century BC", (-299, 1, 1), (-200, 12, 31)),
    ],
)
def test_a_date_has_its_words_and_its_days(iso, words, first, last):
    period = Period.parse(iso)
    assert (str(period), period.words) == (iso, words)
    assert (calendar_day(period.first), calendar_day(period.last)) == (first, last)


@pytest.mark.parametrize("text", ["", "10", "2010-4", "20100420", "2010-04-20T10:00", "2010\n", "1XXX", "２０１０"])
def test_another_spelling_is_refused_with_examples(text):
    with pytest.raises(InputError, match="is not a date: write it as 2010-04-20"):
        Period.parse(text)


@pytest.mark.parametrize(
    ("text", "part"), [("2010-02-29", "day"), ("2010-04-00", "day"), ("2010-00", "month"), ("2010-13-01", "month")]
)
def test_a_date_outside_the_calendar_is_refused(text, part):
    with pytest.raises(InputError, match=f"no such {part}"):
        Period.parse(text)


def test_day_numbers_are_datetimes_and_go_on_before_them():
    assert day_number(2010, 4, 20) == datetime.date(2010, 4, 20).toordinal()
    assert day_number(0, 12, 31) + 1 == day_number(1, 1, 1)


def test_each_day_lies_in_one_period_of_each_precision_and_all_read_back():
    generator = random.Random(1)
    for day in [*range(-400, 400), *(generator.randint(-3_650_000, 3_650_000) for _ in range(2000))]:
        periods = [Period.around(day, precision) for precision in Precision]
        assert day_number(*calendar_day(day)) == day == periods[0].first
        assert [period.precision for period in periods] == list(Precision)
        assert all(periods[0] in period and Period.parse(period.iso) == period for period in periods)


def test_periods_sort_by_time_and_contain_only_what_lies_wholly_within():
    in_order = ["-0100", "-0043", "189X", "2010-03-31", "2010-04", "2010-04-20"]
    assert [period.iso for period in sorted(map(Period.parse, reversed(in_order)))] == in_order
    assert Period.parse("2010") not in Period.parse("2010-04")
