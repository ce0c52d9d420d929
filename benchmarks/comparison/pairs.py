"""The pairs of document sets that comparisons are measured on."""

import gzip
import json
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.comparison.judge import Document
from indexer.records import IndexedArticle
from summarizer.comparison.sides import Pair
from summarizer.corpus import Bounds, Focus, SubCorpus
from tasks.search.retrieval import sub_corpus
from timeloom import Archive

_SECTIONS = 10
_MOST_PER_SECTION = 1500
_NO_SECTION = (None, "", "Uncategorized")
_ALL_SENTENCES = 10**9


@dataclass(frozen=True)
class Case:
    """`articles` is what ingest made of the documents, in an archive's order."""

    name: str
    sides: Sequence[Sequence[Document]]
    articles: Sequence[IndexedArticle]

    def pair(self, sides: Sequence[Sequence[Document]]) -> Pair:
        """As if these of its documents were an archive's only two collections."""
        return Pair((self._corpus("collection:a", sides[0]), self._corpus("collection:b", sides[1])))

    def _corpus(self, query: str, documents: Sequence[Document]) -> SubCorpus:
        ids = {str(document["id"]) for document in documents}
        articles = [indexed for indexed in self.articles if indexed.article.id in ids]
        return SubCorpus(query, Focus(), articles, len(articles))


def cases(path: Path) -> Iterator[Case]:
    """From a folder with `a.jsonl.gz` and `b.jsonl.gz`, a folder of those, or a file of articles with sections."""
    if path.is_file():
        yield from _section_cases(read(path))
    elif (path / "a.jsonl.gz").exists():
        yield _case(path.name, [read(path / f"{side}.jsonl.gz") for side in "ab"])
    else:
        for child in sorted(path.iterdir()):
            yield from cases(child)


def read(path: Path) -> list[Document]:
    with gzip.open(path) as lines:
        return [json.loads(line) for line in lines]


def ingest(archive: Archive, documents: Sequence[Document], collection: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "articles.jsonl")
        path.write_text("".join(json.dumps(document) + "\n" for document in documents))
        archive.ingest(path, collection=collection)


def _section_cases(documents: Sequence[Document]) -> Iterator[Case]:
    """The largest sections, two by two. Headlines are dropped, since the judge would mask their words as names."""
    sizes = Counter(document["section"] for document in documents if document.get("section") not in _NO_SECTION)
    largest = [section for section, _ in sizes.most_common(_SECTIONS)]
    for names in zip(largest[::2], largest[1::2], strict=False):
        sides = [[document | {"title": ""} for document in documents if document.get("section") == n] for n in names]
        yield _case(" / ".join(names), [side[:: len(side) // _MOST_PER_SECTION + 1] for side in sides])


def _case(name: str, sides: Sequence[Sequence[Document]]) -> Case:
    with tempfile.TemporaryDirectory() as folder, Archive(folder, create=True) as archive:
        for collection, documents in zip("ab", sides, strict=True):
            ingest(archive, documents, collection)
        return Case(name, sides, sub_corpus(archive.store, "*", Bounds(), _ALL_SENTENCES).articles)
