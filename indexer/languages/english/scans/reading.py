"""The sentences and dates of a page, a block at a time."""

import functools
import re
import statistics

from indexer.languages.english.dates import cues, finder
from indexer.languages.english.scans.layout import Block, Kind, blocks, without_margins
from indexer.languages.english.scans.spelling import breaks, without
from indexer.languages.english.sentences import splitter
from indexer.periods import Period, Precision
from indexer.records import DateMention, Span

_OLDEST_DISPATCH = 21  # Days. A weekly paper prints dispatches as they were written, with their "today".
_OLDEST_IN_A_DAILY = 1
_FARTHEST_BACK, _FARTHEST_AHEAD = 150 * 365, 2 * 365  # Days. Beyond them, a year is likelier a misread "1916".
_BARE_NUMBER = re.compile(r"[\W\d]+s?")
_WORD_BEFORE = re.compile(r"([a-z]+)\s\Z")


def split_sentences(text: str) -> tuple[Span, ...]:
    """A heading or a dateline counts as one."""
    return tuple(span for block, part in _blocks(text) for span in _sentences(block, part.replace("\n", " ")))


def find_dates(text: str, published: Period | None) -> list[DateMention]:
    """Each item is read from the day of its dateline. Headings give none: they hold the mastheads and the prices."""
    parts = _blocks(text)
    sent = {block: _sent_on(part, published) for block, part in parts if block.kind is Kind.DATELINE}
    ages = {block: published.first - found[0].period.first for block, found in sent.items() if found and published}
    is_daily = bool(ages) and statistics.median(ages.values()) <= _OLDEST_IN_A_DAILY
    mentions, written, is_doubtful = [], published, False
    for block, part in parts:
        found = []
        if block.kind is Kind.TEXT and not is_doubtful:
            found = _dates(part, written, published)
        elif block.kind is Kind.DATELINE:
            found = sent[block]
            written = found[0].period if found else published
            # In a daily paper, "April 21" on the 27th is likelier misread than old.
            is_doubtful = is_daily and ages.get(block, 0) > _OLDEST_IN_A_DAILY
        elif part.isupper():  # A smaller heading stands within an item.
            written, is_doubtful = published, False
        mentions += [DateMention(block.start + start, block.start + end, period) for start, end, period in found]
    return mentions


def _dates(part: str, written: Period | None, published: Period | None) -> list[DateMention]:
    """They are found with the words made whole, as in "yester/day", and placed in the text as it is."""
    gaps = breaks(part, if_possible=True)
    line = without(part, gaps).replace("\n", " ")

    def placed(offset: int) -> int:
        for start, end in gaps:
            offset += end - start if start <= offset else 0
        return offset

    found = (date for date in finder.find_dates(line, written) if not _is_stray(date, line, published))
    return [DateMention(placed(start), placed(end - 1) + 1, period) for start, end, period in found]


@functools.lru_cache(maxsize=1)  # A page's dates are asked for right after its sentences.
def _blocks(text: str) -> list[tuple[Block, str]]:
    text = without_margins(text)
    return [(block, part) for block in blocks(text) if (part := text[block.start : block.end]).strip()]


def _sentences(block: Block, line: str) -> list[Span]:
    whole = Span(len(line) - len(line.lstrip()), len(line.rstrip()))
    spans = splitter.sentences_within(line, [Span(0, len(line))]) if block.kind is Kind.TEXT else [whole]
    return [Span(block.start + start, block.start + end) for start, end in spans]


def _sent_on(dateline: str, published: Period | None) -> list[DateMention]:
    """Its first day, unless that is misread."""
    days = (date for date in finder.find_dates(dateline, published) if date.period.precision is Precision.DAY)
    if not published:
        return list(days)[:1]
    return [day for day in days if published.first - _OLDEST_DISPATCH <= day.period.first <= published.last][:1]


def _is_stray(date: DateMention, line: str, published: Period | None) -> bool:
    """A page is full of sums, addresses and specks, so a number needs a word such as "in" to be a year."""
    if _BARE_NUMBER.fullmatch(line, date.start, date.end) and date.period.precision >= Precision.YEAR:
        before = _WORD_BEFORE.search(line[max(0, date.start - 20) : date.start].lower())
        if not before or before[1] not in cues.LEADS_TIME | {"of", "from"}:
            return True
    if not published:
        return False
    return not published.first - _FARTHEST_BACK <= date.period.first <= published.last + _FARTHEST_AHEAD
