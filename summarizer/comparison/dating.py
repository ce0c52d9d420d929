"""Which date a sentence gets."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from indexer.periods import Period, Precision
from indexer.records import DateMention, IndexedArticle, Span

_RECENT_DAYS = 7
_LOOK_BACK = 24
# "The worst since 1953" is not an event of 1953.
_ASIDE = re.compile(
    r"\b(?:since|until|till|before|after|than|prior to|following|to|for|like|unlike|(?:set|back) in)"
    r"(?: the)?(?: early| late)? $",
    re.IGNORECASE,
)
_SETTING = re.compile(r"\b(?:in|on|during)(?: the)?(?: early| late)? $", re.IGNORECASE)


class Basis(Enum):
    STATED = auto()  # The sentence's own words.
    PUBLISHED = auto()  # The day that its article came out.
    INHERITED = auto()  # A sentence near it, in a text with no publication date.


class Dating(NamedTuple):
    period: Period
    basis: Basis
    mention: DateMention | None = None


def date_sentences(indexed: IndexedArticle) -> Iterator[tuple[Span, Dating]]:
    """Every sentence with its date, or none where the article has no date of any kind."""
    return _date_news(indexed, indexed.article.published) if indexed.article.published else _date_narrative(indexed)


def _date_news(indexed: IndexedArticle, published: Period) -> Iterator[tuple[Span, Dating]]:
    text, default = indexed.article.text, Dating(published, Basis.PUBLISHED)

    def dates_event(mention: DateMention, is_lead: bool) -> bool:
        """A lead tells the day's news, whatever older dates it recalls."""
        age = published.last - mention.period.last
        if mention.period.precision is Precision.DAY and 0 <= age <= _RECENT_DAYS:
            return True
        return age > 0 and not is_lead and _follows(_SETTING, text, mention)

    for position, (span, mentions) in enumerate(_settings(indexed)):
        own = next((mention for mention in mentions if dates_event(mention, position == 0)), None) if mentions else None
        yield span, Dating(own.period, Basis.STATED, own) if own else default


def _date_narrative(indexed: IndexedArticle) -> Iterator[tuple[Span, Dating]]:
    if not indexed.dates:
        return
    inherited = Dating(indexed.dates[0].period, Basis.INHERITED, indexed.dates[0])
    for span, mentions in _settings(indexed):
        if mentions:
            inherited = Dating(mentions[0].period, Basis.INHERITED, mentions[0])
        yield span, inherited._replace(basis=Basis.STATED) if mentions else inherited


def _settings(indexed: IndexedArticle) -> Iterator[tuple[Span, Sequence[DateMention]]]:
    """Each sentence with the dates that may say when it happened: not those in brackets, nor mere limits."""
    text, mentions = indexed.article.text, iter(indexed.dates)
    mention = next(mentions, None)
    for span in indexed.sentences:
        found = []
        while mention and mention.start < span.end:
            in_brackets = text.count("(", span.start, mention.start) > text.count(")", span.start, mention.start)
            if mention.start >= span.start and not in_brackets and not _follows(_ASIDE, text, mention):
                found.append(mention)
            mention = next(mentions, None)
        yield span, found


def _follows(pattern: re.Pattern[str], text: str, mention: DateMention) -> bool:
    return bool(pattern.search(text, max(0, mention.start - _LOOK_BACK), mention.start))
