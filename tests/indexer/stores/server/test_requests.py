"""No Elasticsearch server is at hand, so each request is held against its client's own model of the API.

The client's methods refuse unknown parameters as they are called. Its `dsl` classes, which Elastic generates from the
API's specification, name the keys that a body may have.
"""

import inspect
import json
import random

import pytest

from indexer.periods import Precision
from indexer.query.parser import DEEPEST_NESTING, parse
from indexer.query.tree import Among, Clock, DatedTo, Drawn, Everything, Label, Or
from indexer.stores.server.queries import clause
from tests.indexer.stores import made_up, reference

MOST_NESTED_QUERIES = 30  # Elasticsearch's indices.query.bool.max_nested_depth, which OpenSearch does not have.


def check_keys(body, model):
    assert set(body) <= set(inspect.signature(model).parameters), model


def check_rule(rule):
    from elasticsearch.dsl import types

    ((kind, body),) = rule.items()
    check_keys(
        body, {"all_of": types.IntervalsAllOf, "any_of": types.IntervalsAnyOf, "match": types.IntervalsMatch}[kind]
    )
    for inner in body.get("intervals", []):
        check_rule(inner)


def check_query(query):
    """Gives the kinds of query that it has seen."""
    from elasticsearch import dsl
    from elasticsearch.dsl import types

    ((kind, body),) = query.items()
    model = dsl.query.Query.get_dsl_class(kind)
    if kind == "terms":
        return {kind}
    if "_field" in inspect.signature(model).parameters:
        (options,) = body.values()
        if kind == "match_phrase_prefix":
            check_keys(options, types.MatchPhrasePrefixQuery)
        elif kind == "intervals":
            check_rule(options)
        return {kind}
    check_keys(body, model)
    inner = (body.get(key, []) for key in ("query", "filter", "should", "must_not"))
    parts = [part for value in inner for part in (value if isinstance(value, list) else [value])]
    return {kind}.union(*map(check_query, parts))


def check_aggregations(body):
    """Gives the kinds that it has seen."""
    from elasticsearch import dsl

    seen = set()
    for aggregation in body.get("aggs", {}).values():
        (kind,) = aggregation.keys() - {"aggs"}
        check_keys(aggregation[kind], dsl.aggs.Agg.get_dsl_class(kind))
        seen |= {kind, *check_aggregations(aggregation)}
    return seen


@pytest.mark.parametrize("elasticsearch", ["9.1.0"])
def test_every_request_has_only_keys_that_the_client_knows(store, relay):
    from elasticsearch import Elasticsearch, dsl

    store.insert(made_up.articles(5))
    chance = random.Random(0)
    store.ids(Or((Among(()), *(parse(made_up.query_text(chance)) for _ in range(40)))))
    store.insert(reference.articles(20))
    store.count(parse('"the wom?n" w/3 (dublin~ OR =aids) OR "the wo*" OR source:l* OR id:a*'))
    store.count(DatedTo(Clock.EVENT, Precision.DAY))
    store.tally(Everything(), Label.NAME, 5, prefix="A")
    store.histogram(Everything(), Clock.EVENT, Precision.DAY)
    store.count(Drawn(0.5))
    store.suffixed_ids(["a"], 8)
    store.is_used(Label.AUTHOR)
    store.frequencies(["oil"])
    store.count_each(parse("oil"), [parse("source:Post")])
    store.best({"oil": 1}, Everything(), 5)
    store.ledger.get("kind", "key")
    list(store.ledger.items("kind"))

    seen = set()
    for request in relay.requests:
        if "/_search" in request.path or "/_validate" in request.path:
            body = json.loads(request.body)
            check_keys([key.removeprefix("_") for key in body], Elasticsearch.search)
            seen |= check_query(body["query"])
            seen |= check_aggregations(body)
        elif request.method == "PUT" and "/_" not in request.path:
            body = json.loads(request.body)
            check_keys(body, Elasticsearch(relay.url).indices.create)
            for field in body["mappings"]["properties"].values():
                seen.add(kind := field.pop("type"))
                check_keys(field, dsl.Field.get_dsl_class(kind))
    assert seen == {
        *("bool", "ids", "match_all", "match_none", "match_phrase", "match_phrase_prefix", "prefix", "range", "term"),
        *("exists", "fuzzy", "intervals", "wildcard"),
        *("constant_score", "script_score", "composite", "filters", "stats", "terms"),
        *("integer", "integer_range", "long", "keyword", "object", "text"),
    }


def test_the_deepest_legal_query_is_not_too_deep_for_elasticsearch():
    def depth(query):
        body = query.get("bool", {})
        return 1 + max(
            (depth(part) for key in ("filter", "should", "must_not") for part in body.get(key, [])), default=0
        )

    deepest = parse("a OR b (" * DEEPEST_NESTING + "c OR d e" + ")" * DEEPEST_NESTING)
    # Merged names and the bounds of a timeline each add a level or two.
    assert depth(clause(deepest)) + 4 <= MOST_NESTED_QUERIES
