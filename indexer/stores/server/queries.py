"""A query tree in the servers' query language. Users' text goes only into values, never into a query string."""

from collections.abc import Mapping

from indexer.languages import stem
from indexer.query.tree import Among, And, ArrivedSince, Dated, Everything, HasId, Labelled, Not, Or, Phrase, Query
from indexer.stores import ranking
from indexer.stores.fields import label_key, microseconds
from indexer.stores.server.index import Json, document_id

_EVERY_WORD = 2**31 - 1  # By default only the first 50 words with a prefix are tried.
_MOST_IDS = 10_000  # In one clause, which a server may hold to its limit on results or on terms.
_BY_LENGTH = "Math.round(_score * params.top / (params.base + params.slope * doc['length'].value))"


def clause(query: Query) -> Json:
    match query:
        case Everything():
            return {"match_all": {}}
        case Phrase():
            return _phrase(query)
        case Labelled(label, value):
            return {"term": {f"{label}_key": label_key(value)}}
        case HasId(article_id):
            return {"ids": {"values": [document_id(article_id)]}}
        case Among(ids) if ids:
            values = list(map(document_id, ids))
            lists = (values[start : start + _MOST_IDS] for start in range(0, len(values), _MOST_IDS))
            return {"bool": {"should": [{"ids": {"values": some}} for some in lists], "minimum_should_match": 1}}
        case Dated(clock, first, last) if first <= last:
            return {"range": {clock.value: {"gte": first, "lte": last, "relation": "within"}}}
        case ArrivedSince(moment):
            return {"range": {"arrived": {"gte": microseconds(moment)}}}
        case And(parts):
            return _all(parts)
        case Not():
            return _all((query,))
        case Or(parts) if parts:
            return {"bool": {"should": list(map(clause, parts)), "minimum_should_match": 1}}
        case Among() | Dated() | Or():
            return {"match_none": {}}


def scored(weights: Mapping[str, float], within: Json, mean_length: float | None) -> Json:
    """The query of `Store.best`. Every part has a constant score, so the server's own similarity plays no part."""
    stems = [
        {"constant_score": {"filter": {"term": {field: stem}}, "boost": weight}}
        for stem, weight in ranking.whole_weights(weights).items()
        for field in ("stems", "title_stems")
    ]
    summed = {"bool": {"filter": [within], "should": stems or [clause(Or(()))], "minimum_should_match": 1}}
    if not mean_length:
        return summed
    script = {"source": _BY_LENGTH, "params": ranking.length_factor(mean_length)._asdict()}
    return {"script_score": {"query": summed, "script": script}}


def _all(parts: tuple[Query, ...]) -> Json:
    """Negations share one `bool`: each on its own would count twice towards the server's limit of 1,024 clauses."""
    required = [clause(part) for part in parts if not isinstance(part, Not)]
    excluded = [clause(part.part) for part in parts if isinstance(part, Not)]
    return {"bool": {"filter": required, "must_not": excluded}}


def _phrase(phrase: Phrase) -> Json:
    field = ("title_" if phrase.title_only else "") + ("words" if phrase.is_prefix else "stems")
    if not phrase.is_prefix:
        return {"match_phrase": {field: " ".join(map(stem, phrase.words))}}
    if len(phrase.words) == 1:
        return {"prefix": {field: phrase.words[0]}}
    return {"match_phrase_prefix": {field: {"query": " ".join(phrase.words), "max_expansions": _EVERY_WORD}}}
