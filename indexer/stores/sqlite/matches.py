"""A set of articles, as SQL that narrows any table with a row for each key to theirs."""

import sqlite3
from dataclasses import dataclass
from typing import Self

import msgspec


@dataclass(frozen=True, slots=True)
class Matches:
    """`source` is a FROM clause and the start of a WHERE clause, with a gap for the `{table}`."""

    count: int
    source: str = "{table} WHERE true"
    parameters: tuple[str | bytes, ...] = ()

    @classmethod
    def listed(cls, keys: set[int]) -> Self:
        """For a few keys, each of which is looked up."""
        source = "(SELECT value AS wanted FROM json_each(?)) CROSS JOIN {table} WHERE key = wanted"
        return cls(len(keys), source, (msgspec.json.encode(sorted(keys)).decode(),))

    @classmethod
    def masked(cls, keys: set[int], last_key: int) -> Self:
        """For many keys. The whole table is scanned, with a byte for each key that says whether it is wanted."""
        mask = bytes(map(keys.__contains__, range(1, last_key + 1)))
        return cls(len(keys), "{table} WHERE substr(?, key, 1) = x'01'", (mask,))

    def select(self, connection: sqlite3.Connection, columns: str, table: str, ending: str = "") -> sqlite3.Cursor:
        """`ending` follows a WHERE clause."""
        return connection.execute(f"SELECT {columns} FROM {self.source.format(table=table)} {ending}", self.parameters)
