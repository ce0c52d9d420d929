"""From a request for suggestions to a timeline that holds them."""

from dataclasses import replace

from indexer.query.tree import ArrivedSince
from indexer.stores.protocol import Store
from summarizer.corpus import Progress
from summarizer.results.timeline import Entry, Timeline
from tasks.documents.likeness import Likeness
from tasks.documents.suggestions import OFFERED
from tasks.requests import SuggestionRequest
from tasks.summaries.timelines import timeline

_HEAD_START = 0.1  # In likeness, for an event that the summarizer would have offered anyway.


def suggest(request: SuggestionRequest, store: Store, progress: Progress) -> Timeline:
    """Of three times as many events as are wanted, those most like the liked texts and least like the disliked."""
    asked, since = request.timeline, request.arrived_since
    plain = timeline(asked, store, progress, among=ArrivedSince(since) if since else None)
    if not (request.liked or request.disliked):
        return plain
    wider = timeline(replace(asked, dates=len(asked.pins) + 3 * OFFERED), store, progress)
    offers = {entry.date: entry for entry in (*wider.entries, *plain.entries) if entry.sentences and not entry.pinned}
    likeness = Likeness(wider.entries, (entry.sentences[0].text for entry in wider.entries if entry.sentences))

    def score(entry: Entry) -> float:
        text = entry.sentences[0].text
        lean = likeness.nearest(text, request.liked) - likeness.nearest(text, request.disliked)
        return lean + _HEAD_START * (entry in plain.entries)

    best = sorted(offers.values(), key=score, reverse=True)[:OFFERED]
    return replace(plain, entries=sorted(best, key=lambda entry: entry.date))
