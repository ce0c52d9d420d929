"""Makes drafts of records with named fields: JSON objects and the rows of tables."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain
from typing import Any

from indexer.errors import InputError
from indexer.readers import limits, own_exports, schemas
from indexer.readers.cell_drafts import draft_of
from indexer.readers.cells import flattened, is_filled, spelled_out
from indexer.readers.cleaning import storable
from indexer.readers.columns import (
    DATE_PARTS,
    chosen_layout,
    further_layout,
    has_words,
    layout_of,
    listed,
    plain,
    used_in,
)
from indexer.readers.drafts import Draft, Findings
from indexer.readers.judging import Cells, judged_layout
from indexer.readers.language_codes import language_code
from indexer.readers.options import FIELDS, IGNORED, KEPT, Advice, ReadOptions
from indexer.readers.reports import Column, Table
from indexer.records import Notice, Trouble

Record = tuple[str, Mapping[str, Any]]
"""A place, and the values found there."""

_SAMPLE = 200  # How many records the columns are judged by.
_EXAMPLES, _EXAMPLE_LENGTH = 3, 120


def drafts_of(records: Iterable[Record | Notice], name: str, options: ReadOptions) -> Findings:
    """Raises InputError, having given no draft, where the records lack a mapped key or both a title and a text."""
    sample, rest = _sampled(item if isinstance(item, Notice) else (item[0], flattened(item[1])) for item in records)
    reading = _Reading([item[1] for item in sample if not isinstance(item, Notice)], options)
    if own_exports.is_summary(reading.columns):
        yield own_exports.passed_over(name)
        return
    if reading.columns:
        yield reading.table(name)
        if error := reading.unusable():
            yield from (item for item in sample if isinstance(item, Notice))
            raise error
    for item in chain(sample, rest):
        yield item if isinstance(item, Notice) else reading.draft(*item)
    yield from (Notice(Trouble.NOTE, name, message) for message in reading.missing())


def _sampled(records: Iterator[Record | Notice]) -> tuple[list[Record | Notice], Iterator[Record | Notice]]:
    """The first records and the rest. An error in reading the first is put off until they have been used."""
    sample: list[Record | Notice] = []
    size = 0
    try:
        for record in records:
            sample.append(record)
            size += 0 if isinstance(record, Notice) else sum(len(v) for v in record[1].values() if isinstance(v, str))
            if len(sample) == _SAMPLE or size > limits.RECORD_CHARACTERS:
                break
    except Exception as error:
        return sample, _raising(error)
    return sample, records


def _raising(error: Exception) -> Iterator[Any]:
    yield from ()
    raise error


class _Reading:
    """The roles of one file's columns."""

    def __init__(self, sample: list[Mapping[str, Any]], options: ReadOptions) -> None:
        self._sample, self._options = [schemas.regularised(values) for values in sample], options
        self.columns = dict.fromkeys(chain.from_iterable(self._sample))
        self._given = dict.fromkeys(chain.from_iterable(sample))
        self._judge()

    def _judge(self) -> None:
        chosen = chosen_layout(self.columns, self._options)
        taken = used_in(chosen)
        known = schemas.schema_layout([column for column in self.columns if column not in taken])
        roles = {column: field for field, found in known.items() if field not in chosen for column in found}
        options = replace(self._options, roles={**roles, **self._options.roles})
        self._layout = judged_layout(list(self.columns), self._sample, options)
        self._parts_of_text = [column for column in self._given if self._options.roles.get(column) == "text"]
        self._unkept = {*chosen.get(IGNORED, ()), *self._parts_of_text}
        self._is_excerpt = own_exports.are_hits(self.columns)
        former = layout_of(self._given, ReadOptions(self._options.columns))
        now = {field: found for field, found in self._layout.items() if field not in ("author", "language")}
        self._former_layout = None if now == former and not known else former

    def table(self, place: str) -> Table:
        roles = {column: field for field in FIELDS for column in self._layout.get(field, ())}
        if "published" not in self._layout:
            roles |= {self._layout[part][0]: "published" for part in DATE_PARTS if part in self._layout}
        fullest = next((column for column in self._layout.get("text", ()) if self._examples(column)), None)
        roles |= {column: KEPT for column in self._layout.get("text", ()) if fullest and column != fullest}
        roles |= self._options.roles
        columns = (Column(storable(name), roles.get(name, KEPT), self._examples(name)) for name in self._given)
        return Table(storable(place), tuple(columns))

    def _examples(self, column: str) -> tuple[str, ...]:
        texts = Cells(column, self._sample).texts[:_EXAMPLES]
        return tuple(storable(" ".join(text[:_EXAMPLE_LENGTH].split())) for text in texts)

    def unusable(self) -> InputError | None:
        """Why no article can be read from these columns, if none can."""
        for field, column in self._options.columns.items():
            if field not in self._layout:
                return InputError(
                    f"it has no column or key {column!r} to read as {field}; it has {listed(self._given)}"
                )
        if not has_words(self._layout):
            return InputError(f"no title or text was found among {listed(self._given)}: {Advice.TEXT_COLUMN}")
        return None

    def missing(self) -> Iterator[str]:
        used = used_in(self._layout)
        if others := [column for column in self._given if column not in used and column not in self._options.roles]:
            if "text" not in self._layout:
                yield f"no text was found, so titles stand in. If it is among {listed(others)}, {Advice.TEXT_COLUMN}"
            if "published" not in self._layout and "year" not in self._layout:
                yield f"no column gives a publication date. If one of {listed(others)} does, {Advice.DATE_COLUMN}"

    def draft(self, place: str, given: Mapping[str, Any]) -> Draft:
        values = schemas.regularised(given)
        if not self.columns.keys() >= values.keys():
            self._meet([column for column in values if column not in self.columns])
        if len(self._parts_of_text) > 1:
            values = {**values, self._layout["text"][0]: [values.get(column) for column in self._parts_of_text]}
        draft, used = draft_of(place, values, self._layout, self._options)
        if not language_code(draft.language):
            used.pop("language", None)
        # Users know a column by its own name, so "topic" is still there to filter by when it has become the section.
        spent = {column for role, column in used.items() if role not in ("section", "author") or plain(column) == role}
        others = ((key, spelled_out(values[key])) for key in given if key not in spent and key not in self._unkept)
        fields = {key: text for key, text in others if is_filled(text)}
        former = None if self._former_layout is None else draft_of(place, given, self._former_layout, self._options)[0]
        return replace(draft, fields=fields, is_excerpt=self._is_excerpt, former=former)

    def _meet(self, columns: list[str]) -> None:
        """Keys that first appear after the sample are judged by their names."""
        if layout_of(columns, self._options) or further_layout(columns) or self._options.roles.keys() & columns:
            self.columns |= dict.fromkeys(columns)
            self._given |= dict.fromkeys(columns)
            self._judge()
