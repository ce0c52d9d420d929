"""The default name extractor against a trained spaCy pipeline, and what names cost.

python -m benchmarks.names agreement data/archives/wikinews.jsonl.gz
python -m benchmarks.names types wikinews-archive
python -m benchmarks.names cost data/archives/current-events.jsonl.gz
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import click

from indexer.languages.english.names import tagged
from indexer.languages.english.sentences.splitter import split_sentences
from indexer.names import pipelines
from indexer.names.extractors import NONE, RULES, find_names
from indexer.query.tree import Everything
from indexer.readers import ReadOptions, read
from indexer.records import Article, Span
from indexer.stores.protocol import Store
from tasks.search.name_book import NameBook
from tasks.search.names import count_names
from tasks.search.names.mentions import Mentions
from tasks.search.sampling import sample
from timeloom import Archive

INSTALLED_PIPELINE = Path(__file__).parents[1] / ".services" / "spacy" / "en_core_web_sm"
_ARTICLES_A_NAME = 5


class Timing(NamedTuple):
    wall: float
    cpu: float


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True))
@click.option("--articles", "size", type=click.IntRange(1), default=300, help="How many to draw at random.")
@click.option("--pipeline", default=str(INSTALLED_PIPELINE), help="A package or a folder.")
def agreement(paths: tuple[str, ...], size: int, pipeline: str) -> None:
    """Precision and recall of the rules' mentions, taking the pipeline's as right, and the speed of both."""
    articles = [record for record in read(paths, ReadOptions({}, None)) if isinstance(record, Article)]
    articles = random.Random(6).sample(articles, min(size, len(articles)))
    sentences = [split_sentences(article.text) for article in articles]
    ours = _spans("rules", lambda text, spans: find_names(Article(text), spans), articles, sentences)
    # Straight from the pipeline: linking is shared with the rules, and would make the two agree more.
    theirs = _spans(
        "spaCy",
        lambda text, spans: tagged.candidates(text, pipelines.entities(text, spans, pipeline)),
        articles,
        sentences,
    )
    for label, is_exact in (("same words", True), ("overlapping", False)):
        precision, recall = share_matched(ours, theirs, is_exact), share_matched(theirs, ours, is_exact)
        click.echo(f"{label}: precision {precision:.3f}, recall {recall:.3f}")


@main.command()
@click.argument("location")
@click.option("--names", "size", type=click.IntRange(1), default=500, help="How many of the commonest names.")
@click.option("--pipeline", default=str(INSTALLED_PIPELINE), help="A package or a folder.")
@click.option("--verbose", is_flag=True, help="List each name on which the two differ.")
def types(location: str, size: int, pipeline: str, verbose: bool) -> None:
    """How often the type that an archive's list gives a name is the pipeline's commonest for it."""
    with Archive(location) as archive:
        store, book = archive.store, NameBook(archive.store)
        mentions = Mentions(store, book, Everything())
        listed = count_names(store, Everything(), size)
        pairs = {name: (mentions.type_of(name), _tagged_type(store, book, name, pipeline)) for name in listed}
    typed = {name: pair for name, pair in pairs.items() if pair[1]}
    for name, (ours, theirs) in typed.items() if verbose else ():
        click.echo(f"{name}: {ours}, not {theirs}\n" * (ours != theirs), nl=False)
    agreed, unknown = sum(a == b for a, b in typed.values()), sum(not a for a, _ in typed.values())
    click.echo(f"Of {len(typed)} names that the pipeline types, {agreed} have its type and {unknown} have none")


def _tagged_type(store: Store, book: NameBook, name: str, pipeline: str) -> str | None:
    votes: Counter[str] = Counter()
    for indexed in store.get(sample(store, book.filter(name), _ARTICLES_A_NAME)):
        for start, end, *_ in [found for found in indexed.names if found.name == name and found.end][:1]:
            sentence = [span for span in indexed.sentences if span.start <= start < span.end]
            entities = pipelines.entities(indexed.article.text, sentence, pipeline)
            votes.update(entity.type for entity in entities if entity.start < end and start < entity.end)
    return max(votes, key=votes.__getitem__, default=None)


@main.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True))
@click.option("--rounds", type=click.IntRange(1), default=3)
def cost(paths: tuple[str, ...], rounds: int) -> None:
    """What names add to `timeloom ingest`, and how long `timeloom names` takes. Both are medians."""
    ingests: dict[str, list[Timing]] = {NONE: [], RULES: []}
    listings = []
    for _ in range(rounds):
        with tempfile.TemporaryDirectory() as scratch:
            for extractor, timings in ingests.items():
                timings.append(_timed("ingest", *paths, "--names", extractor, "--archive", f"{scratch}/{extractor}"))
            listings.append(_timed("names", "--archive", f"{scratch}/{RULES}"))
    for clock, without, with_names, listing in zip(
        ("wall", "CPU"), _median(ingests[NONE]), _median(ingests[RULES]), _median(listings), strict=True
    ):
        click.echo(
            f"{clock} time: ingest {without:.1f} s without names and {with_names:.1f} s with them "
            f"({with_names / without - 1:+.0%}); names {listing:.2f} s"
        )


def share_matched(spans: Sequence[Sequence[Span]], others: Sequence[Sequence[Span]], is_exact: bool) -> float:
    """Of all articles' spans, those that one of the same article's `others` equals, or overlaps."""
    matched = [
        span in rivals if is_exact else any(span.start < rival.end and rival.start < span.end for rival in rivals)
        for own, rivals in zip(spans, others, strict=True)
        for span in own
    ]
    return sum(matched) / max(1, len(matched))


def _spans(
    label: str,
    extract: Callable[[str, Sequence[Span]], Sequence[Any]],
    articles: Sequence[Article],
    sentences: Sequence[Sequence[Span]],
) -> list[list[Span]]:
    extract("Loading", [Span(0, 7)])
    started = time.process_time()
    found = [extract(article.text, spans) for article, spans in zip(articles, sentences, strict=True)]
    rate = sum(map(len, sentences)) / (time.process_time() - started)
    click.echo(f"{label}: {sum(map(len, found)):,} mentions, {rate:,.0f} sentences a second of CPU time")
    return [[Span(*mention[:2]) for mention in each] for each in found]


def _timed(*arguments: str) -> Timing:
    before = os.times()
    subprocess.run([sys.executable, "-m", "timeloom", *arguments], check=True, capture_output=True)
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return Timing(after.elapsed - before.elapsed, cpu)


def _median(timings: Sequence[Timing]) -> Timing:
    return Timing(*map(statistics.median, zip(*timings, strict=True)))


if __name__ == "__main__":
    main()
