"""DOCX: a Nexis Uni export, or else one article."""

from indexer.errors import InputError
from indexer.readers import limits
from indexer.readers.drafts import Findings
from indexer.readers.formats import nexis_uni, prose
from indexer.readers.options import ReadOptions
from indexer.readers.packing import office_kind
from indexer.readers.source import Source
from indexer.readers.word import word_lines


def recognizes(source: Source) -> bool:
    return office_kind(source) == "word/"


def read(source: Source, options: ReadOptions) -> Findings:
    if nexis_uni.is_export(word_lines(source)):
        yield from nexis_uni.read_lines(word_lines(source), lambda number: f"{source.name}, paragraph {number}")
        return
    paragraphs, size = [], 0
    for line in filter(str.strip, word_lines(source)):
        size += len(line)
        if size > limits.RECORD_CHARACTERS:
            raise InputError(limits.RECORD_TOO_LONG)
        paragraphs.append(line)
    yield prose.draft_of("\n\n".join(paragraphs), source, options)
