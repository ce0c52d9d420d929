"""An analyst's choice of another sentence for a timeline's entry."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from indexer.errors import InputError
from indexer.periods import Period
from indexer.records import IndexedArticle, Span
from indexer.stores.protocol import Store
from summarizer.events.headlines import headline
from summarizer.results.timeline import Entry, Quote, Timeline


@dataclass(frozen=True)
class Swap:
    """The entry for `date` shows, as its sentence number `slot`, the one that begins at `start` in that article."""

    date: str
    slot: int
    start: int
    article_id: str

    def __str__(self) -> str:
        return f"{self.date},{self.slot},{self.start},{self.article_id}"

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            date, slot, start, article_id = text.split(",", 3)
            return cls(Period.parse(date).iso, int(slot), int(start), article_id)
        except ValueError:
            raise InputError(f"{text!r} is not a swap: write DATE,SLOT,START,ARTICLE_ID") from None


def swapped(timeline: Timeline, swaps: Iterable[Swap], store: Store) -> Timeline:
    """A swap for a date that the timeline lacks is passed over: it applies again when the date comes back."""
    entries, notes = {entry.date: entry for entry in timeline.entries}, list(timeline.notes)
    for swap in swaps:
        entry = entries.get(swap.date)
        if not entry or not 0 <= swap.slot < len(entry.sentences):
            continue
        if quote := _candidate(entry, swap) or _stored(store, swap):
            entries[swap.date] = _showing(entry, swap.slot, quote)
        else:
            notes.append(f"The sentence chosen for {Period.parse(swap.date).words} is no longer in the archive.")
    return replace(timeline, entries=list(entries.values()), notes=notes)


def dated_quote(indexed: IndexedArticle, sentence: Span, date: Period) -> Quote:
    """A sentence with its words for that date, if it has any."""
    inside = (mention for mention in indexed.dates if sentence.start <= mention.start < sentence.end)
    return Quote.of(indexed.article, sentence, next((mention for mention in inside if mention.period in date), None))


def _showing(entry: Entry, slot: int, quote: Quote) -> Entry:
    if quote in entry.sentences:
        return entry
    sentences = [*entry.sentences[:slot], quote, *entry.sentences[slot + 1 :]]
    others = [other for other in entry.alternatives if other != quote]
    line = entry.headline if slot else headline(quote)
    return replace(entry, sentences=sentences, alternatives=[entry.sentences[slot], *others], headline=line)


def _candidate(entry: Entry, swap: Swap) -> Quote | None:
    quotes = (*entry.sentences, *entry.alternatives)
    return next((quote for quote in quotes if (quote.article_id, quote.start) == (swap.article_id, swap.start)), None)


def _stored(store: Store, swap: Swap) -> Quote | None:
    """The chosen sentence, read from the archive: after a pin or a zoom it may no longer be a candidate."""
    for indexed in store.get([swap.article_id]):
        for sentence in indexed.sentences:
            if sentence.start == swap.start:
                return dated_quote(indexed, sentence, Period.parse(swap.date))
    return None
