"""What a reader must know in order not to misread a comparison."""

from collections.abc import Iterator, Sequence

from summarizer.comparison.layers import Layer
from summarizer.comparison.sides import Pair
from summarizer.comparison.themes import quartiles
from summarizer.plurals import counted
from summarizer.results.comparison import THEME_BY_CHANCE, Side


def notes_on(pair: Pair, layers: Sequence[Layer], sides: Sequence[Side], size: int) -> Iterator[str]:
    if pair.is_nearly_one:
        yield _nearly_one(pair)
    for corpus, side in zip(pair.corpora, sides, strict=True):
        yield from corpus.notes
        if undated := sum(not (indexed.article.published or indexed.dates) for indexed in corpus.articles):
            yield f"Left out of {corpus.query}, for want of any date: {counted(undated, 'article')}."
        if (found := sum(len(entry.sentences) for entry in side.entries)) < size:
            yield f"Only {found} of the {size} sentences asked for could be quoted for {corpus.query}."
    if pair.overlap:
        yield _overlap(pair)
    yield from _eras(pair, layers)
    first, second = (side.language for side in pair.sentences)
    if first is not second:
        yield (
            f"The sides are mostly in {first.name} and in {second.name}, and only words are compared. So phrases and "
            "themes show the languages more than the coverage, and events are not matched."
        )
    if any(theme.is_tentative for side in sides for theme in side.themes):
        yield f"A theme with a p-value above {THEME_BY_CHANCE} is tentative: with so few articles, it may be chance."
    if not pair.is_nearly_one and not any(side.themes or side.phrases for side in sides):
        yield "No phrase or theme sets the sides apart by more than chance: they are alike, or have too few articles."


def _nearly_one(pair: Pair) -> str:
    a, b = pair.corpora
    shared = f"{pair.overlap:,} of their {counted(a.matched + b.matched - pair.overlap, 'article')}"
    return f"The sides are nearly identical: both match {shared}, so nothing is typical of either. Change one query."


def _overlap(pair: Pair) -> str:
    narrower = [corpus.query for side, corpus in enumerate(pair.corpora) if pair.is_narrower(side)]
    ties = f"went to {narrower[0]}, the narrower query" if narrower else "was left out"
    shared = f"Both queries match {counted(pair.overlap, 'article')}."
    if not any(corpus.focus for corpus in pair.corpora):
        return f"{shared} That text {ties}."
    return f"{shared} There, each sentence went to the side whose terms it holds, and one that fits both alike {ties}."


def _eras(pair: Pair, layers: Sequence[Layer]) -> Iterator[str]:
    middles = [quartiles([sentence.dating.period for sentence in layer.sentences])[::2] for layer in layers]
    if min(end.last for _, end in middles) < max(start.first for start, _ in middles):
        spans = (" to ".join(dict.fromkeys(period.words for period in middle)) for middle in middles)
        eras = " and ".join(f"{span} for {corpus.query}" for span, corpus in zip(spans, pair.corpora, strict=True))
        yield f"The sides cover different eras, which may explain some differences. Their middle halves are {eras}."
