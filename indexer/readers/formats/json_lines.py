"""JSON Lines: an article, or a page of an API's results, on each line."""

import re
from collections.abc import Iterator

from indexer.readers import limits
from indexer.readers.drafts import Findings
from indexer.readers.json_values import decode_at, problem_with, records_in
from indexer.readers.keyed import Record, drafts_of
from indexer.readers.options import ReadOptions
from indexer.readers.source import Source
from indexer.records import Notice, Trouble

_WHOLE_LINE = re.compile(r'\{ *".*\} *')
_BETWEEN_VALUES = re.compile(r"[\s,\ufeff\x00\x1e]*(?:(?://|#|```).*\s*)?")


def recognizes(source: Source) -> bool:
    lines = source.opening.split("\n", 10)[:10]
    if any(line.rstrip().endswith(("[", "{")) for line in lines):
        return False  # One value over many lines.
    if source.suffix in (".jsonl", ".ndjson"):
        return not lines[0].startswith("[")
    return not lines[0].startswith("[") and sum(bool(_WHOLE_LINE.fullmatch(line)) for line in lines) > 1


def read(source: Source, options: ReadOptions) -> Findings:
    return drafts_of(_records(source, options), source.name, options)


def _records(source: Source, options: ReadOptions) -> Iterator[Record | Notice]:
    for number, line in enumerate(_lines(source), 1):
        if line is None:
            yield Notice(Trouble.FAILED, source.at(number), limits.RECORD_TOO_LONG)
            continue
        position = 0
        while (gap := _BETWEEN_VALUES.match(line, position)) and gap.end() < len(line):
            try:
                value, position = decode_at(line, gap.end())
            except (ValueError, RecursionError) as error:
                yield Notice(Trouble.FAILED, source.at(number), problem_with(error))
                break
            yield from records_in(value, source.at(number), options)
            if not isinstance(value, dict | list):
                break


def _lines(source: Source) -> Iterator[str | None]:
    """Each line, or None for one that is too long."""
    with source.open_text() as stream:
        while line := stream.readline(limits.RECORD_CHARACTERS + 1):
            if len(line) <= limits.RECORD_CHARACTERS:
                yield line
                continue
            yield None
            while line and not line.endswith("\n"):
                line = stream.readline(1 << 20)
