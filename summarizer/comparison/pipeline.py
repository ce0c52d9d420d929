"""From two sub-corpora to a comparison."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from indexer.errors import InputError
from indexer.periods import Period
from summarizer.comparison.dynamics import rank
from summarizer.comparison.layers import Layer, build_layers
from summarizer.comparison.methods import DEFAULT, Method
from summarizer.comparison.selection import select
from summarizer.comparison.sides import Pair, sentences_of
from summarizer.comparison.themes import find_themes, quartiles
from summarizer.corpus import Progress, no_progress
from summarizer.devices import on_device
from summarizer.results.comparison import Comparison, Side
from summarizer.results.timeline import Entry, Quote

_LISTED_ARTICLES = 20


def summarize(
    pair: Pair, size: int, method: Method = DEFAULT, device: str = "cpu", progress: Progress = no_progress
) -> Comparison:
    progress("Reading sentences", None)
    layers, terms = prepare(pair)
    rankings, device_notes = on_device(device, lambda where: rank(layers, size, method, where, progress))
    progress("Choosing sentences", None)
    chosen = select(layers, rankings, size) if method.for_reader else [ranked.summary.tolist() for ranked in rankings]
    progress("Finding themes", None)
    themes = find_themes(layers, terms)
    sides = [
        Side(corpus.query, corpus.matched, len(corpus.articles), _entries(layer, rows), distinctive)
        for corpus, layer, rows, distinctive in zip(pair.corpora, layers, chosen, themes.distinctive, strict=True)
    ]
    return Comparison(method.name, sides, themes.shared, len(pair.overlap), [*_notes(pair, layers), *device_notes])


def prepare(pair: Pair) -> tuple[list[Layer], list[str]]:
    """The graph's two layers, and the word for each column of their vectors."""
    sides = [sentences_of(pair, side) for side in (0, 1)]
    for corpus, sentences in zip(pair.corpora, sides, strict=True):
        if not sentences:
            raise InputError(f"No dated sentence is about {corpus.query} alone: try a wider query")
    return build_layers(pair, sides)


def _entries(layer: Layer, rows: Sequence[int]) -> list[Entry]:
    quotes: dict[Period, list[Quote]] = defaultdict(list)
    for row in sorted(rows):
        quotes[layer.sentences[row].dating.period].append(layer.sentences[row].quote)
    evidence = {period: dict.fromkeys(quote.article_id for quote in quoted) for period, quoted in quotes.items()}
    for sentence in layer.sentences:
        if sentence.dating.period in evidence:
            evidence[sentence.dating.period][sentence.source.article.id] = None
    return [
        Entry(period.iso, len(evidence[period]), quotes[period], article_ids=list(evidence[period])[:_LISTED_ARTICLES])
        for period in sorted(quotes)
    ]


def _notes(pair: Pair, layers: Sequence[Layer]) -> Iterator[str]:
    for corpus in pair.corpora:
        yield from corpus.notes
    a, b = (quartiles([sentence.dating.period for sentence in layer.sentences]) for layer in layers)
    if a[-1].last < b[0].first or b[-1].last < a[0].first:
        yield "The sides cover different eras, so some differences may be those of the times."
