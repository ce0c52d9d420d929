"""How a timeline, a comparison or a count is made, for its readers to repeat."""

import dataclasses
import hashlib
import json
import shlex
from collections.abc import Iterator
from importlib.metadata import version

from indexer.query.tree import Everything
from indexer.stores.protocol import Store
from summarizer.results.provenance import Provenance
from summarizer.weights import fingerprint
from tasks.options import options_of
from tasks.requests import ComparisonRequest, CountRequest, TimelineRequest, request_to_dict
from tasks.search.merges import all_merges

Asked = TimelineRequest | ComparisonRequest | CountRequest

_COMMANDS = {"timeline": "timeline", "comparison": "compare", "count": "count"}


def provenance(request: Asked, store: Store) -> Provenance:
    merges = all_merges(store.ledger)
    return Provenance(
        version=version("timeloom"),
        command=shlex.join(_command(request)),
        options={name: value for name, value in request_to_dict(request).items() if name != "kind"},
        range=[None, None] if isinstance(request, CountRequest) else [request.start, request.end],
        weights="" if isinstance(request, CountRequest) else fingerprint(),
        revision=store.revision(),
        articles=store.count(Everything()),
        merges=hashlib.blake2b(json.dumps(merges).encode(), digest_size=8).hexdigest() if merges else None,
        encoder=_encoder(request),
    )


def _command(request: Asked) -> Iterator[str]:
    """Options that have their defaults are left out."""
    options = options_of(request)
    yield from ("timeloom", _COMMANDS[request.kind])
    yield from (getattr(request, field.name) for field in dataclasses.fields(request) if field.name not in options)
    for name, option in options.items():
        if (value := getattr(request, name)) != option.default:
            yield from (f"{option.flag}={one}" for one in (value if option.is_repeated else [value]))


def _encoder(request: Asked) -> str | None:
    if not (request.seeks_story if isinstance(request, TimelineRequest) else request.match == "story"):
        return None
    from summarizer.encoder.files import MINILM
    from tasks.search.stories.story import encoder_at_hand

    return MINILM.name if encoder_at_hand()[0] else None
