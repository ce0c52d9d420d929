"""What holds for any text, in each language that has a table and in some that have none."""

import datetime
import random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from indexer.languages import for_code
from indexer.languages.tabled.dates.listings import phrases
from indexer.languages.tabled.dates.table import DateTable
from indexer.periods import Period

FORMS = {"de": "{d}. {month} {y}", "fr": "{d} {month} {y}", "it": "{d} {month} del {y}"}
FORMS |= dict.fromkeys(("es", "pt"), "{d} de {month} de {y}")
NUMBERS = ["0", "3", "29", "31", "3.", "1º", "80", "782", "1914", "9999", "18.30", "1/2/03", "xix", "xxix", "٢٠١٠", "²"]
GLUE = ["İ", "ß", "’", "mei", "7月", "年", "1914-18", *".,-/('\n"]

PUBLISHED = [None, *map(Period.parse, ["2024-03-13", "2020-02-29", "2021-06", "189X", "9999-12-31", "-9999-01-01"])]


def table_of(code):
    return for_code(code).table("dates", DateTable)


def word_lists(code):
    table = table_of(code if code in FORMS else "de")
    parts = (table.calendar, table.numbers, table.pointers, table.counts, table.shifts, table.forms)
    listings = [listing for part in parts for listing in msgspec.structs.astuple(part) if isinstance(listing, str)]
    listings.append(", ".join(table.holidays.values()))
    return [sorted(phrases(listing.replace("_", ""))) for listing in listings if listing]


@pytest.mark.parametrize("code", [*FORMS, "nl", "ja"])
def test_any_text_gives_real_dates_in_order_and_apart(code):
    choose, lists = random.Random(code).choice, word_lists(code) + [NUMBERS] * 12 + [GLUE] * 4
    found = 0
    for _ in range(300):
        words = (choose([str, str, str.title, str.upper])(choose(choose(lists))) for _ in range(60))
        text = "".join(word + choose([" ", " ", " ", " ", "", "\n"]) for word in words)
        reached = 0
        for start, end, period in for_code(code).find_dates(text, choose(PUBLISHED)):
            assert reached <= start < end <= len(text), text
            assert text[start:end] == text[start:end].strip(), text
            assert Period.parse(period.iso) == period
            reached, found = end, found + 1
    assert found > 100


@settings(derandomize=True, max_examples=120, deadline=None, database=None)
@given(
    st.sampled_from(sorted(FORMS)),
    st.dates(datetime.date(1800, 1, 1), datetime.date(2099, 12, 31)),
    st.text("İßﬁé’“—😀 x\n", max_size=30),
)
def test_offsets_point_at_the_phrase_whatever_comes_before_it(code, day, opening):
    for month in phrases(table_of(code).calendar.months.split(",")[day.month - 1]):
        phrase = FORMS[code].format(y=day.year, d=day.day, month=month)
        text = f"{opening} Roma: {phrase}."
        [(start, end, period)] = for_code(code).find_dates(text, None)
        assert (text[start:end], period.iso) == (phrase, day.isoformat())
