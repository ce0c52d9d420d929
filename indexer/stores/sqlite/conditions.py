"""A query tree as an SQL condition on an article's `key`. Users' text goes only into parameters."""

from typing import NamedTuple

from indexer.query.tree import And, Dated, Everything, HasId, Labelled, Not, Or, Phrase, Query
from indexer.stores.fields import label_key
from indexer.text.words import stem


class Condition(NamedTuple):
    sql: str
    parameters: tuple[str | int, ...] = ()


def condition(query: Query) -> Condition:
    match query:
        case Everything():
            return Condition("1")
        case Phrase():
            return _among("rowid FROM words WHERE words MATCH ?", _fts_phrase(query))
        case Labelled(label, value):
            labels = "SELECT label FROM labels WHERE field = ? AND folded = ?"
            source = f"key FROM labelled INDEXED BY labelled_by_label WHERE field = ? AND label IN ({labels})"
            return _among(source, label.value, label.value, label_key(value))
        case HasId(article_id):
            return _among("key FROM articles WHERE id = ?", article_id)
        case Dated(clock, first, last):
            source = "key FROM dates WHERE clock = ? AND first BETWEEN ? AND ? AND last <= ?"
            return _among(source, clock.value, first, last, last)
        case Not(part):
            sql, parameters = condition(part)
            return Condition(f"NOT {sql}", parameters)
        case And(parts) | Or(parts):
            pieces = [condition(part) for part in parts]
            sql = (" AND " if isinstance(query, And) else " OR ").join(piece.sql for piece in pieces)
            return Condition(f"({sql})", tuple(parameter for piece in pieces for parameter in piece.parameters))


def _among(selection: str, *parameters: str | int) -> Condition:
    return Condition(f"key IN (SELECT {selection})", parameters)


def _fts_phrase(phrase: Phrase) -> str:
    """Words hold only letters and digits, so quoting them is safe."""
    kind, words, star = ("words", phrase.words, "*") if phrase.is_prefix else ("stems", map(stem, phrase.words), "")
    columns = f"title_{kind}" if phrase.title_only else f"title_{kind} text_{kind}"
    return f'{{{columns}}}: "{" ".join(words)}"{star}'
