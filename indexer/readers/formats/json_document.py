"""JSON: an array, one article, or the pages of an API joined end to end.

The file is read as a run of objects, so an array of any size streams, and a broken record costs only itself.
"""

import json
import re
from collections.abc import Iterator
from typing import IO, Any

from indexer.errors import InputError
from indexer.readers import limits
from indexer.readers.drafts import Findings
from indexer.readers.json_values import LIST_KEYS, decode_at, problem_with, records_in
from indexer.readers.keyed import Record, drafts_of
from indexer.readers.options import ReadOptions
from indexer.readers.source import Source
from indexer.records import Notice, Trouble

_CHUNK = 1 << 18
_START = re.compile(r'(?:(?://|```).*\n\s*)*(?:\{\s*["}]|\[[\s\[]*(?:\{|\]\s*$))')
_BETWEEN_VALUES = re.compile(r"(?:[\s,\ufeff\x00]+|(?://|```).*)*")
_FIRST_KEY = re.compile(r'\{\s*("[^"\\]{1,80}")')
_LIST_START = re.compile(rf'"(?:{"|".join(LIST_KEYS)})"\s*:\s*(?=\[\s*\{{)')


def recognizes(source: Source) -> bool:
    return bool(_START.match(source.opening)) or (source.suffix == ".json" and source.opening.startswith(("{", "[")))


def read(source: Source, options: ReadOptions) -> Findings:
    return drafts_of(_records(source, options), source.name, options)


class _Window:
    """The part of a text stream that is being read, and the line that it has come to."""

    def __init__(self, stream: IO[str]) -> None:
        self._stream, self._is_last = stream, False
        self.text, self.position, self.line = "", 0, 1

    def move_to(self, position: int) -> None:
        self.line += self.text.count("\n", self.position, position)
        self.position = position

    def next_character(self) -> str:
        """The first character of what comes next, or "" at the end."""
        while True:
            if len(self.text) - self.position < _CHUNK // 4:
                self._extend()
            gap = _BETWEEN_VALUES.match(self.text, self.position)
            if not gap or gap.end() == self.position:
                return self.text[self.position : self.position + 1]
            self.move_to(gap.end())

    def take_value(self) -> Any:
        while True:
            try:
                value, end = decode_at(self.text, self.position)
            except json.JSONDecodeError as error:
                if self._is_last or not (error.msg.startswith("Unterminated") or error.pos > len(self.text) - 12):
                    raise
                if len(self.text) - self.position > limits.RECORD_CHARACTERS:
                    raise InputError(limits.RECORD_TOO_LONG) from None
                self._extend()
            else:
                self.move_to(end)
                return value

    def like_this_object(self) -> re.Pattern[str]:
        """Matches the start of the objects that follow, which are likely to open with the same key."""
        key = _FIRST_KEY.match(self.text, self.position)
        return re.compile(rf"(?<=\n)\{{|\{{\s*{re.escape(key[1])}" if key else r"\{")

    def skip_to(self, pattern: re.Pattern[str]) -> bool:
        while not (match := pattern.search(self.text, self.position + 1)):
            if self._is_last:
                self.move_to(len(self.text))
                return False
            self.move_to(max(self.position, len(self.text) - 1000))
            self._extend()
        self.move_to(match.start())
        return True

    def _extend(self) -> None:
        if not self._is_last:
            more = self._stream.read(max(_CHUNK, (len(self.text) - self.position) // 2))
            self.text, self.position, self._is_last = self.text[self.position :] + more, 0, not more


def _records(source: Source, options: ReadOptions) -> Iterator[Record | Notice]:
    with source.open_text() as stream:
        window = _Window(stream)
        # For each open array, where reading goes on once it closes: at the next page if it is a page's results.
        arrays: list[re.Pattern[str] | None] = []
        next_page = None
        while character := window.next_character():
            if character == "[":
                if len(arrays) == limits.NESTING:
                    raise InputError(limits.NESTED_TOO_DEEP)
                arrays.append(next_page)
                next_page = None
                window.move_to(window.position + 1)
            elif character == "]":
                if arrays and (page := arrays.pop()):
                    if not window.skip_to(page):
                        return
                else:
                    window.move_to(window.position + 1)
            else:
                place = source.at(window.line)
                try:
                    value = window.take_value()
                except RecursionError:
                    raise InputError(limits.NESTED_TOO_DEEP) from None
                except (ValueError, InputError) as error:
                    similar = window.like_this_object()
                    if not any(arrays) and _enter_results(window, error):
                        next_page = similar
                        continue
                    yield _failure(source, window, error)
                    if not window.skip_to(similar):
                        return
                else:
                    yield from records_in(value, place, options)
        if arrays:
            yield Notice(Trouble.FAILED, source.at(window.line), "the file ends inside an array: it was cut short")


def _enter_results(window: _Window, error: Exception) -> bool:
    """Moves to the list of results in a page that is too large or too broken to be read whole, if it has one."""
    end = error.pos if isinstance(error, json.JSONDecodeError) else window.position + _CHUNK
    if results := _LIST_START.search(window.text, window.position, end):
        window.move_to(results.end())
    return bool(results)


def _failure(source: Source, window: _Window, error: ValueError | InputError) -> Notice:
    line = window.line
    if isinstance(error, json.JSONDecodeError):
        line += window.text.count("\n", window.position, error.pos)
    return Notice(Trouble.FAILED, source.at(line), str(error) if isinstance(error, InputError) else problem_with(error))
