"""The events that both sides reported, and those that only one did."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from indexer.languages.protocol import Fault
from indexer.run_ons import cut_short
from summarizer.arrays import Array, best_first
from summarizer.comparison.layers import Layer
from summarizer.comparison.openings import Openings
from summarizer.comparison.sides import Pair
from summarizer.events.grouping import EVENT_DAYS
from summarizer.events.headlines import headline
from summarizer.events.identity import event_id
from summarizer.evidence.quotability import faults
from summarizer.results.comparison import Event

_MOST_SHARED, _MOST_ONE_SIDED = 8, 5
_MOST_CHECKED, _MOST_READ = 60, 10  # Events, and reports of one.
_UNFIT = Fault.FURNITURE | Fault.DANGLING | Fault.SPEECH
_LONGEST_HEADLINE = 16  # Words.
_LATEST_MENTION = 14  # Days after an event.
# The part of an event's terms, by weight, that an article holds if it mentions the event.
_TELLS_IT, _TELLS_IT_UNDATED = 0.4, 0.7


@dataclass(frozen=True)
class Events:
    """In order of time."""

    one_sided: list[list[Event]]
    shared: list[Event]


def find_events(pair: Pair, layers: Sequence[Layer]) -> Events:
    """Those with the most articles. That a side left one out is claimed only where all its articles were read.

    Reports are matched by their words, so sides in two languages would seem to leave out all of each other's.
    """
    openings = Openings(pair, layers)
    if not len(openings) or pair.sentences[0].language is not pair.sentences[1].language:
        return Events([[], []], [])
    leaders = openings.leaders()
    counts = np.array([np.bincount(leaders[openings.side == side], minlength=len(leaders)) for side in (0, 1)])
    ranked = np.lexsort((-np.bincount(leaders, openings.size, len(leaders)), -counts.sum(axis=0), -counts.min(axis=0)))

    def members(is_wanted: Array) -> Iterator[Array]:
        return (np.flatnonzero(leaders == leader) for leader in ranked[is_wanted[ranked]][:_MOST_CHECKED])

    def told(groups: Iterator[Array], most: int) -> list[Event]:
        events = filter(None, (_event(openings, rows) for rows in groups))
        return sorted(itertools.islice(events, most), key=lambda event: event.date)

    one_sided = []
    for side, other in ((0, 1), (1, 0)):
        is_read = len(pair.corpora[other].articles) == pair.corpora[other].matched
        alone = members((counts[side] > 0) & (counts[other] == 0) & is_read)
        one_sided.append(told((rows for rows in alone if _is_left_out(pair, other, openings, rows)), _MOST_ONE_SIDED))
    return Events(one_sided, told(members(counts.min(axis=0) > 0), _MOST_SHARED))


def _is_left_out(pair: Pair, side: int, openings: Openings, rows: Array) -> bool:
    """Whether the side was publishing, and has no article of that time, or undated, that mentions the event."""
    sentences, days = pair.sentences[side], openings.day[rows]
    published = pair.published(side)
    if not (published <= days.max() + EVENT_DAYS).any() or not (published >= days.min() - EVENT_DAYS).any():
        return False
    near = np.flatnonzero(~((published < days.min() - EVENT_DAYS) | (published > days.max() + _LATEST_MENTION)))
    weights = openings.vectors[rows].sum(axis=0) ** 2
    known = [term for term in np.flatnonzero(weights).tolist() if openings.stems[term] in sentences.vocabulary]
    columns = [sentences.vocabulary[openings.stems[term]] for term in known]
    held = (sentences.of_article[near] @ sentences.presence)[:, columns]
    least = np.where(np.isnan(published[near]), _TELLS_IT_UNDATED, _TELLS_IT) * weights.sum()
    return not (held.sign() @ weights[known] >= least).any()


def _event(openings: Openings, rows: Array) -> Event | None:
    """Each side is quoted by its most typical report that has no fault. None if one has nothing fit to quote."""
    typical = rows[best_first(openings.vectors[rows] @ openings.vectors[rows].sum(axis=0))]
    sides = [typical[openings.side[typical] == side].tolist() for side in (0, 1)]
    reports = [[sentence for row in own[:_MOST_READ] for sentence in openings.sentences[row]] for own in sides if own]
    quoted = [min(own, key=lambda sentence: bool(faults(sentence.text, sentence.language))) for own in reports]
    if any(faults(sentence.text, sentence.language) & _UNFIT for sentence in quoted):
        return None
    date, ids = min(sentence.dating.period for sentence in quoted).iso, [openings.ids[row] for row in rows]
    title = headline(quoted[0].quote, [sentence.quote for own in reports for sentence in own])
    if len(title.split()) > _LONGEST_HEADLINE:
        title = next(filter(None, (cut_short(sentence.source.article.title) for sentence in quoted)), title)
    quotes = [sentence.quote for sentence in quoted]
    return Event(event_id(date, ids[0]), date, title, list(map(len, sides)), quotes, list(dict.fromkeys(ids)))
