"""From two sub-corpora to a comparison."""

from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from indexer.errors import InputError
from indexer.periods import Period
from summarizer.comparison.dynamics import Ranking, rank
from summarizer.comparison.events import Events, find_events
from summarizer.comparison.layers import Layer, Term, build_layers
from summarizer.comparison.methods import DEFAULT, Method
from summarizer.comparison.notes import notes_on
from summarizer.comparison.phrases.findings import Search, find_phrases
from summarizer.comparison.selection import select
from summarizer.comparison.sides import Pair, sentences_of
from summarizer.comparison.themes import Themes, find_themes
from summarizer.corpus import Bounds, Progress, no_progress
from summarizer.devices import may_use_gpu, on_device
from summarizer.events.headlines import headline
from summarizer.events.identity import event_id
from summarizer.results.comparison import Comparison, Phrase, Side
from summarizer.results.timeline import Entry, Quote

_LISTED_ARTICLES = 20


def summarize(
    pair: Pair,
    size: int,
    method: Method = DEFAULT,
    device: str = "cpu",
    progress: Progress = no_progress,
    search: Search | None = None,
) -> Comparison:
    """With no `search` to count them, it has no phrases."""
    progress("Reading sentences", None)
    layers, terms = prepare(pair)
    with ThreadPoolExecutor(1) as beside:  # Sorting and sparse products release the GIL, so both cores work.
        differences = beside.submit(_differences, pair, layers, terms, search)
        rankings, device_notes = _rank_on(device, layers, size, method, progress)
        progress("Choosing sentences", None)
        timelines = choose_entries(layers, rankings, size, method)
        progress("Finding phrases, themes and events", None)
        events = Events([[], []], []) if pair.is_nearly_one else find_events(pair, layers)
        phrases, themes = differences.result()
    found = zip(pair.corpora, timelines, themes.distinctive, phrases, events.one_sided, strict=True)
    sides = [
        Side(corpus.query, corpus.matched, len(corpus.articles), entries, own_themes, own_phrases, own_events)
        for corpus, entries, own_themes, own_phrases, own_events in found
    ]
    notes = list(dict.fromkeys([*notes_on(pair, layers, sides, size), *device_notes]))
    return Comparison(method.name, sides, themes.shared, pair.overlap, notes, events.shared)


def prepare(pair: Pair) -> tuple[list[Layer], list[Term]]:
    """The graph's two layers, and the columns of their vectors."""
    sides = [sentences_of(pair, side) for side in (0, 1)]
    for side, sentences in enumerate(sides):
        if not sentences:
            raise InputError(f"The side {pair.corpora[side].query} is empty: {_why_empty(pair, side)}")
    return build_layers(pair, sides)


def choose_entries(
    layers: Sequence[Layer], rankings: Sequence[Ranking], size: int, method: Method
) -> list[list[Entry]]:
    chosen = select(layers, rankings, size) if method.for_reader else [ranked.summary.tolist() for ranked in rankings]
    return [_entries(layer, rows) for layer, rows in zip(layers, chosen, strict=True)]


def _rank_on(
    device: str, layers: Sequence[Layer], size: int, method: Method, progress: Progress
) -> tuple[list[Ranking], list[str]]:
    if may_use_gpu(device):
        return on_device(device, lambda where: rank(layers, size, method, where, progress))
    return rank(layers, size, method, progress=progress), []


def _differences(
    pair: Pair, layers: Sequence[Layer], terms: Sequence[Term], search: Search | None
) -> tuple[list[list[Phrase]], Themes]:
    if pair.is_nearly_one:  # What is left of each side is too little, and too odd, to be typical of it.
        return [[], []], Themes([[], []], [])
    phrases = find_phrases(pair, search) if search else [[], []]
    return phrases, find_themes(layers, terms, any(phrases) or pair.query_stems[0] != pair.query_stems[1])


def _why_empty(pair: Pair, side: int) -> str:
    if sentences_of(Pair(pair.corpora), side):
        return f"all that it says belongs to {pair.corpora[1 - side].query} as well. Change one of the queries"
    if pair.corpora[side].bounds != Bounds():
        return "none of its sentences has a date in that range. Try a wider range"
    return "its articles have no publication dates, and no dates in their text"


def _entries(layer: Layer, rows: Sequence[int]) -> list[Entry]:
    quotes: dict[Period, list[Quote]] = defaultdict(list)
    for row in sorted(rows):
        quotes[layer.sentences[row].dating.period].append(layer.sentences[row].quote)
    evidence = {period: dict.fromkeys(quote.article_id for quote in quoted) for period, quoted in quotes.items()}
    for row in np.flatnonzero(np.isin(layer.days, layer.days[list(rows)])).tolist():
        if (sentence := layer.sentences[row]).dating.period in evidence:
            evidence[sentence.dating.period][sentence.source.article.id] = None
    return [
        Entry(
            date=period.iso,
            articles=len(evidence[period]),
            sentences=quotes[period],
            article_ids=list(evidence[period])[:_LISTED_ARTICLES],
            id=event_id(period.iso, quotes[period][0].article_id),
            headline=headline(quotes[period][0]),
        )
        for period in sorted(quotes)
    ]
