"""Further events for a document: what to ask the summarizer, and which of its answers are new."""

from collections.abc import Iterable
from dataclasses import replace

from indexer.periods import Period
from summarizer.corpus import Bounds
from summarizer.results.timeline import Entry
from tasks.documents.document import Document, Item
from tasks.documents.likeness import REPEATS, Likeness
from tasks.requests import MOST_DATES, SuggestionRequest, TimelineRequest, bounds

OFFERED = 5

_SAME_DAY_REPEATS = 0.3  # Less is needed for two sentences of one date to tell one event.
_DAYS_OF_NEWS = 2


def request_for_more(document: Document, within: Bounds | None = None, words: str = "") -> SuggestionRequest:
    """`within` and `words` stand in for the document's own range and query."""
    asked = _asked(document)
    if within:
        start, end = (date.iso if date else None for date in (within.start, within.end))
        asked = replace(asked, start=start, end=end, precision="auto")
    if words and words != asked.query:
        asked = replace(asked, query=words, drop_terms=(), drop_articles=())
    # With the entries that it has as pins, the summarizer repeats none of them.
    limits = bounds(asked.start, asked.end)
    pins = sorted({item.period.iso for item in document.kept if item.period in limits})[: MOST_DATES - 3 * OFFERED]
    asked = replace(asked, pins=tuple(pins), rejects=_rejects(document), dates=len(pins) + OFFERED)
    return SuggestionRequest(
        asked, _texts(item for item in document.kept if item.entry.pinned), _texts(document.removed)
    )


def request_for_update(document: Document) -> SuggestionRequest:
    asked = replace(_asked(document), rejects=_rejects(document), dates=None)
    return SuggestionRequest(asked, arrived_since=document.checked_at)


def unseen(document: Document, entries: Iterable[Entry]) -> list[Entry]:
    """Those that tell what the document neither has nor has had."""
    likeness = Likeness((item.entry for item in document.items.values()), _texts(document.items.values()))

    def repeats(entry: Entry, item: Item) -> bool:
        date, lead = Period.parse(entry.date), entry.sentences[0]
        quoted = {(quote.article_id, quote.text) for quote in item.entry.sentences}
        if entry.id == item.entry.id or (lead.article_id, lead.text) in quoted:
            return True
        if date != item.period:
            is_near = abs(date.first - item.period.first) <= _DAYS_OF_NEWS
            return is_near and likeness.between(lead.text, _text(item)) >= REPEATS
        looks_back = not lead.published or Period.parse(lead.published).first > date.last + _DAYS_OF_NEWS
        return looks_back or likeness.between(lead.text, _text(item)) >= _SAME_DAY_REPEATS

    offered = (entry for entry in entries if entry.sentences and not entry.pinned)
    return [entry for entry in offered if not any(repeats(entry, item) for item in document.items.values())]


def _asked(document: Document) -> TimelineRequest:
    request = document.request
    assert isinstance(request, TimelineRequest)
    return request


def _rejects(document: Document) -> tuple[str, ...]:
    """Not a date that still has another entry."""
    dates, kept = {item.period for item in document.removed}, [item.period for item in document.kept]
    return tuple(date.iso for date in sorted(dates) if not any(other in date for other in kept))


def _texts(items: Iterable[Item]) -> tuple[str, ...]:
    return tuple(filter(None, map(_text, items)))


def _text(item: Item) -> str:
    return " ".join(quote.text for quote in item.entry.sentences) or f"{item.headline} {item.entry.wording}".strip()
