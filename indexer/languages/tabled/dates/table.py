"""The keys of dates.toml. Each value is a list of lower-case phrases, written as `listings` explains."""

from indexer.languages.tables import Table


class Calendar(Table, frozen=True):
    months: str = ""  # From January.
    short_months: str = ""  # From January, with no full stop. They count only beside a day or a year.
    weekdays: str = ""  # From Monday.
    short_weekdays: str = ""  # From Monday, if they are also other words: "sexta" for "sexta-feira".
    parts_of_day: str = ""  # Morning, evening, night.
    compounds_weekdays: bool = False  # Whether a weekday and one of these make one word: "Montagabend".
    day: str = ""  # Each unit in the singular, and then in the plural.
    week: str = ""
    month: str = ""
    year: str = ""


class Numbers(Table, frozen=True):
    ones: str = ""  # From one to thirty-one.
    tens: str = ""  # From twenty to a hundred.
    ordinals: str = ""  # From the first, as far as they name days or centuries.
    ordinal_marks: str = ""  # What follows the digits: "1er", "1º", "1.".


class Pointers(Table, frozen=True):
    """Frames around a weekday, a month or a unit."""

    last: str = ""  # From the time of writing.
    this: str = ""
    next: str = ""
    previous: str = ""  # From the date that the text has reached.
    that: str = ""
    following: str = ""
    last_or_previous: str = ""  # The one in news, and the other in narrative.
    this_or_that: str = ""
    next_or_following: str = ""


class Counts(Table, frozen=True):
    """Frames around so many days, weeks, months or years."""

    ago: str = ""
    from_now: str = ""
    earlier: str = ""
    later: str = ""


class Shifts(Table, frozen=True):
    """The phrases that no pointer and unit make up."""

    two_days_ago: str = ""
    yesterday: str = ""
    today: str = ""
    tomorrow: str = ""
    in_two_days: str = ""
    day_before: str = ""  # From the date that the text has reached.
    day_after: str = ""
    month_before: str = ""  # From the time of writing in news, and from the date reached in narrative.
    this_month: str = ""
    year_before: str = ""
    this_year: str = ""
    year_after: str = ""  # From the date reached.


class Forms(Table, frozen=True):
    """The small words inside a date."""

    articles: str = ""  # Also those that have fused with a preposition: "al", "zum".
    of: str = ""  # Between a day and its month, or a month and its year.
    to: str = ""  # Between the members of a range or a list.
    parts_of_period: str = ""  # The start, the middle, the end.
    before_day: str = ""  # What makes a day of a number with no month: "día 14", "am 14.".
    decades: str = ""  # Frames around "80" or "1980".
    centuries: str = ""  # Frames around "XIX" or "19.".
    before_christ: str = ""
    after_christ: str = ""
    before_time: str = ""  # "a las", "um".
    after_time: str = ""  # "horas", "Uhr".
    times_of_day: str = ""  # "in the afternoon", of a day that is named elsewhere.


class Signs(Table, frozen=True):
    """What shows whether a phrase is a date, and whether the text moves on to it."""

    capitalises_nouns: bool = False
    function_words: str = ""  # Prepositions, conjunctions, pronouns: a number before one counts nothing.
    sets_scene: str = ""  # The "in" of "in 1990" and the "on" of "on Monday".
    since: str = ""  # It always looks back.
    since_or_from: str = ""  # It looks back, unless its verb looks ahead.
    starting: str = ""  # "as from", which looks ahead unless its verb looks back.
    until: str = ""
    aims: str = ""  # The "for" of "a strike for Friday".
    announces: str = ""  # With one of those, the day lies ahead whatever the tense: "called", "announced".
    timetables: str = ""  # Beside a planned verb, the day lies ahead however far: "into force".
    compares: str = ""
    digresses: str = ""  # "had", "would".
    hedges: str = ""  # "about", "more than".
    labels: str = ""  # A number after one is a code: "flight", "resolution".
    measures: str = ""  # A number before one is never a year.
    counted: str = ""  # A number before one seldom is: "people".
    namesakes: str = ""  # Months and weekdays that are also names.
    habits: str = ""  # A weekday or a holiday after one is no single day: "every", "a".
    places: str = ""  # A date after one is a name: "avenida 9 de Julio".
    idioms: str = ""  # Phrases that hold the words of a date, and name none.


class Verbs(Table, frozen=True):
    """Words, or a few in a row, in which `*` stands for two letters or more. A whole word overrules a pattern."""

    past: str = ""
    future: str = ""
    planned: str = ""  # "is due", "must", and the present tense of timetables: "opens".
    participles: str = ""  # They look back, unless another verb of their clause looks ahead.
    auxiliaries: str = ""  # So does "has", but only a participle can tie a date to a noun: "arrêté samedi".
    hearsay: str = ""  # They look back, whatever other verb their clause has: "aurait tué", "getötet haben".
    puts_off: str = ""  # The date that follows lies ahead: "postponed".
    none: str = ""  # Words that only look like one of these.
    clause_openers: str = ""  # "that", "which", "but".


class Events(Table, frozen=True):
    """Those that happen once and unannounced. Each kind is under its English noun, as the famous list has it."""

    nouns: dict[str, str] = {}  # noqa: RUF012
    reports: dict[str, str] = {}  # Other words that a report of that kind has: "burned".  # noqa: RUF012
    links: str = ""  # Between the noun and its day: "vom", "du".
    new: str = ""  # Indefinite articles.
    placing: str = ""  # Between the day and the event's place.


class DateTable(Table, frozen=True):
    calendar: Calendar = Calendar()
    numbers: Numbers = Numbers()
    pointers: Pointers = Pointers()
    counts: Counts = Counts()
    shifts: Shifts = Shifts()
    holidays: dict[str, str] = {}  # By month and day, "12-25", or by days from Easter, "easter-2".  # noqa: RUF012
    days: dict[str, str] = {}  # Names that hold their year, by "2004-03-11": "11-M".  # noqa: RUF012
    events: Events = Events()
    forms: Forms = Forms()
    signs: Signs = Signs()
    verbs: Verbs = Verbs()
