"""The date that a text has reached, which "two days later" and a narrative's "in March" are read against."""

from indexer.languages.dates.context import Context
from indexer.languages.dates.expressions import TODAY, Anchor, Expression, Phrase, Shift, Weekday, Yearless, year_of
from indexer.languages.dates.occurrences import days_between, next_in_narrative
from indexer.periods import Period, Precision
from indexer.records import DateMention

_OPENING_WORDS = 4  # A date among the first words of a sentence sets the scene for it.
_BRACKET_REACH = 40
_DISORDER_DAYS = 31  # A narrative may step back this far and still be on the same episode.
EPISODE_DAYS = 124  # A date that follows another as closely as this belongs to its episode.
_HISTORY_DAYS = 366  # A day or a month older than this is history,
_OLD_DATES, _OLD_DATES_TO_A_SIGN = 8, 4  # and a text needs this many, and this many more for each sign of news.
_SIGNS_IN_OPENING = 3  # A history states its year first, so any other opening counts as this many.


def is_history(phrases: list[Phrase], now: Period) -> bool:
    """Whether a text that has a publication date is a narrative all the same, as an encyclopedia's article is."""
    dates = [phrase.expression for phrase in phrases]
    stated = [date for date in dates if isinstance(date, Period) and date.precision <= Precision.MONTH]
    old = sum(now.first - date.last > _HISTORY_DAYS for date in stated)
    signs = len(stated) - old + sum(map(_is_told_from_now, dates))
    signs += _SIGNS_IN_OPENING * any(not isinstance(date, Period) for date in dates[:1])
    return old >= _OLD_DATES + _OLD_DATES_TO_A_SIGN * signs


def _is_told_from_now(date: Expression) -> bool:
    return isinstance(date, Weekday) or (isinstance(date, Shift) and date.anchor is Anchor.NOW and date != TODAY)


class Narrative:
    """A passing reference ("the 1919 treaty", "the worst since 1940") holds only to the end of its sentence."""

    def __init__(self, context: Context) -> None:
        self.latest: DateMention | None = None
        self._context, self._passage, self._signposts = context, context.passage, context.signposts
        self._scene: DateMention | None = None
        self._episode: Period | None = None  # The last day or month that was the scene before it changed its year.
        self._unjudged: list[tuple[DateMention, Period | None, bool]] = []  # Judged lazily: most news never needs it.

    def add(self, mention: DateMention, upcoming: Period | None, is_other_year: bool) -> None:
        """`upcoming` is the next date that the text states with its year. "Last year" `is_other_year`."""
        if mention.period.precision <= Precision.YEAR:
            self.latest = mention
            self._unjudged.append((mention, upcoming, is_other_year))

    def reached(self, position: int) -> DateMention | None:
        for mention, upcoming, is_other_year in self._unjudged:
            scene = self._scene.period if self._scene else None
            if scene and is_other_year and not self.opens_sentence(mention):
                continue
            if not scene or not self._is_passing(mention, scene, upcoming):
                if scene and scene.precision <= Precision.MONTH and year_of(scene) != year_of(mention.period):
                    self._episode = scene
                self._scene = mention
        self._unjudged.clear()
        latest = self.latest
        if latest and latest.start >= self._passage.sentence_start(position) and not self._is_bracketed(latest):
            return latest
        return self._scene

    def reconsidered(self, date: Yearless, period: Period, origin: Period, upcoming: Period | None) -> Period:
        """`period` is the date as read from `origin`. The next year that the text states may show it to be another."""
        distance = abs(days_between(origin, period))
        if upcoming and year_of(upcoming) == year_of(origin):
            overshoots = year_of(period) > year_of(origin) and distance > _DISORDER_DAYS
            return date.in_year(year_of(origin)) if overshoots else period
        left = self._episode
        goes_on = origin.precision <= Precision.MONTH and distance <= EPISODE_DAYS
        if not left or not self._scene or goes_on:
            return period
        if year_of(upcoming) != year_of(left) if upcoming else self.opens_sentence(self._scene):
            return period
        resumed = next_in_narrative(date, left)  # The text is back from a glance at another year.
        return resumed if resumed and abs(days_between(left, resumed)) <= _DISORDER_DAYS else period

    def opens_sentence(self, mention: DateMention) -> bool:
        lead = self._lead(mention)
        return len(lead) <= 2 and all(word in self._signposts.function_words for word in lead)

    def goes_on(self, mention: DateMention, position: int) -> bool:
        """Whether a report is still on the episode of an earlier date. A mere year must open the same sentence."""
        sentence = self._passage.sentence_start(position)
        if mention.period.precision is Precision.YEAR:
            is_led = not self._signposts.sets_scene.isdisjoint(self._lead(mention)[-1:])
            return mention.start >= sentence and self.opens_sentence(mention) and is_led
        is_close = mention.start >= self._passage.sentence_start(max(sentence - 2, 0))
        if not is_close or "\n\n" in self._passage.text[mention.end : position] or self._describes_noun(mention):
            return False
        return (self._signposts.looks_elsewhere | self._signposts.compares).isdisjoint(self._lead(mention)[-1:])

    def _is_passing(self, mention: DateMention, scene: Period, upcoming: Period | None) -> bool:
        lead, period = self._lead(mention), mention.period
        if not self._signposts.looks_elsewhere.isdisjoint(lead[-1:]) or self._describes_noun(mention):
            return True
        if len(lead) <= _OPENING_WORDS:
            return False
        if not self._signposts.digresses.isdisjoint(lead[-8:]) or self._is_bracketed(mention):
            return True
        is_recalled = period.last < scene.first and not (upcoming and upcoming in period)
        if period.precision is Precision.YEAR and (scene in period or is_recalled):
            return True
        if upcoming and scene.first <= upcoming.last:  # A date outside the run from one to the other digresses.
            return period.first > upcoming.last + _DISORDER_DAYS or period.last < scene.first - _DISORDER_DAYS
        return False

    def _lead(self, mention: DateMention) -> list[str]:
        """The words of its sentence before a date, less any "the end of" or "early"."""
        lead = self._passage.sentence_before(mention.start)
        while lead and lead[-1] in self._signposts.parts_of_period:
            lead.pop()
        return lead

    def _describes_noun(self, mention: DateMention) -> bool:
        """As in "the 1919 treaty", unless a paragraph opens on it."""
        if not self._context.describes_noun(mention.start, mention.end):
            return False
        sentence = self._passage.sentence_start(mention.start)
        return "\n" not in self._passage.text[max(sentence - 1, 0) : sentence + 2]

    def _is_bracketed(self, mention: DateMention) -> bool:
        before = self._passage.tokens(mention.start - _BRACKET_REACH, mention.start)
        return before.count("(") > before.count(")")
