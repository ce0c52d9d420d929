"""What holds for any text."""

import datetime

from hypothesis import given, settings
from hypothesis import strategies as st

from indexer.languages.english.dates import words
from indexer.languages.english.dates.finder import find_dates
from indexer.periods import MONTH_NAMES, Period

seeded = settings(derandomize=True, max_examples=400, deadline=None, database=None)

DATE_WORDS = sorted(words.MONTHS | words.WEEKDAYS | words.NUMBERS | words.HOLIDAYS | words.DAYS_FROM_TODAY)
POINTERS = sorted(words.FROM_NOW | words.FROM_THEN | words.COUNTED_FROM_NOW | words.COUNTED_FROM_THEN | words.UNITS)
NUMBERS = ["0", "3", "29", "31", "3rd", "99th", "782", "1914", "9999", "1890s", "3,000", "1/2/03", "٢٠١٠", "²"]
GLUE = ["the", "of", "in", "on", "to", "will", "said", "BC", "a.d.", "century", "'s", "-LRB-", "İ", "â€", *".,-/(\n"]

pieces = st.one_of(*map(st.sampled_from, (DATE_WORDS, POINTERS, NUMBERS, GLUE)), st.text(max_size=3))
spelled = st.builds(
    lambda piece, case, gap: case(piece) + gap,
    pieces,
    st.sampled_from([str, str.title, str.upper]),
    st.sampled_from([" ", " ", " ", "", "-"]),
)
texts = st.lists(spelled, min_size=3, max_size=16).map("".join)
publication_dates = st.none() | st.sampled_from(
    ["2024-03-13", "2020-02-29", "2021-06", "2021", "189X", "9999-12-31", "-9999-01-01"]
).map(Period.parse)
days = st.dates(datetime.date(1800, 1, 1), datetime.date(2099, 12, 31))


@seeded
@given(texts, publication_dates)
def test_any_text_gives_real_dates_in_order_and_apart(text, published):
    reached = 0
    for start, end, period in find_dates(text, published):
        assert reached <= start < end <= len(text)
        assert text[start:end] == text[start:end].strip()
        assert Period.parse(period.iso) == period
        reached = end


@seeded
@given(
    days,
    st.sampled_from(["{d} {month} {y}", "{month} {d}, {y}", "{short}. {d} , {y}", "{y}-{m:02}-{d:02}", "{d}.{m}.{y}"]),
    st.text("İßﬁé’“—😀 x\n", max_size=30),
)
def test_offsets_point_at_the_phrase_whatever_comes_before_it(day, form, opening):
    month = MONTH_NAMES[day.month - 1]
    phrase = form.format(y=day.year, m=day.month, d=day.day, month=month, short=month[:3]).replace("May.", "May")
    text = f"{opening} It opened on {phrase} at noon."
    [(start, end, period)] = find_dates(text, None)
    assert (text[start:end], period.iso) == (phrase, day.isoformat())


@seeded
@given(days, st.sampled_from(sorted(words.FULL_WEEKDAYS)))
def test_a_weekday_lies_within_a_week_on_the_side_of_its_tense(day, weekday):
    published = Period.parse(day.isoformat())
    [past, future] = find_dates(f"It shut on {weekday} and will open on {weekday}.", published)
    assert 0 <= published.first - past.period.first < 7
    assert 0 <= future.period.first - published.first < 7
    for mention in (past, future):
        assert datetime.date.fromisoformat(mention.period.iso).weekday() == words.FULL_WEEKDAYS[weekday]
