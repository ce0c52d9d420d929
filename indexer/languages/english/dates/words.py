"""The words that dates are made of, in lower case."""

from indexer.periods import MONTH_NAMES, WEEKDAY_NAMES, Precision
from indexer.words import word_set


def _numbered(text: str, start: int = 1, step: int = 1) -> dict[str, int]:
    return {word: start + step * index for index, word in enumerate(text.split())}


FULL_MONTHS = {name.lower(): number for number, name in enumerate(MONTH_NAMES, 1)}
SHORT_MONTHS = {name[:3]: number for name, number in FULL_MONTHS.items() if name != "may"} | {"sept": 9}
MONTHS = FULL_MONTHS | SHORT_MONTHS

FULL_WEEKDAYS = {name.lower(): number for number, name in enumerate(WEEKDAY_NAMES)}
SHORT_WEEKDAYS = {name[:3]: number for name, number in FULL_WEEKDAYS.items()} | {"tues": 1, "thur": 3, "thurs": 3}
WEEKDAYS = FULL_WEEKDAYS | SHORT_WEEKDAYS

ONES = _numbered("one two three four five six seven eight nine")
TEENS = _numbered("ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen", start=10)
TENS = _numbered("twenty thirty forty fifty sixty seventy eighty ninety", start=20, step=10)
ORDINALS = {"thirtieth": 30} | _numbered(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
NUMBERS = {"a": 1} | ONES | TEENS | TENS | ORDINALS
DECADES = _numbered("twenties thirties forties fifties sixties seventies eighties nineties", start=20, step=10)

PARTS_OF_DAY = word_set("morning afternoon evening night")
DAYS_FROM_TODAY = {
    "the day before yesterday": -2,
    "yesterday": -1,
    "last night": -1,
    "last evening": -1,
    "today": 0,
    "tonight": 0,
    "this morning": 0,
    "this afternoon": 0,
    "this evening": 0,
    "tomorrow": 1,
    "the day after tomorrow": 2,
}
UNITS = {
    "week": (7, Precision.DAY),
    "fortnight": (14, Precision.DAY),
    "month": (1, Precision.MONTH),
    "year": (1, Precision.YEAR),
} | dict.fromkeys(("day", *PARTS_OF_DAY), (1, Precision.DAY))

# Which way a word points: from the time of writing, or from the date that the text has reached.
FROM_NOW = {"last": -1, "this past": -1, "this": 0, "the current": 0, "next": 1, "this coming": 1, "the coming": 1}
FROM_THEN = {
    "the previous": -1,
    "the preceding": -1,
    "the prior": -1,
    "that": 0,
    "that same": 0,
    "the same": 0,
    "the following": 1,
    "the next": 1,
    "the very next": 1,
}
COUNTED_FROM_NOW = {"ago": -1, "from now": 1, "from today": 1}
COUNTED_FROM_THEN = {
    "earlier": -1,
    "before": -1,
    "previously": -1,
    "later": 1,
    "after": 1,
    "after that": 1,
    "afterward": 1,
    "afterwards": 1,
}

# A month and a day, or the first of a weekday from that day on. Independence Day and its like differ by country.
HOLIDAYS: dict[str, tuple[int, ...]] = {
    "new year's day": (1, 1),
    "valentine's day": (2, 14),
    "international women's day": (3, 8),
    "st patrick's day": (3, 17),
    "april fools' day": (4, 1),
    "april fool's day": (4, 1),
    "anzac day": (4, 25),
    "may day": (5, 1),
    "memorial day": (5, 25, WEEKDAYS["monday"]),
    "canada day": (7, 1),
    "bastille day": (7, 14),
    "labor day": (9, 1, WEEKDAYS["monday"]),
    "halloween": (10, 31),
    "all saints' day": (11, 1),
    "bonfire night": (11, 5),
    "armistice day": (11, 11),
    "remembrance day": (11, 11),
    "veterans day": (11, 11),
    "thanksgiving": (11, 22, WEEKDAYS["thursday"]),
    "thanksgiving day": (11, 22, WEEKDAYS["thursday"]),
    "christmas eve": (12, 24),
    "christmas": (12, 25),
    "christmas day": (12, 25),
    "christmas morning": (12, 25),
    "christmas night": (12, 25),
    "boxing day": (12, 26),
    "new year's eve": (12, 31),
}
