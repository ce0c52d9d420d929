import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from indexer.periods import Period
from indexer.readers.published import parse_published

WRITTEN = {
    "2021-03-05": [
        "2021-03-05T23:30:00-08:00", "2021-03-05 00:30:00+09", "2021/3/5", "20210305", 20210305, "20210305T120000Z",
        "5-Mar-21", "5th March 2021", "Friday, March 5, 2021 at 9:20 p.m.", "Fri, 05 Mar 2021 23:30:00 -0800",
        "Fri Mar 05 23:30:00 +0000 2021", "Mar 5-Mar 11, 2021", "05MAR2021", "5 mars 2021", "5. März 2021",
        "5 de marzo de 2021", "2021年3月5日", "5 марта 2021", 44260, "44260,75", 1614945600, 1614945600123.0,
        datetime.datetime(2021, 3, 5, 23),
    ],
    "2021-03": ["2021-03", "March 2021", "03/2021", "mars 2021", "Mar/Apr 2021", "2021-03-00", 202103],
    "2021": [2021, "2021.0", "Spring 2021"],
    "1955-03-05": ["5-Mar-55", -467899200],
    "189X": ["189X"],
    "-0043": ["-0043"],
    None: ["yesterday", "5 March", "Mar-21", "Monday", "14:30", "2021-02-30", "2021-13-01", "31/31/2021", 0, 17, True,
           "0000-00-00", "0001-01-01T00:00:00", "2021 words", "page 12 of 2021", float("inf")],
}  # fmt: skip


@pytest.mark.parametrize(("value", "iso"), [(value, iso) for iso, values in WRITTEN.items() for value in values])
def test_dates_keep_their_local_day_and_their_precision(value, iso):
    assert parse_published(value) == (iso and Period.parse(iso))


@settings(derandomize=True, deadline=None, database=None)
@given(
    st.dates(datetime.date(1600, 1, 1), datetime.date(2099, 1, 1)),
    st.sampled_from(["%Y-%m-%d", "%Y%m%d", "%d %B %Y", "%b %d, %Y", "%A %d-%b-%Y 10:00", "%d/%m/%Y"]),
)
def test_any_day_reads_back(day, pattern):
    date = parse_published(day.strftime(pattern))
    assert (date if isinstance(date, Period) else date["day-first"]).iso == day.isoformat()
