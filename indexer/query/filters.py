"""A filter's value as it was typed."""

import re
from collections.abc import Sequence

from indexer.errors import InputError, QueryError
from indexer.periods import Period
from indexer.query.tokens import FILTERS, Token
from indexer.query.tree import (
    Clock,
    Dated,
    HasId,
    IdStarting,
    Label,
    Labelled,
    LabelStarting,
    Query,
    any_of,
    field_value,
)
from indexer.readers.language_codes import language_code

LONGEST_PREFIX = 200  # A server turns a prefix into an automaton, and limits its size.
OPTIONAL_FILTERS = (Label.AUTHOR, Label.LANGUAGE)  # Filters where some article has one, as the columns of files are.


def read_filter(name: str, columns: Sequence[str], token: Token, query: str) -> Query:
    """`columns` are the files' columns that go by this name. Within quotation marks, `*` is only a character."""
    if token.distance is not None:
        raise QueryError(f"{name}: takes a whole value, with no ~", query, token.start)
    is_prefix = token.kind == "word" and token.text.endswith("*")
    value = token.text.rstrip("*") if is_prefix else token.text
    if token.kind == "quoted":
        value = re.sub(r'\\(["\\])', r"\1", value)
    if is_prefix and len(value) > LONGEST_PREFIX:
        raise QueryError(f"A value before * may have {LONGEST_PREFIX} characters at most", query, token.start)
    if name in tuple(Clock):
        value = value.rstrip("-") if is_prefix else value
        return _dated(Clock(name), value, query, token.start) if value or not is_prefix else Dated(Clock(name))
    if name == "id":
        return IdStarting(value) if is_prefix else HasId(value)
    leaf = LabelStarting if is_prefix else Labelled
    may_name_language = name == Label.LANGUAGE and not is_prefix and " " not in value
    meant = (may_name_language and language_code(value)) or value
    own = [leaf(Label(name), meant)] if name in (*FILTERS, *OPTIONAL_FILTERS) else []
    return any_of([*own, *(leaf(Label.FIELD, field_value(column, value.strip())) for column in columns)])


def _dated(clock: Clock, value: str, query: str, position: int) -> Dated:
    def period(iso: str, offset: int = 0) -> Period:
        try:
            return Period.parse(iso)
        except InputError as error:
            hint = ". Write a range as 2010..2012" if value.startswith(("[", "{", "<", ">")) else ""
            raise QueryError(f"{error}{hint}", query, position + offset) from None

    start, is_range, end = value.partition("..")
    whole = Dated(clock)
    first = period(start).first if start or not end else whole.first
    last = period(end, len(value) - len(end)).last if end else whole.last if is_range else period(start).last
    if first > last:
        raise QueryError(f"The range {value} ends before it starts", query, position)
    return Dated(clock, first, last)
