"""A job's id. Requests that must give the same result get the same id, and so share one job."""

import functools
import hashlib
import json
import re
import secrets
from typing import Any

from indexer.errors import NotFoundError
from indexer.stores.protocol import Store
from summarizer.weights import fingerprint
from tasks.search.merges import all_merges

_BYTES = 12


def job_id(request: dict[str, Any], store: Store) -> str:
    if request["kind"] == "ingest" or request.get("save"):  # The files may have changed, and each save is a new one.
        return secrets.token_hex(_BYTES)
    return digest([request, store.revision(), all_merges(store.ledger), fingerprint(), _models(), _version()])


def checked(text: str) -> str:
    """The text, if it has the form of an id. It may come from a URL, and stores refuse some keys obscurely."""
    if not re.fullmatch(f"[0-9a-f]{{{2 * _BYTES}}}", text):
        raise NotFoundError(f"There is no job {text[:40]!r}")
    return text


def digest(value: object) -> str:
    return hashlib.blake2b(json.dumps(value, sort_keys=True).encode(), digest_size=_BYTES).hexdigest()


def _models() -> tuple[str, ...]:
    from summarizer.encoder.files import models_at_hand

    return models_at_hand()


@functools.cache
def _version() -> str:
    from importlib.metadata import version

    return version("timeloom")
