"""A query tree in the servers' query language. Users' text goes only into values, never into a query string."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from indexer.languages import stem
from indexer.languages.index_stems import tag_of
from indexer.query.tree import (
    Among,
    And,
    ArrivedSince,
    Choice,
    Dated,
    DatedTo,
    Drawn,
    Everything,
    HasId,
    IdStarting,
    Labelled,
    LabelStarting,
    Not,
    Or,
    Phrase,
    Query,
    Side,
    Window,
)
from indexer.stores import ranking
from indexer.stores.expansion import MOST_WORDS_IN_ALL
from indexer.stores.fields import calendar_field, label_key, last_lot, microseconds
from indexer.stores.server.index import Json, document_id

_MOST_IDS = 10_000  # In one clause, which a server may hold to its limit on results or on terms.
_BY_LENGTH = "Math.round(_score * params.top / (params.base + params.slope * doc['length'].value))"


def clause(query: Query) -> Json:
    match query:
        case Everything():
            return {"match_all": {}}
        case Phrase():
            return _phrase(query)
        case Window():
            return _window(query)
        case Labelled(label, value):
            return {"term": {f"{label}_key": label_key(value)}}
        case LabelStarting(label, prefix):
            return {"prefix": {f"{label}_key": label_key(prefix)}}
        case IdStarting(prefix):
            return {"prefix": {"order_id": prefix}}
        case HasId(article_id):
            return {"ids": {"values": [document_id(article_id)]}}
        case Among(ids) if ids:
            values = list(map(document_id, ids))
            lists = (values[start : start + _MOST_IDS] for start in range(0, len(values), _MOST_IDS))
            return {"bool": {"should": [{"ids": {"values": some}} for some in lists], "minimum_should_match": 1}}
        case Dated(clock, first, last) if first <= last:
            return {"range": {clock.value: {"gte": first, "lte": last, "relation": "within"}}}
        case DatedTo(clock, precision):
            return {"exists": {"field": calendar_field(clock, precision)}}
        case ArrivedSince(moment):
            return {"range": {"arrived": {"gte": microseconds(moment)}}}
        case Drawn(share):
            return {"range": {"lot": {"lte": last_lot(share)}}}
        case And(parts):
            return _all(parts)
        case Not():
            return _all((query,))
        case Or(parts) if alternatives := _alternatives(parts):  # A server reads a choice of none as everything.
            return {"bool": {"should": alternatives, "minimum_should_match": 1}}
        case Among() | Dated() | Or():
            return {"match_none": {}}
    raise TypeError(f"{query} has not been expanded")


def scored(weights: Mapping[str, float], within: Json, mean_length: float | None) -> Json:
    """The query of `Store.best`. Every part has a constant score, so the server's own similarity plays no part."""
    stems = [
        {"constant_score": {"filter": {"term": {stem_field(stem, title_only): stem}}, "boost": weight}}
        for stem, weight in ranking.whole_weights(weights).items()
        for title_only in (False, True)
    ]
    summed = {"bool": {"filter": [within], "should": stems or [clause(Or(()))], "minimum_should_match": 1}}
    if not mean_length:
        return summed
    script = {"source": _BY_LENGTH, "params": ranking.length_factor(mean_length)._asdict()}
    return {"script_score": {"query": summed, "script": script}}


def stem_field(stem: str, title_only: bool = False) -> str:
    return _field("own" if tag_of(stem) else "stems", title_only)


def _all(parts: tuple[Query, ...]) -> Json:
    """Negations share one `bool`: each on its own would count twice towards the server's limit of 1,024 clauses."""
    required = [clause(part) for part in parts if not isinstance(part, Not)]
    excluded = _alternatives(part.part for part in parts if isinstance(part, Not))
    return {"bool": {"filter": required, "must_not": excluded}}


def _alternatives(parts: Iterable[Query]) -> list[Json]:
    """Single words and values share one clause a field, so a long list stays within the server's limit."""
    clauses, listed, pending = [], defaultdict(list), list(parts)
    while pending:
        match part := pending.pop():
            case Or(inner):
                pending += inner
            case Phrase((word,), is_prefix=False, title_only=title_only):
                listed[_field("stems", title_only)].append(stem(word))
            case Window((((choice,),),), title_only=title_only):
                for field, word in _with_fields(choice, title_only):
                    listed[field].append(word)
            case Labelled(label, value):
                listed[f"{label}_key"].append(label_key(value))
            case _:
                clauses.append(clause(part))
    return [*clauses, *({"terms": {field: values}} for field, values in listed.items() if values)]


def _field(kind: str, title_only: bool) -> str:
    return f"title_{kind}" if title_only else kind


def _with_fields(choice: Choice, title_only: bool) -> Iterator[tuple[str, str]]:
    yield from ((stem_field(stem, title_only), stem) for stem in choice.stems)
    yield from ((_field("words", title_only), word) for word in choice.words)


def _window(window: Window) -> Json:
    """A word has the same position among the stems as among the words, so one rule may use all fields."""

    def either(rules: list[Json]) -> Json:
        return rules[0] if len(rules) == 1 else {"any_of": {"intervals": rules}}

    def every(rules: list[Json], *, ordered: bool, max_gaps: int) -> Json:
        return (
            rules[0] if len(rules) == 1 else {"all_of": {"intervals": rules, "ordered": ordered, "max_gaps": max_gaps}}
        )

    def place(choice: Choice) -> Json:
        listed = _with_fields(choice, window.title_only)
        return either([{"match": {"query": word, "use_field": field}} for field, word in listed])

    def side(rows: Side) -> Json:
        return either([every(list(map(place, row)), ordered=True, max_gaps=0) for row in rows])

    match window.sides:
        case (((_,),),):
            return clause(Or((window,)))
    rule = every(list(map(side, window.sides)), ordered=False, max_gaps=window.distance)
    return {"intervals": {_field("stems", window.title_only): rule}}


def _phrase(phrase: Phrase) -> Json:
    field = _field("words" if phrase.is_prefix else "stems", phrase.title_only)
    if not phrase.is_prefix:
        return {"match_phrase": {field: " ".join(map(stem, phrase.words))}}
    if len(phrase.words) == 1:
        return {"prefix": {field: phrase.words[0]}}
    return {"match_phrase_prefix": {field: {"query": " ".join(phrase.words), "max_expansions": MOST_WORDS_IN_ALL}}}
