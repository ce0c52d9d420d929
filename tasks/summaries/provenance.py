"""How a result is made, for its readers to repeat."""

import dataclasses
import hashlib
import json
import shlex
from collections.abc import Iterator
from importlib.metadata import version

from indexer.query.tree import Everything
from indexer.stores.protocol import Store
from summarizer.results.provenance import Provenance
from tasks.options import options_of
from tasks.requests import (
    ComparisonRequest,
    CountRequest,
    NamesRequest,
    SearchRequest,
    TimelineRequest,
    bounds,
    request_to_dict,
)
from tasks.search.merges import all_merges
from tasks.search.stories.question import has_words

_Summarized = TimelineRequest | ComparisonRequest
Asked = _Summarized | SearchRequest | CountRequest | NamesRequest


def provenance(request: Asked, store: Store, *flags: str) -> Provenance:
    """`flags` are those of the command that are no options of the request."""
    merges = all_merges(store.ledger)
    return Provenance(
        version=version("timeloom"),
        command=shlex.join([*_command(request), *flags]),
        options={name: value for name, value in request_to_dict(request).items() if name != "kind"},
        range=[request.start, request.end] if isinstance(request, _Summarized) else [None, None],
        weights=_weights(request),
        revision=store.revision(),
        articles=store.count(Everything()),
        merges=hashlib.blake2b(json.dumps(merges).encode(), digest_size=8).hexdigest() if merges else None,
    )


def of_hits(request: SearchRequest, store: Store, limit: int | None, oldest_first: bool) -> Provenance:
    extent = "--all" if limit is None else f"--limit={limit}"
    return provenance(request, store, extent, *["--oldest-first"] * oldest_first)


def _command(request: Asked) -> Iterator[str]:
    """Options that have their defaults are left out."""
    options = options_of(request)
    yield from ("timeloom", "compare" if isinstance(request, ComparisonRequest) else request.kind)
    yield from (getattr(request, field.name) for field in dataclasses.fields(request) if field.name not in options)
    for name, option in options.items():
        if (value := getattr(request, name)) != option.default:
            yield from (f"{option.flag}={one}" for one in (value if option.is_repeated else [value]))


def _weights(request: Asked) -> str:
    if not isinstance(request, _Summarized):
        return ""
    from summarizer.weights import fingerprint

    return fingerprint()


def encoders_of(request: TimelineRequest | ComparisonRequest, store: Store) -> str | None:
    """The models that read its stories. Ask once it is made, while those are still remembered."""
    from tasks.search.stories.story import find_story

    if isinstance(request, TimelineRequest):
        queries, drops = [request.query] * request.seeks_story, (request.drop_terms, request.drop_articles)
    else:
        queries, drops = [request.query_a, request.query_b] * (request.match == "story"), ((), ())
    limits = bounds(request.start, request.end)
    encoders = (find_story(store, query, limits, *drops).encoder for query in filter(has_words, queries))
    return " and ".join(dict.fromkeys(encoder.model.name for encoder in encoders if encoder)) or None
