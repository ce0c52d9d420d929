"""A language's table of date words, spelled out: each phrase with its meaning."""

from collections.abc import Iterable

from indexer.languages.dates.context import Signposts
from indexer.languages.dates.expressions import Anchor, Pointer, Shift, Yearless
from indexer.languages.tabled.dates.events import EventNames
from indexer.languages.tabled.dates.listings import Frames, meanings, numbered, phrases
from indexer.languages.tabled.dates.pieces import notation_for
from indexer.languages.tabled.dates.table import Counts, DateTable, Pointers, Shifts
from indexer.languages.tabled.dates.tense import Conjugation
from indexer.periods import Period, Precision

NOW, THEN, EITHER = Anchor.NOW, Anchor.THEN, Anchor.EITHER
DAY, MONTH, YEAR = Precision.DAY, Precision.MONTH, Precision.YEAR


class Lexicon:
    def __init__(self, table: DateTable) -> None:
        calendar, numbers, forms, signs = table.calendar, table.numbers, table.forms, table.signs
        self.full_months, self.short_months = numbered(calendar.months), numbered(calendar.short_months)
        self.months = self.short_months | self.full_months
        self.full_weekdays = numbered(calendar.weekdays, start=0)
        self.parts_of_day = meanings([(calendar.parts_of_day, (1, DAY))])
        if calendar.compounds_weekdays:
            days = self.full_weekdays.items()
            self.full_weekdays |= {day + part: number for day, number in days for part in self.parts_of_day}
        self.weekdays = numbered(calendar.short_weekdays, start=0) | self.full_weekdays
        units = {calendar.day: (1, DAY), calendar.week: (7, DAY), calendar.month: (1, MONTH), calendar.year: (1, YEAR)}
        self.units = meanings(units.items())
        self.single_units = meanings((listing.partition(",")[0], unit) for listing, unit in units.items())
        self.ordinals = numbered(numbers.ordinals)
        self.tens = numbered(numbers.tens, start=20, step=10)
        suffixes = Frames(meanings([(forms.decades, True)])).after
        self.decades = self.tens | {ten + suffix: value for ten, value in self.tens.items() for suffix in suffixes}
        self.numbers = numbered(numbers.ones) | self.tens
        self.pointers, self.counts = _pointers(table.pointers), _counts(table.counts)
        self.shifts = _shifts(table.shifts)
        self.holidays = meanings((names, _holiday(day)) for day, names in table.holidays.items())
        self.days = meanings((names, Period.parse(day)) for day, names in table.days.items())
        self.events = EventNames(table)
        self.conjugation = Conjugation(table.verbs, phrases(forms.articles))

        self.capitalises_nouns = signs.capitalises_nouns
        self.articles, self.of = phrases(forms.articles), phrases(forms.of)
        self.since, self.until = phrases(f"{signs.since}, {signs.since_or_from}"), phrases(signs.until)
        self.surely_since, self.leads_deadline = phrases(signs.since), phrases(signs.starting) | self.until
        self.leads_time = (
            phrases(f"{signs.sets_scene}, {forms.parts_of_period}, {calendar.year}") | self.since | self.leads_deadline
        )
        self.function_words = phrases(f"{signs.function_words}, {signs.sets_scene}, {signs.compares}, {forms.to}")
        self.function_words |= self.articles | self.of | self.since | self.until
        self.leads_goal = phrases(forms.to) | self.until
        self.aims = phrases(signs.aims)
        self.labels, self.namesakes = phrases(signs.labels), phrases(signs.namesakes)
        self.signposts = Signposts(
            function_words=self.function_words,
            parts_of_period=phrases(forms.parts_of_period) | self.articles | self.of,
            sets_scene=phrases(signs.sets_scene),
            looks_elsewhere=self.since | self.until,
            digresses=phrases(signs.digresses),
            compares=phrases(signs.compares),
        )
        self.notation = notation_for(table, self._lists_with_meanings())

    def _lists_with_meanings(self) -> dict[str, Iterable[str]]:
        def units(*kinds: tuple[int, Precision]) -> list[str]:
            return [word for word, unit in self.units.items() if unit in kinds]

        return {
            "full_month": self.full_months,
            "short_month": self.short_months,
            "any_weekday": self.weekdays,
            "part_of_day": self.parts_of_day,
            "unit": self.units,
            "single_unit": self.single_units,
            "day_unit": units((1, DAY)),
            "month_unit": units((1, MONTH)),
            "year_unit": units((1, YEAR)),
            "number": self.numbers,
            "ten": self.tens,
            "spelled_decade": self.decades.keys() - self.tens.keys(),
            "ordinal": self.ordinals,
            "day_in_words": [*self.ordinals, *(word for word, value in self.numbers.items() if 1 < value <= 31)],
            "pointer_before": self.pointers.before,
            "pointer_after": self.pointers.after,
            "count_before": self.counts.before,
            "count_after": self.counts.after,
            "shift": self.shifts,
            "year_shift": [phrase for phrase, shift in self.shifts.items() if shift.unit is YEAR],
            "holiday": self.holidays,
            "named_day": self.days,
        }


def _pointers(table: Pointers) -> Frames[Pointer]:
    rows = {
        NOW: (table.last, table.this, table.next),
        THEN: (table.previous, table.that, table.following),
        EITHER: (table.last_or_previous, table.this_or_that, table.next_or_following),
    }
    return Frames(meanings((row[way + 1], Pointer(anchor, way)) for anchor, row in rows.items() for way in (-1, 0, 1)))


def _counts(table: Counts) -> Frames[Pointer]:
    from_now = [(table.ago, Pointer(NOW, -1)), (table.from_now, Pointer(NOW, 1))]
    return Frames(meanings([*from_now, (table.earlier, Pointer(THEN, -1)), (table.later, Pointer(THEN, 1))]))


def _shifts(table: Shifts) -> dict[str, Shift]:
    days = (table.two_days_ago, table.yesterday, table.today, table.tomorrow, table.in_two_days)
    return meanings(
        [
            *((listing, Shift(NOW, count, DAY)) for count, listing in enumerate(days, start=-2)),
            (table.day_before, Shift(THEN, -1, DAY)),
            (table.day_after, Shift(THEN, 1, DAY)),
            (table.month_before, Shift(EITHER, -1, MONTH)),
            (table.this_month, Shift(EITHER, 0, MONTH)),
            (table.year_before, Shift(EITHER, -1, YEAR)),
            (table.this_year, Shift(EITHER, 0, YEAR)),
            (table.year_after, Shift(THEN, 1, YEAR)),
        ]
    )


def _holiday(day: str) -> Yearless:
    if day.startswith("easter"):
        return Yearless(4, after_easter=int(day.removeprefix("easter") or 0))
    month, day_of_month = day.split("-")
    return Yearless(int(month), int(day_of_month))
