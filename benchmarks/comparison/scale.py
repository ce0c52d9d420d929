"""The time and memory of `timeloom compare`, from its start to its end, as the sides grow."""

import itertools
import random
import tempfile
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from benchmarks.commands import measure
from benchmarks.comparison.judge import Document
from benchmarks.comparison.pairs import Case, ingest
from indexer.records import IndexedArticle
from timeloom import Archive

SIZES = (12_500, 25_000, 50_000, 100_000)


class Cost(NamedTuple):
    sentences: int  # A side.
    seconds: float
    cpu_seconds: float
    megabytes: float


def costs(cases: Sequence[Case]) -> Iterator[Cost]:
    """One archive grows from size to size. Each side draws on that side of every case, and starts over if it must."""
    supplies = [_supply(cases, side) for side in (0, 1)]
    held = [0, 0]
    with tempfile.TemporaryDirectory() as folder:
        for size in SIZES:
            with Archive(folder, create=True) as archive:
                for side, supply in enumerate(supplies):
                    documents = []
                    while held[side] < size:
                        document, sentences = next(supply)
                        documents.append(document)
                        held[side] += sentences
                    ingest(archive, documents, "ab"[side])
            yield Cost(
                min(held), *measure("compare", "collection:a", "collection:b", "--archive", folder, "--device", "cpu")
            )


def _supply(cases: Sequence[Case], side: int) -> Iterator[tuple[Document, int]]:
    """Documents, with the number of sentences in each."""
    stock = []
    for case in cases:
        by_id = {indexed.article.id: indexed for indexed in case.articles}
        stock += [(document, by_id[key]) for document in case.sides[side] if (key := str(document["id"])) in by_id]
    random.Random(0).shuffle(stock)
    for lap in itertools.count():
        for document, indexed in stock:
            text = _marked(indexed, f" v{lap}") if lap else document["text"]
            yield document | {"id": f"{document['id']}-{side}-{lap}", "text": text}, len(indexed.sentences)


def _marked(indexed: IndexedArticle, mark: str) -> str:
    """Copies count once, so each later lap adds a word to every sentence. One with a digit is in no vector."""
    cuts = [0, *(sentence.end - 1 for sentence in indexed.sentences), None]
    return mark.join(indexed.article.text[start:end] for start, end in itertools.pairwise(cuts))
