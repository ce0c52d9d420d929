import random

import pytest

from indexer.periods import Period
from summarizer.results.timeline import Entry, Timeline
from webui.charts import Axis, counts_chart, coverage_chart


@pytest.mark.parametrize(
    ("first", "last", "labels"),
    [
        ("2010-04-20", "2010-04-22", ["20 Apr 2010", "21 Apr", "22 Apr"]),
        ("2010-11", "2011-03", ["Nov 2010", "Dec 2010", "2011", "Feb 2011", "Mar 2011"]),
        ("1987", "2015", ["1990", "1995", "2000", "2005", "2010", "2015"]),
        ("-0250", "0250", ["200 BC", "100 BC", "AD 100", "AD 200"]),
    ],
)
def test_ticks_fall_on_round_dates(first, last, labels):
    assert [tick.label for tick in Axis.over([first, last]).ticks] == labels


def test_any_span_has_a_few_ticks_inside_the_chart():
    chance = random.Random(1)
    earliest, latest = Period.of(-9999).first, Period.of(9999).last
    for _ in range(300):
        first = chance.choice([earliest, latest - 3, chance.randint(earliest, latest)])
        last = min(latest, first + int(10 ** chance.uniform(0, 7)))
        ticks = Axis.over([Period.around(first), Period.around(last)], margin=0.02).ticks
        assert 1 <= len(ticks) <= 10
        assert all(0 <= tick.x <= 100 for tick in ticks)


def test_bars_keep_their_place_in_time_and_their_proportions():
    bars = counts_chart({"2010-04-01": 8, "2010-04-04": 2}).bars
    assert [(bar.x, bar.height, bar.label) for bar in bars] == [(0, 100, "8 articles"), (75, 25, "2 articles")]


def test_coverage_is_summed_into_readable_bars_with_the_chosen_dates_marked():
    coverage = {"2005-01-03": 4, "2005-01-20": 5, "2007-06-01": 30, "2009-02-02": 7, "1066-10-14": 1}
    entries = [Entry("2005-01-20", 5, []), Entry("2009-02-02", 7, [])]
    bars = coverage_chart(Timeline("a", "datewise", 9, 9, entries, coverage)).bars
    assert [(bar.period.iso, bar.label, bar.is_marked) for bar in bars] == [
        ("2005-01", "9 mentions", True),
        ("2007-06", "30 mentions", False),
        ("2009-02", "7 mentions", True),
    ]
