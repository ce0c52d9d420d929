"""Sentences and names in German, French, Spanish, Italian and Portuguese, against model-made labels, and their speed.

python -m benchmarks.prose accuracy data/languages
python -m benchmarks.prose speed data/languages
"""

import functools
import gzip
import json
import time
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from pathlib import Path

import click
import msgspec

from indexer.analysis import analyse
from indexer.languages import for_code
from indexer.names.extractors import RULES
from indexer.records import Article, Span

_LABELS = Path(__file__).with_name("prose_labels.jsonl")
_FULL_ARTICLE = 4000  # Characters.
_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


class Passage(msgspec.Struct):
    """Some `lines` of a document, with one space for each gap, so that no line break shows where a sentence ends."""

    language: str
    held_out: bool
    file: str
    id: str
    lines: list[int]
    starts: list[int]  # Of its sentences but the first.
    names: list[Span]

    def text(self, folder: Path) -> str:
        lines = _texts(folder / self.file)[self.id].split("\n")
        return " ".join(word for line in self.lines for word in lines[line].split())


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("folder", type=_FOLDER)
@click.option("--held-out/--read", default=True, help="The half that no rule was made from, or the other.")
def accuracy(folder: Path, held_out: bool) -> None:
    """Precision and recall of the starts of sentences, and of names."""
    counts: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for passage in msgspec.json.Decoder(Passage).decode_lines(_LABELS.read_bytes()):
        if passage.held_out == held_out:
            for measure, own in _compared(passage, passage.text(folder)):
                counts[measure, passage.language] += own
                counts[measure, "all"] += own
    for (measure, code), own in sorted(counts.items()):
        precision, recall = own["right"] / own["found"], own["met"] / own["labelled"]
        click.echo(f"{measure:18}{code:4}{precision:.2f} / {recall:.2f} of {own['labelled']}")


@main.command()
@click.argument("folder", type=_FOLDER)
def speed(folder: Path) -> None:
    """Sentences, dates and names together, by CPU time on one core. The first article loads the tables."""
    for code in ("de", "fr", "es", "it", "pt"):
        files = [*folder.glob(f"dates/{code}-*"), *folder.glob(f"timelines/{code}-*/articles*")]
        first, *others = (Article(text, language=code) for file in files for text in _texts(file).values())
        loading, reading = _seconds([first]), _seconds(others)
        articles = sum(len(article.text) for article in others) / _FULL_ARTICLE
        click.echo(
            f"{code}: {loading:.1f} s to load, then {articles / reading:.0f} a second of {articles:.0f} articles"
        )


def _compared(passage: Passage, text: str) -> Iterator[tuple[str, Counter[str]]]:
    language = for_code(passage.language)
    sentences = language.split_sentences(text)
    names = [Span(name.start, name.end) for name in language.names.find(text, sentences, "")]
    starts = [Span(start, start + 1) for start, _ in sentences[1:]]
    yield "sentences", _counts(starts, [Span(start, start + 1) for start in passage.starts], exactly=True)
    yield "names", _counts(names, passage.names, exactly=True)
    yield "overlapping names", _counts(names, passage.names, exactly=False)


def _counts(found: Collection[Span], labelled: Collection[Span], *, exactly: bool) -> Counter[str]:
    def matched(spans: Collection[Span], others: Collection[Span]) -> int:
        return sum(any(a == b if exactly else a.start < b.end and b.start < a.end for b in others) for a in spans)

    return Counter(
        found=len(found), labelled=len(labelled), right=matched(found, labelled), met=matched(labelled, found)
    )


def _seconds(articles: Collection[Article]) -> float:
    started = time.process_time()
    for article in articles:
        analyse(article, RULES)
    return time.process_time() - started


@functools.cache
def _texts(file: Path) -> dict[str, str]:
    content = gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()
    return {record["id"]: record["text"] for record in map(json.loads, content.splitlines())}


if __name__ == "__main__":
    main()
